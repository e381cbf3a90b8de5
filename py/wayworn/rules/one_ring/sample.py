"""The sample: a party, and its adventure."""

from wayworn.party.member import Member
from wayworn.rules.api.samples import Adventure
from wayworn.rules.one_ring.hero import HeroTrack, Role
from wayworn.rules.one_ring.sheet import Gear, Hero
from wayworn.world.route import Leg


def _hero(name: str, role: Role, numbers: tuple[int, int, int], gear: dict[str, int]) -> Member:
    strength, endurance, vigour = numbers
    items = tuple(Gear(name=item, load=load) for item, load in gear.items())
    hero = Hero(strength=strength, endurance=endurance, vigour=vigour, gear=items)
    return Member(name=name, parts=(hero,), tracks=(HeroTrack(roles=(role,)),))


def party(others: list[Member]) -> list[Member]:
    return [
        *others,
        _hero("Hild", "guide", (5, 25, 2), {"Mail-shirt": 9, "Shield": 4, "Sword": 2}),
        _hero("Bram", "hunter", (4, 24, 1), {"Corslet": 6, "Bow": 2}),
        _hero("Nar", "look-out", (7, 29, 2), {"Coat of mail": 6, "Helm": 2, "Great axe": 4}),
        _hero("Posy", "scout", (3, 21, 1), {"Leather shirt": 3, "Short sword": 1}),
    ]


def adventure() -> Adventure:
    return Adventure(
        "Hild's company carries a letter over the hills to the Warden's Hall.",
        {"food": 100, "water": 8, "skins": 8},
        {"hills": ("A shepherd looking for strays", "Ravens, who follow for a day", "2d4 wolves")},
        (
            *[Leg(land="plains")] * 2,
            Leg(land="plains", label="Stony Ford"),
            Leg(land="forest"),
            Leg(land="hills"),
            Leg(land="hills", label="Warden's Hall", ends_in="safe"),
        ),
    )
