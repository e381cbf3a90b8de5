"""What the animals' rules need to know about a character (F6, R5, R7)."""

from htpy import Node

from wayworn import registry
from wayworn.rules.moment import Moment
from wayworn.ui.cards.base import Card, vitals
from wayworn.ui.controls import Form, picker
from wayworn.ui.desk import Desk
from wayworn.ui.widgets import do, tap

STRAPS = {"none": "None", "lower": "Lower body", "full": "Above and below"}


def _mounts(desk: Desk) -> dict[int | None, str]:
    choices: dict[int | None, str] = {None: "Nothing"}
    return choices | {one.id: one.name for one in desk.campaign.members if one.is_beast}


class RiderCard(Card):
    rules = ("animals",)
    sheets = ("character",)

    def buttons(self, desk: Desk, m: Moment) -> Node:
        member, mounts = m.member, _mounts(desk)
        if len(mounts) == 1:
            return None
        toggle = do("amend", who=m.who, mounted=not member.mounted)
        return [
            picker("Rides", "rides", mounts, member.rides, do("amend", who=m.who, mounted=True)),
            member.rides is not None and tap("Dismount" if member.mounted else "Mount", toggle),
        ]

    def sheet_fields(self, desk: Desk, form: Form, kind: str) -> dict[str, Node]:
        mounts = _mounts(desk)
        return {"rides": form.choice("rides", "Rides", mounts)} if len(mounts) > 1 else {}

    def rare_fields(self, desk: Desk, form: Form, kind: str) -> dict[str, Node]:
        trackers = registry.trackers(desk.play.rules, kind)
        has_hit_points = not any(tracker.replaces_hit_points for tracker in trackers)
        return (vitals(form) if has_hit_points else {}) | {
            "wisdom": form.number("sheet.scores.wisdom", "WIS"),
            "intelligence": form.number("sheet.scores.intelligence", "INT"),
            "straps": form.choice("sheet.straps", "Straps when flying", STRAPS),
            "handling": form.tick("sheet.animal_handling", "Animal handling"),
            "lore": form.tick("sheet.animal_lore", "Animal lore"),
            "airborne": form.tick("sheet.airborne_riding", "Airborne riding"),
        }
