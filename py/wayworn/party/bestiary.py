"""The species that a campaign can choose from."""

from collections.abc import Callable, Mapping, Sequence
from typing import NamedTuple

from wayworn.party.beasts import Animal, Flyer, Species
from wayworn.party.member import Member


class Bestiary(NamedTuple):
    names: Mapping[str, Sequence[str]]  # by kind of sheet, with the commonest first
    typical: Callable[[str], Member]
    # For importing: other names for a species, and vaguer ones with the nearest species to each.
    synonyms: Mapping[str, str]
    nearest: Mapping[str, str]
    wild: frozenset[str] = frozenset()  # land species whose stat line is more likely a foe's

    def kind_of(self, name: str) -> str | None:
        return next((kind for kind, names in self.names.items() if name in names), None)

    def joined(self, other: "Bestiary") -> "Bestiary":
        """With another's kinds of sheet, in place of any of its own."""
        return self._replace(
            names={**self.names, **other.names},
            typical=lambda name: (other if other.kind_of(name) else self).typical(name),
        )


class Beast(NamedTuple):
    """A row of a plain bestiary."""

    feet: int  # its speed, a multiple of 10
    pounds: tuple[int, int]  # what it carries at full speed, and at all
    hp: int
    food: float = 4
    water: float = 4
    ac: int = 7
    flies: bool = False


def plain_bestiary(
    beasts: Mapping[str, Beast],
    synonyms: Mapping[str, str] | None = None,
    nearest: Mapping[str, str] | None = None,
) -> Bestiary:
    """Of species that only carry, eat and set the pace (L3)."""

    def typical(name: str) -> Member:
        beast = beasts[name]
        species = Species(
            name=name,
            rate=beast.feet * 3 // 10,
            normal_load=10 * beast.pounds[0],
            max_load=10 * beast.pounds[1],
            food=beast.food,
            water=beast.water,
        )
        sheet = Flyer(species=species) if beast.flies else Animal(species=species)
        return Member(name=name, sheet=sheet, max_hp=beast.hp, ac=beast.ac)

    names: dict[str, list[str]] = {}
    for name, beast in beasts.items():
        names.setdefault("flyer" if beast.flies else "animal", []).append(name)
    return Bestiary(names, typical, synonyms or {}, nearest or {})


# OSE's animals serve any game that has none of its own (L3).
COMMON = plain_bestiary(
    {
        "Mule": Beast(40, (200, 400), hp=9),
        "Camel": Beast(50, (300, 600), hp=9, food=0.714, water=1.429),
        "Draft horse": Beast(30, (450, 900), hp=13),
        "Riding horse": Beast(80, (300, 600), hp=9),
        "War horse": Beast(40, (400, 800), hp=13),
    },
    {
        "pack mule": "Mule",
        "dromedary": "Camel",
        "camel bactrian": "Camel",
        "camel dromedary": "Camel",
    },
    {"horse": "Riding horse", "pony": "Riding horse", "donkey": "Mule", "pack horse": "Draft horse"}
    | {f"{build} war horse": "War horse" for build in ("light", "medium", "heavy")},
)
