"""The species that a campaign can choose from."""

from collections.abc import Callable, Mapping, Sequence
from typing import NamedTuple

from wayworn.party.member import Member


class Bestiary(NamedTuple):
    names: Mapping[str, Sequence[str]]  # by kind of sheet, with the commonest first
    typical: Callable[[str], Member]
    # For importing: other names for a species, and vaguer ones with the nearest species to each.
    synonyms: Mapping[str, str]
    nearest: Mapping[str, str]

    def kind_of(self, name: str) -> str | None:
        return next((kind for kind, names in self.names.items() if name in names), None)
