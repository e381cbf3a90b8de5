"""The species that a campaign can choose from."""

from collections.abc import Callable, Mapping, Sequence
from typing import NamedTuple, get_args

from wayworn.party.beasts import Animal, Species, Trigger
from wayworn.party.member import Member


class Bestiary(NamedTuple):
    names: Mapping[str, Sequence[str]]  # by kind of sheet, with the commonest first
    typical: Callable[[str], Member]
    # For importing: other names for a species, and vaguer ones with the nearest species to each.
    synonyms: Mapping[str, str]
    nearest: Mapping[str, str]

    def kind_of(self, name: str) -> str | None:
        return next((kind for kind, names in self.names.items() if name in names), None)


# OSE's animals (L3): inches, coins at full speed, hit points, and a day's food and water.
_COMMON = {
    "Mule": (12, 2000, 9, 4, 4),
    "Camel": (15, 3000, 9, 0.714, 1.429),
    "Draft horse": (9, 4500, 13, 4, 4),
    "Riding horse": (24, 3000, 9, 4, 4),
    "War horse": (12, 4000, 13, 4, 4),
}


def _common(name: str) -> Member:
    inches, load, hp, food, water = _COMMON[name]
    # Only the Survival Guide reads the rest, should it be turned on later.
    species = Species.model_validate(
        {"name": name, "normal_load": load, "max_load": 2 * load, "food": food, "water": water}
        | {"normal": (inches, inches // 2), "rugged": (inches * 3 // 4, inches * 3 // 8)}
        | {"very_rugged": (inches // 2, inches // 4)}
        | {"family": {"Mule": "mule", "Camel": "camel"}.get(name, "horse")}
        | dict.fromkeys(get_args(Trigger), (6, 10, 12))
    )
    return Member(name=name, sheet=Animal(species=species), max_hp=hp, ac=7)


COMMON = Bestiary(
    {"animal": tuple(_COMMON)},
    _common,
    {
        "pack mule": "Mule",
        "dromedary": "Camel",
        "camel bactrian": "Camel",
        "camel dromedary": "Camel",
    },
    {"horse": "Riding horse", "pony": "Riding horse", "donkey": "Mule", "pack horse": "Draft horse"}
    | {f"{build} war horse": "War horse" for build in ("light", "medium", "heavy")},
)
