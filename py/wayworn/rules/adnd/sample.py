"""The sample: a party, and its adventure."""

from wayworn.party.member import Member
from wayworn.rules.adnd.sheet import Spell, Spellbook
from wayworn.rules.api.samples import Adventure, person
from wayworn.rules.common.adventures import MET
from wayworn.world.route import Leg

PRAYERS = ((1, "Bless"), (1, "Light"), (1, "Cure Light Wounds"), (1, "Command"), (2, "Chant"))


def party(others: list[Member]) -> list[Member]:
    spells = Spellbook(spells=tuple(Spell(level=level, name=name) for level, name in PRAYERS))
    return [
        *others,
        person("Brenna", 36, 4, (18, 9, 10, 12, 14, 11), level=4),
        person("Odo", 17, 5, (12, 11, 14, 9, 10, 13), character_class="cleric", level=3).with_part(
            spells
        ),
        person("Mira", 14, 5, (9, 14, 10, 17, 12, 15), character_class="thief", level=4),
    ]


def adventure() -> Adventure:
    return Adventure(
        "Brenna's company is bound for the Kings' Barrow, with a well-laden mule.",
        {"food": 81, "water": 33, "fodder": 20, "skins": 33, "torches": 6},
        MET,
        (
            Leg(land="plains", miles=20, label="Harrow Mill"),
            Leg(land="forest", miles=10, label="Wolf Stone"),
            Leg(land="hills", miles=8, label="Kings' Barrow", ends_in="dungeon"),
        ),
    )
