"""What the animals' rules need to know about a character (F6, R5, R7)."""

from htpy import Node

from wayworn import registry
from wayworn.ui.kit.controls import Form
from wayworn.ui.kit.game_screen import SheetForm
from wayworn.ui.kit.sheet_fields import vitals
from wayworn.ui.runtime.app import App

STRAPS = {"none": "None", "lower": "Lower body", "full": "Above and below"}


class RiderForm(SheetForm):
    def rare_fields(self, app: App, form: Form, kind: str) -> dict[str, Node]:
        trackers = registry.trackers(app.play.rules, kind)
        has_hit_points = not any(tracker.own_points for tracker in trackers)
        return (vitals(form) if has_hit_points else {}) | {
            "wisdom": form.number("sheet.scores.wisdom", "WIS"),
            "intelligence": form.number("sheet.scores.intelligence", "INT"),
            "straps": form.choice("riding.straps", "Straps when flying", STRAPS),
            "handling": form.tick("riding.animal_handling", "Animal handling"),
            "lore": form.tick("riding.animal_lore", "Animal lore"),
            "airborne": form.tick("riding.airborne_riding", "Airborne riding"),
        }
