"""Fatigue under the Travel Points rules (P)."""

from collections.abc import Iterator

from htpy import Node

from wayworn.core.clock import counted, until_dawn
from wayworn.party.standing import Standing
from wayworn.rules.api.moment import Moment
from wayworn.rules.travel_points.hardship import (
    MOST_STACKS,
    REST_DUE,
    Hardship,
    SetHardship,
    stacks,
)
from wayworn.ui.games.travel_points.panel import TASK_LABELS, travel_panel
from wayworn.ui.kit.card import Card, Explanation, Figure, Glance, Meter, Tag
from wayworn.ui.kit.controls import Form
from wayworn.ui.kit.forms import Fields
from wayworn.ui.kit.sheet_fields import movement, vitals
from wayworn.ui.kit.widgets import do, hint, tap, worded
from wayworn.ui.runtime.app import App
from wayworn.world.lands import ROAD


def _move(form: Form) -> dict[str, Node]:
    return movement(form, lambda feet: f"{3 * feet}′ ({feet}′)")


class TravelPointsCard(Card):
    overrule = SetHardship
    minds_meals = True

    def glance(self, app: App, m: Moment, standing: Standing, glance: Glance) -> None:
        track = m.track(Hardship)
        held = stacks(track, m)
        tone = "good" if not held else "bad" if held == MOST_STACKS else "worn"
        glance.gauge(Meter(MOST_STACKS - held, MOST_STACKS, tone))
        glance.numbers.append(f"move {standing.move:g}′")
        if held:
            glance.tags.append(Tag(f"Fatigue {held}", tone))
        if track.skipped:
            glance.tags.append(Tag("Unrested", "worn"))
        if track.want == MOST_STACKS and m.who in app.derived.going_short:
            glance.expects(app, until_dawn(m.table.now), "dies unless fed")
        elif track.want == MOST_STACKS and not m.member.fully_fed:
            glance.numbers.append("must eat and drink by dawn, or die")
        if m.scene.place == "dungeon" and not m.resting:
            glance.dues.append((max(0, REST_DUE - track.delved), "rest"))

    def figures(self, app: App, m: Moment, standing: Standing) -> Iterator[Figure]:
        yield "Move", f"{standing.move:g}′"
        yield "Fatigue", str(stacks(m.track(Hardship), m))
        yield "AC", str(standing.ac)

    def facts(self, app: App, m: Moment, standing: Standing) -> Iterator[Explanation]:
        track, member = m.track(Hardship), m.member
        hungry, thirsty = member.food.days_without, member.water.days_without
        if hungry or thirsty:
            yield "P5", f"{counted(hungry, 'day')} without food, {thirsty} without water."
        if held := stacks(track, m):
            yield (
                "P6",
                f"Fatigue {held}: −{10 * held}′ in the wilds, −{held} to rolls in a dungeon.",
            )
        if track.want == MOST_STACKS:
            yield "P7", "Dies at dawn unless restored, or fully fed and watered today."
        elif track.want:
            yield "P8", "Each day of full food and water removes 1 Fatigue."
        if track.skipped:
            yield "P9", f"Owes {counted(track.skipped, 'turn')} of rest."

    def remedies(self, app: App, m: Moment, rule: str) -> Node:
        return rule == "P7" and tap(f"Feed now: {m.member.name}", do("Feed", who=m.who))

    def panel(self, app: App) -> Node:
        return travel_panel(app)

    def sheet_fields(self, app: App, form: Form, kind: str) -> dict[str, Node]:
        rates = "Move is 40′ with up to 400 coins, 30′ to 600, 20′ to 800 and 10′ to 1,600."
        said = None if app.play.uses_loads else hint(rates)
        return _move(form) | vitals(form) | {"rates": said}

    def rare_fields(self, app: App, form: Form, kind: str) -> dict[str, Node]:
        lands = worded(land.name for land in app.play.settings.lands if land.name != ROAD)
        return {"at-home": form.ticks("at-home.lands[]", "At home in, for +1 to find", lands)}

    def neighbour(self, app: App, label: str, land: str | None) -> str:
        return do("outing", land=land, label=label) if land else do("name-hex", label=label)

    def overrule_values(self, m: Moment) -> Fields:
        return {"fatigue": m.track(Hardship).want, "skipped_rests": m.track(Hardship).skipped}

    def overrule_fields(self, app: App, form: Form) -> Node:
        return [
            form.number("fatigue", "Fatigue from hunger or thirst", "half"),
            form.number("skipped_rests", "Rests skipped", "half"),
        ]

    def option_fields(self, app: App, form: Form) -> Node:
        skipped = {"penalty": "−1 to hit and damage", "fatigue": "A stack of Fatigue"}
        return [
            form.choice("skipped_rest", "Skipping the dungeon rest gives", skipped, "wide"),
            form.fold(
                form.mark(),
                "The tables",
                form.row(
                    "points_by_rate", "Points a day", ("At 10′", "At 20′", "At 30′", "At 40′")
                ),
                form.row("task_costs", "Points for a task", TASK_LABELS.values()),
                form.row("search", "Chances in 6", ("Of a search", "Of a thorough one")),
                form.number("yield_dice", "Dice of rations found", "half"),
                form.number("yield_sides", "Sides on those dice", "half"),
            ),
        ]
