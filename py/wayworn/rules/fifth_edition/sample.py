"""The sample party."""

from wayworn.party.member import Member
from wayworn.party.people import Character, Scores
from wayworn.rules.fifth_edition.beasts import bestiary
from wayworn.rules.fifth_edition.sheet import SPEED, Bonuses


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
