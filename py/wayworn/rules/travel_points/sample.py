"""The sample: a party, and its adventure."""

from wayworn.party.bestiary import COMMON
from wayworn.party.member import Member
from wayworn.rules.api.samples import Adventure, person
from wayworn.rules.common.adventures import MET
from wayworn.world.route import Leg


def party(others: list[Member]) -> list[Member]:
    return [
        *others,
        person("Aldric", 9, 4).but(carries=550),
        person("Sister Maud", 6, 5, character_class="cleric").but(carries=500),
        person("Pip", 4, 7, character_class="thief").but(carries=300),
        person("Yselde", 3, 9, character_class="magic-user").but(carries=120),
        COMMON.typical("Mule").but(name="Thistle"),
    ]


def adventure() -> Adventure:
    return Adventure(
        "Aldric has a map to the Salt Tomb, far out in the marshes.",
        {"food": 48, "water": 16, "fodder": 8, "skins": 16, "torches": 6},
        MET,
        (
            *[Leg(land="plains")] * 2,
            Leg(land="forest", label="Hermit's Well"),
            Leg(land="hills"),
            Leg(land="swamp", label="Salt Tomb", ends_in="dungeon"),
        ),
    )
