"""For writing a sample: its party, and the small adventure that they are setting out on."""

from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

from wayworn.party.bestiary import COMMON
from wayworn.party.member import Member
from wayworn.party.people import Character, Scores
from wayworn.world.hexes import Hex
from wayworn.world.key import Entry
from wayworn.world.route import Leg

ABILITIES = ("strength", "intelligence", "wisdom", "dexterity", "constitution", "charisma")


class Adventure(NamedTuple):
    hook: str  # a sentence to begin with
    stores: Mapping[str, float]
    tables: Mapping[str, Sequence[str]]  # what may be met, by land
    route: Sequence[Leg] = ()
    # Or a map, and the hexes that they start in and are bound for.
    hexes: Mapping[Hex, Entry] | None = None
    way: Sequence[Hex] = ()


def person(name: str, hp: int, ac: int, scores: tuple[int, ...] = (), **sheet: Any) -> Member:
    character = Character(scores=Scores(**dict(zip(ABILITIES, scores, strict=False))), **sheet)
    return Member(name=name, max_hp=hp, ac=ac, sheet=character)


def fighting_band(others: list[Member]) -> list[Member]:
    """For any rules about long fights."""
    return [
        *others,
        person("Hakon", 22, 4, (16, 9, 9, 11, 15), level=3),
        person("Tamsin", 15, 6, (13, 12, 10, 14, 12), level=3),
        person("Old Wick", 8, 9, (8, 16, 13, 10, 9), character_class="magic-user", level=3),
    ]


def travellers() -> list[Member]:
    """For a campaign with no rule set."""
    people = [person("Wren", 12, 10), person("Tobias", 9, 10), person("Ilse", 7, 10)]
    return [*people, COMMON.typical("Mule").but(name="Bramble")]
