"""What The One Ring asks for: a member's sheet, an overrule and the switches."""

from typing import get_args

from htpy import Node

from wayworn.rules.api.moment import Moment
from wayworn.rules.one_ring.harm import SetHero
from wayworn.rules.one_ring.hero import HeroTrack, Severity, endurance
from wayworn.rules.one_ring.road import Journey
from wayworn.ui.games.one_ring.panel import REGIONS
from wayworn.ui.kit.controls import Form
from wayworn.ui.kit.forms import Fields, Wrong
from wayworn.ui.kit.game_screen import OverruleForm, SheetForm
from wayworn.ui.kit.widgets import do, hint, pressed, tap, worded
from wayworn.ui.runtime.app import App


class HeroForm(SheetForm):
    def fields(self, app: App, form: Form, kind: str) -> dict[str, Node]:
        return {
            "strength": form.number("hero.strength", "Strength", "half"),
            "endurance": form.number("hero.endurance", "Maximum Endurance", "half"),
            "load": form.number("hero.load", "Load, besides listed gear", "half"),
            "vigour": form.number("hero.vigour", "Mount's Vigour", "half"),
            "help": hint(
                "Endurance is STRENGTH + 18 for Hobbits and Elves of Mirkwood; + 22 for Dwarves, "
                "Beornings, Woodmen and High Elves; + 20 for the rest. "
                "Vigour is 1 for Common, 2 for Prosperous, 3 for Rich."
            ),
        }


class HeroOverrule(OverruleForm):
    action = SetHero

    def values(self, m: Moment) -> Fields:
        track = m.track(HeroTrack)
        return {
            "endurance": endurance(track, m),
            "fatigue": track.fatigue,
            "wounded": track.wounded,
            "wound_days": track.wound_days,
            "dying": bool(track.dies_in),
            "poison": track.poison or "none",
        }

    def check(self, m: Moment, changed: Fields) -> None:
        track = m.track(HeroTrack)
        given_days = changed.get("wound_days", track.wound_days)
        if changed.get("wounded") and not (given_days or changed.get("dying", track.dies_in)):
            raise Wrong({"wound_days": "How many days will the Wound take to heal?"})

    def fields(self, app: App, form: Form) -> Node:
        return [
            form.number("endurance", "Endurance", "half"),
            form.number("fatigue", "Fatigue", "half"),
            form.number("wound_days", "Days of Wound left", "half"),
            form.choice("poison", "Poison", worded(("none", *get_args(Severity)))),
            form.tick("wounded", "Wounded"),
            form.tick("dying", "Dying"),
        ]


def leg_boxes(app: App, form: Form) -> Node:
    return form.choice("region.region", "Region", {None: "As before"} | REGIONS, "third")


def plan_taps(app: App) -> Node:
    riding = app.play.group_track(app.group.id, Journey).riding
    return tap(
        "Everyone rides", do("SetWay", riding=not riding, stay=1), aria_pressed=pressed(riding)
    )


def option_boxes(app: App, form: Form) -> Node:
    return [
        form.number("march_hours", "Hours marched a day", "half"),
        form.number("forced_march_hours", "Hours on a forced march", "half"),
        form.number("dying_minutes", "Minutes a Dying hero has", "half"),
    ]
