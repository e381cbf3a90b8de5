"""The sample party."""

from wayworn.party.bestiary import COMMON
from wayworn.party.member import Member
from wayworn.rules.api.samples import person


def party(others: list[Member]) -> list[Member]:
    return [
        *others,
        person("Aldric", 9, 4).but(carries=550),
        person("Sister Maud", 6, 5, character_class="cleric").but(carries=500),
        person("Pip", 4, 7, character_class="thief").but(carries=300),
        person("Yselde", 3, 9, character_class="magic-user").but(carries=120),
        COMMON.typical("Mule").but(name="Thistle"),
    ]
