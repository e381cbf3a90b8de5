"""What Travel Points asks for: a member's sheet, an overrule and the switches."""

from htpy import Node

from wayworn.rules.api.moment import Moment
from wayworn.rules.travel_points.hardship import (
    Hardship,
    SetHardship,
)
from wayworn.ui.games.travel_points.panel import TASK_LABELS
from wayworn.ui.kit.controls import Form
from wayworn.ui.kit.forms import Fields
from wayworn.ui.kit.game_screen import OverruleForm, SheetForm
from wayworn.ui.kit.sheet_fields import movement, vitals
from wayworn.ui.kit.widgets import hint
from wayworn.ui.runtime.app import App


def _move(form: Form) -> dict[str, Node]:
    return movement(form, lambda feet: f"{3 * feet}′ ({feet}′)")


class TravelPointsForm(SheetForm):
    def fields(self, app: App, form: Form, kind: str) -> dict[str, Node]:
        rates = "Move is 40′ with up to 400 coins, 30′ to 600, 20′ to 800 and 10′ to 1,600."
        said = None if app.play.uses_loads else hint(rates)
        return _move(form) | vitals(form) | {"rates": said}


class TravelPointsOverrule(OverruleForm):
    action = SetHardship

    def values(self, m: Moment) -> Fields:
        return {"fatigue": m.track(Hardship).want, "skipped_rests": m.track(Hardship).skipped}

    def fields(self, app: App, form: Form) -> Node:
        return [
            form.number("fatigue", "Fatigue from hunger or thirst", "half"),
            form.number("skipped_rests", "Rests skipped", "half"),
        ]


def option_boxes(app: App, form: Form) -> Node:
    skipped = {"penalty": "−1 to hit and damage", "fatigue": "A stack of Fatigue"}
    return [
        form.choice("skipped_rest", "Skipping the dungeon rest gives", skipped, "wide"),
        form.fold(
            form.mark(),
            "The tables",
            form.row("points_by_rate", "Points a day", ("At 10′", "At 20′", "At 30′", "At 40′")),
            form.row("task_costs", "Points for a task", TASK_LABELS.values()),
            form.number("water_points", "Points to look for water", "half"),
            form.row("search", "Chances in 6", ("Of a search", "Of a thorough one")),
            form.number("yield_dice", "Dice of rations found", "half"),
            form.number("yield_sides", "Sides on those dice", "half"),
            form.number("slow_weather_points", "Points lost in slow weather", "half"),
        ),
    ]
