"""The sample: a party, and its adventure."""

from wayworn.party.member import Member
from wayworn.party.people import Character, Scores
from wayworn.rules.api.samples import Adventure
from wayworn.rules.common.adventures import MET
from wayworn.rules.fifth_edition.beasts import bestiary
from wayworn.rules.fifth_edition.sheet import SPEED, Bonuses
from wayworn.world.route import Leg


def _adventurer(name: str, strength: int, con: int, hp: int, pounds: int, own: Bonuses) -> Member:
    sheet = Character(scores=Scores(strength=strength, constitution=con), move=SPEED)
    return Member(name=name, sheet=sheet, max_hp=hp, carries=10 * pounds).with_part(own)


def party(others: list[Member]) -> list[Member]:
    return [
        *others,
        _adventurer("Korrin", 17, 15, 28, 110, Bonuses(con_save=4, survival=1)),
        _adventurer("Wren", 12, 13, 25, 60, Bonuses(survival=5)),
        _adventurer("Ansa", 14, 14, 24, 95, Bonuses(survival=3)),
        _adventurer("Ilvane", 8, 10, 14, 35, Bonuses()),
        bestiary().typical("Mule").but(name="Biscuit"),
    ]


def adventure() -> Adventure:
    return Adventure(
        "The beacon at High Watch has gone dark, and the pass will soon close.",
        {"food": 56, "water": 20, "fodder": 6, "skins": 20, "torches": 10},
        MET,
        (
            Leg(land="plains", miles=36, label="Reed Ferry"),
            Leg(land="forest", miles=24),
            Leg(land="hills", miles=12, label="Miners' Rest"),
            Leg(land="mountains", miles=18, label="High Watch", ends_in="dungeon"),
        ),
    )
