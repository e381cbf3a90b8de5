"""What fifth edition asks for: a character's sheet, an overrule and the edition."""

from htpy import Node

from wayworn.rules.api.moment import Moment
from wayworn.rules.fifth_edition.exhaustion import SetLevel
from wayworn.rules.fifth_edition.levels import Exhaustion
from wayworn.ui.kit.controls import Form
from wayworn.ui.kit.forms import Fields
from wayworn.ui.kit.game_screen import OverruleForm, SheetForm
from wayworn.ui.kit.sheet_fields import constitution
from wayworn.ui.runtime.app import App


class AdventurerForm(SheetForm):
    def fields(self, app: App, form: Form, kind: str) -> dict[str, Node]:
        return {
            "strength": form.number("sheet.scores.strength", "STR"),
            **constitution(form),
            "hp": form.number("max_hp", "Max hp"),
            "move": form.number("sheet.move", "Speed"),
            "con-save": form.signed("bonuses.con_save", "CON save", "half", placeholder="As CON"),
            "survival": form.signed("bonuses.survival", "Survival", "half"),
        }


class LevelOverrule(OverruleForm):
    action = SetLevel

    def values(self, m: Moment) -> Fields:
        track = m.track(Exhaustion)
        return {"level": track.level, "may_rest": not track.until_next_rest}

    def fields(self, app: App, form: Form) -> Node:
        return [
            form.number("level", "Exhaustion", "half"),
            form.tick("may_rest", "Need not wait to begin a long rest"),
        ]


def option_boxes(app: App, form: Form) -> Node:
    years = {"2024": "2024 (SRD 5.2.1)", "2014": "2014 (SRD 5.1)"}
    return form.choice("year", "The rules of", years, "wide")
