"""Encounter tables for tests."""

from wayworn.importing.tables import read_tables
from wayworn.world.encounters import EncounterTable, Entry
from wayworn.world.tables import DiceSet, Rolls

SIDES = [(4,), (6,), (8,), (10,), (12,), (20,), (100,), (6, 6), (4, 4), (10, 10), (6, 6, 6)]
SIDES += [(4, 4, 4, 4), (8, 12), (6, 4), (6, 6, 4)]
DICE = [*(DiceSet(sides=sides) for sides in SIDES), DiceSet(sides=(6, 6), digits=True)]


def table_of(where, text, night=False):
    (found,) = read_tables(text).tables
    return EncounterTable(where=where, night=night, rolls=found.rolls, entries=found.entries)


def any_table(rng, texts, least=1, most=20):
    dice = rng.choice(DICE)
    *rolls, highest = dice.ways
    tops = sorted(rng.sample(rolls, rng.randint(least - 1, min(most - 1, len(rolls)))))
    entries = tuple(Entry(text=rng.choice(texts)) for _ in range(len(tops) + 1))
    return EncounterTable(
        where="plains", rolls=Rolls(dice=dice, tops=(*tops, highest)), entries=entries
    )
