"""Rolling on the referee's tables (J4, J6)."""

from typing import NamedTuple

from wayworn.dice import Call, Dice
from wayworn.world.encounters import DEEPEST, EncounterTable, Entry, first_table, names_in
from wayworn.world.entry_dice import dice_in
from wayworn.world.tables import Rolls


def roll_on(rolls: Rolls, dice: Dice, call: Call) -> int:
    """The entry's place. The call says all but which dice, and each kind is asked for apart."""
    kinds = rolls.dice.pools
    if rolls.dice.digits:
        parts = [("tens", 1, 6, 10), ("units", 1, 6, 1)]
    else:
        parts = [
            (f"d{sides}s" if count > 1 else f"d{sides}", count, sides, 1) for count, sides in kinds
        ]
    total = 0
    for part, count, sides, worth in parts:
        own = call._replace(dice=count, sides=sides)
        if parts[1:]:
            own = own._replace(name=f"{call.name}, the {part}", together=True)
        total += worth * dice.total(own)
    return rolls.index(total)


class Outcome(NamedTuple):
    what: str
    totals: tuple[int, ...]
    note: str
    by_way_of: tuple[str, ...]


def follow(
    entry: Entry, tables: tuple[EncounterTable, ...], dice: Dice, call: Call, *, night: bool
) -> Outcome:
    """Through any tables that it names, and then any dice in it."""
    passed: list[str] = []
    while len(passed) < DEEPEST and (
        table := first_table(tables, names_in(entry.text), night=night)
    ):
        passed.append(table.where)
        again = f", roll {passed.count(table.where)}" * (table.where in passed[:-1])
        own = call._replace(name=f"{call.name}: {table.where}{again}")
        inner = table.entries[roll_on(table.rolls, dice, own)]
        # A number beside the table's name serves an entry that gives none.
        number = "" if dice_in(inner.text) or inner.text[0].isdigit() else entry.number
        entry = inner.but(number=inner.number or number, note=inner.note or entry.note)
    what, totals = str(entry), list[int]()
    for one in dice_in(what):
        words = " ".join(what[one.start : one.end + 30].split()[:3])
        name = f"{call.name}, number {len(totals) + 1}: {words}"
        totals.append(
            one.total(dice.total(call._replace(name=name, dice=one.dice, sides=one.sides)))
        )
    return Outcome(what, tuple(totals), entry.note, tuple(passed))
