"""Riding until the first animal has used up its safe time (B1, F1)."""

from typing import Literal

from wayworn.core.clock import DAY
from wayworn.core.model import Count
from wayworn.core.rulings import Refusal
from wayworn.party.activity import ON_THE_MOVE
from wayworn.rules.api.action import Action
from wayworn.rules.api.steps import Wait
from wayworn.rules.api.table import Table


class RideToLimit(Action):
    affects_members = False
    kind: Literal["ride-to-limit"] = "ride-to-limit"
    group: Count = 0

    def perform(self, table: Table) -> None:
        group = table.group(self.group)
        if group.activity not in ON_THE_MOVE or group.activity == "fight":
            kinds = {m.member.sheet.kind for m in table.moments(group.id)}
            table.set_activity(group.id, "march" if "animal" in kinds else "fly")
        if not (limits := table.safe_times(group.id)):
            raise Refusal("B1", "No animal here is working towards a limit.")
        seconds, name = min(limits)
        if not seconds:
            raise Refusal("B1", f"{name} is at its limit already.")
        table.then(Wait(seconds=DAY, group=group.id, until_limit=True))
