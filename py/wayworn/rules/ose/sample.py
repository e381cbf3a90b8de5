"""The sample party."""

from wayworn.party.bestiary import COMMON
from wayworn.party.member import Member
from wayworn.rules.api.samples import person


def party(others: list[Member]) -> list[Member]:
    return [
        *others,
        person("Morgan", 8, 4).but(carries=580),
        person("Brother Anselm", 5, 5, character_class="cleric").but(carries=520),
        person("Nettle", 4, 7, character_class="thief").but(carries=310),
        person("Isaura", 3, 9, character_class="magic-user").but(carries=110),
        COMMON.typical("Mule").but(name="Parsnip"),
    ]
