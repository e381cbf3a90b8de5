"""What Die Hard asks for: a member's sheet, an overrule and the switches."""

from htpy import Node

from wayworn.core.clock import MINUTE
from wayworn.rules.api.moment import Moment
from wayworn.rules.die_hard import endurance as rules
from wayworn.rules.die_hard.actions import SetEndurance
from wayworn.rules.die_hard.endurance import DieHardOptions, Endurance
from wayworn.ui.kit.controls import Form
from wayworn.ui.kit.forms import Fields
from wayworn.ui.kit.game_screen import OverruleForm, SheetForm
from wayworn.ui.kit.sheet_fields import class_field, fighter_fields
from wayworn.ui.runtime.app import App


class DieHardForm(SheetForm):
    sheets = ("character", "monster")

    def fields(self, app: App, form: Form, kind: str) -> dict[str, Node]:
        fields = fighter_fields(form, kind)
        whose = app.play.options(DieHardOptions).full_con if kind == "character" else "nobody"
        if whose == "fighters":
            fields["class"] = class_field(form)
        if whose == "skilled":
            fields["skill"] = form.tick("sheet.endurance_skill", "Has an endurance skill")
        return fields


class DieHardOverrule(OverruleForm):
    sheets = ("character", "monster")
    action = SetEndurance

    def values(self, m: Moment) -> Fields:
        track = m.track(Endurance)
        return {
            "endurance": rules.endurance(track, m),
            "ceiling": rules.ceiling(track, m),
            "con_lost": track.con_lost,
            "passed_out_minutes": track.out_for // MINUTE,
        }

    def fields(self, app: App, form: Form) -> Node:
        return [
            form.signed("endurance", "Endurance", "half"),
            form.number("ceiling", "Ceiling", "half"),
            form.number("con_lost", "CON lost", "half"),
            form.number("passed_out_minutes", "Minutes passed out", "half"),
        ]


def option_boxes(app: App, form: Form) -> Node:
    whose = {
        "nobody": "Nobody",
        "fighters": "Fighters",
        "skilled": "Those with a related skill",
    }
    down = {"crawls": "Crawls", "passes-out": "Passes out for 1d6 turns"}
    return [
        form.choice("full_con", "Who uses full CON", whose, "wide"),
        form.choice("when_down", "A fighter who goes down", down, "wide"),
        form.tick("driving_costs_con", "Driving on costs CON"),
    ]
