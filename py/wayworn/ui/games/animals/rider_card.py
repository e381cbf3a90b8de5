"""What the animals' rules need to know about a character (F6, R5, R7)."""

from htpy import Node

from wayworn import registry
from wayworn.rules.api.moment import Moment
from wayworn.ui.app import App
from wayworn.ui.card import Card
from wayworn.ui.controls import Form, picker
from wayworn.ui.sheet_fields import vitals
from wayworn.ui.widgets import do, tap

STRAPS = {"none": "None", "lower": "Lower body", "full": "Above and below"}


def _mounts(app: App) -> dict[int | None, str]:
    choices: dict[int | None, str] = {None: "Nothing"}
    return choices | {one.id: one.name for one in app.campaign.members if one.is_beast}


class RiderCard(Card):
    def buttons(self, app: App, m: Moment) -> Node:
        member, mounts = m.member, _mounts(app)
        if len(mounts) == 1:
            return None
        toggle = do("amend", who=m.who, mounted=not member.mounted)
        return [
            picker("Rides", "rides", mounts, member.rides, do("amend", who=m.who, mounted=True)),
            member.rides is not None and tap("Dismount" if member.mounted else "Mount", toggle),
        ]

    def sheet_fields(self, app: App, form: Form, kind: str) -> dict[str, Node]:
        mounts = _mounts(app)
        return {"rides": form.choice("rides", "Rides", mounts)} if len(mounts) > 1 else {}

    def rare_fields(self, app: App, form: Form, kind: str) -> dict[str, Node]:
        trackers = registry.trackers(app.play.rules, kind)
        has_hit_points = not any(tracker.replaces_hit_points for tracker in trackers)
        return (vitals(form) if has_hit_points else {}) | {
            "wisdom": form.number("sheet.scores.wisdom", "WIS"),
            "intelligence": form.number("sheet.scores.intelligence", "INT"),
            "straps": form.choice("riding.straps", "Straps when flying", STRAPS),
            "handling": form.tick("riding.animal_handling", "Animal handling"),
            "lore": form.tick("riding.animal_lore", "Animal lore"),
            "airborne": form.tick("riding.airborne_riding", "Airborne riding"),
        }
