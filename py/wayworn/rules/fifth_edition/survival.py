"""Keeping to the way, and foraging along it (E7)."""

from typing import Literal

from wayworn.core.model import Count
from wayworn.core.rulings import Refusal
from wayworn.dice import Edge
from wayworn.party.group import Group
from wayworn.rules.api.action import Action
from wayworn.rules.api.moment import Moment
from wayworn.rules.api.table import Reading, Table, characters
from wayworn.rules.fifth_edition import events
from wayworn.rules.fifth_edition.levels import Exhaustion, Test, penalty
from wayworn.rules.fifth_edition.pace import made
from wayworn.rules.fifth_edition.sheet import Bonuses
from wayworn.rules.fifth_edition.tables import Overland, is_2014

Attempt = tuple[Moment, Test]
EDGES: dict[int, Edge] = {1: "advantage", 0: "", -1: "disadvantage"}


def _best(table: Reading, group: Group, dc: int, *, blind: bool = False) -> Attempt | None:
    """Whoever is likeliest to succeed. Advantage and disadvantage cancel, however many."""
    pace = "" if is_2014(table) or group.activity == "fly" else made(table, group).pace

    def test(m: Moment) -> Test:
        level = m.track(Exhaustion).level
        hampered = blind or pace == "fast" or (is_2014(m) and level > 0)
        bonus = m.part(Bonuses).survival + penalty(level, m)
        return Test(bonus, dc, EDGES[(pace == "slow") - hampered])

    attempts = [(m, test(m)) for m in characters(table, group.id) if not m.felled]
    return max(attempts, key=lambda each: (each[1].chance, each[1].bonus), default=None)


def navigator(table: Reading, group: Group) -> Attempt | None:
    dc = table.land(group.scene.land).part(Overland).navigation
    return _best(table, group, dc, blind="blind" in table.weather.effects)


def forager(table: Reading, group: Group) -> Attempt | None:
    return _best(table, group, table.land(group.scene.land).part(Overland).foraging)


def loses_way(table: Reading, group: Group) -> bool | None:
    if not (attempt := navigator(table, group)):
        return None
    m, (bonus, dc, edge) = attempt
    return not m.test("E7", "Survival to navigate", bonus, dc, edge=edge, secret=True, daily=True)


class Forage(Action):
    kind: Literal["forage-by-survival"] = "forage-by-survival"
    group: Count = 0

    affects_members = False

    def perform(self, table: Table) -> None:
        if not (attempt := forager(table, table.group(self.group))):
            raise Refusal("E7", "Nobody here can forage.")
        m, (bonus, dc, edge) = attempt
        if not m.test("E7", "Survival to forage", bonus, dc, edge=edge):
            m.say(events.E7_NOTHING)
            return
        rations = max(1, m.total("E7", "Rations found", 1, 6, "high") + m.part(Bonuses).survival)
        counted = table.stock("food", rations)
        m.say(events.E7_GATHERED if counted else events.E7_UNCOUNTED, rations=rations)
