"""The sample party."""

from wayworn.party.member import Member
from wayworn.rules.api.samples import person


def party(others: list[Member]) -> list[Member]:
    return [
        *others,
        person("Aldric", 9, 4, move=30),
        person("Sister Maud", 6, 5, character_class="cleric", move=30),
        person("Pip", 4, 7, character_class="thief"),
        person("Yselde", 3, 9, character_class="magic-user"),
    ]
