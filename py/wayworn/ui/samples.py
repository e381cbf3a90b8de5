"""The games on offer at a first visit, each with a sample party."""

from collections.abc import Callable
from typing import Any, NamedTuple

from wayworn.campaign import Campaign, Settings, Traveller
from wayworn.party.beasts import Animal, Flyer
from wayworn.party.people import Character, Gear, Hero, Scores, Spell
from wayworn.party.supplies import Stores
from wayworn.rules.animals.species import flying_species, land_species
from wayworn.rules.one_ring.hero import HeroTrack, Role

Party = list[dict[str, Any]]


class Game(NamedTuple):
    title: str
    blurb: str
    rules: tuple[str, ...]
    sample_name: str
    party: Callable[[], Party]
    stores: dict[str, float] | None = None


def _person(name: str, hp: int, ac: int, scores: tuple[int, ...] = (), **sheet: Any) -> Any:
    abilities = ("strength", "intelligence", "wisdom", "dexterity", "constitution", "charisma")
    character = Character(scores=Scores(**dict(zip(abilities, scores, strict=False))), **sheet)
    return {"name": name, "max_hp": hp, "ac": ac, "sheet": character}


def _adnd() -> Party:
    prayers = [(1, "Bless"), (1, "Light"), (1, "Cure Light Wounds"), (1, "Command"), (2, "Chant")]
    spells = tuple(Spell(level=level, name=name) for level, name in prayers)
    horse = Animal(species=land_species("Horse, medium war"), load="normal")
    mule = Animal(species=land_species("Mule"), load="normal")
    griffon = Flyer(species=flying_species("Griffon"), load="normal", altitude_yards=150)
    return [
        _person("Brenna", 36, 4, (18, 9, 10, 12, 14, 11), level=4) | {"rides": 4},
        _person(
            "Odo",
            17,
            5,
            (12, 11, 14, 9, 10, 13),
            character_class="cleric",
            level=3,
            spells=spells,
            animal_handling=True,
        ),
        _person(
            "Mira",
            14,
            5,
            (9, 14, 10, 17, 12, 15),
            character_class="thief",
            level=4,
            animal_lore=True,
        )
        | {"rides": 6, "mounted": False},
        {"name": "Dapple", "max_hp": 14, "ac": 7, "sheet": horse},
        {"name": "Bess", "max_hp": 13, "ac": 7, "sheet": mule},
        {"name": "Skyreach", "max_hp": 32, "ac": 3, "sheet": griffon},
    ]


def _ose() -> Party:
    return [
        _person("Aldric", 9, 4, move=30),
        _person("Sister Maud", 6, 5, character_class="cleric", move=30),
        _person("Pip", 4, 7, character_class="thief"),
        _person("Yselde", 3, 9, character_class="magic-user"),
    ]


def _die_hard() -> Party:
    return [
        _person("Hakon", 22, 4, (16, 9, 9, 11, 15), level=3),
        _person("Tamsin", 15, 6, (13, 12, 10, 14, 12), level=3),
        _person("Old Wick", 8, 9, (8, 16, 13, 10, 9), character_class="magic-user", level=3),
    ]


def _hero(name: str, role: Role, numbers: tuple[int, int, int], gear: dict[str, int]) -> Any:
    strength, endurance, vigour = numbers
    items = tuple(Gear(name=item, load=load) for item, load in gear.items())
    hero = Hero(strength=strength, endurance=endurance, vigour=vigour, gear=items)
    return {"name": name, "sheet": Character(hero=hero), "tracks": (HeroTrack(roles=(role,)),)}


def _one_ring() -> Party:
    return [
        _hero("Hild", "guide", (5, 25, 2), {"Mail-shirt": 9, "Shield": 4, "Sword": 2}),
        _hero("Bram", "hunter", (4, 24, 1), {"Corslet": 6, "Bow": 2}),
        _hero("Nar", "look-out", (7, 29, 2), {"Coat of mail": 6, "Helm": 2, "Great axe": 4}),
        _hero("Posy", "scout", (3, 21, 1), {"Leather shirt": 3, "Short sword": 1}),
    ]


GAMES = {
    "adnd": Game(
        "AD&D 1e",
        "Fatigue, mounts and flight",
        ("wsg", "animals"),
        "Brenna's company",
        _adnd,
    ),
    "ose": Game(
        "Old-School Essentials",
        "Travel Points, hunger and dungeon turns",
        ("travel-points",),
        "Aldric's expedition",
        _ose,
        {"food": 20, "water": 16},
    ),
    "one-ring": Game(
        "The One Ring", "Endurance, rests and journeys", ("one-ring",), "Hild's company", _one_ring
    ),
    "die-hard": Game(
        "Die Hard", "Endurance spent round by round", ("die-hard",), "Hakon's band", _die_hard
    ),
    "ten-rounds": Game(
        "Ten rounds", "A growing penalty in long fights", ("ten-rounds",), "Hakon's levy", _die_hard
    ),
}


def sample(game: Game) -> Campaign:
    members = tuple(Traveller(id=who, **member) for who, member in enumerate(game.party(), 1))
    return Campaign(
        name=game.sample_name,
        settings=Settings(rules=game.rules),
        members=members,
        next_id=len(members) + 1,
        stores=Stores(counted=bool(game.stores), **game.stores or {}),
    )
