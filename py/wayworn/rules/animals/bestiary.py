"""The Survival Guide's species, for the member form and for importing."""

from functools import cache

from wayworn.party.beasts import Animal, Flyer
from wayworn.party.bestiary import Bestiary
from wayworn.party.member import Member
from wayworn.rules.animals.species import (
    FLYING,
    LAND,
    breed,
    flying_species,
    land_species,
    usual_vitals,
)

SYNONYMS = {
    "gorilla": "Ape, gorilla",
    "dromedary": "Camel, dromedary",
    "dog sled": "Dog sled (team of 7)",
    "pack mule": "Mule",
    "pack pony": "Pony",
    "light horse": "Horse, light war",
    "medium horse": "Horse, medium war",
    "heavy horse": "Horse, heavy war",
}
NEAREST = {
    "horse": "Horse, light war",
    "riding horse": "Horse, light war",
    "war horse": "Horse, medium war",
    "pack horse": "Horse, draft",
    "camel": "Camel, dromedary",
    "elephant": "Elephant, Asiatic",
}


def typical(name: str) -> Member:
    hp, ac = usual_vitals(name)
    sheet = (
        Animal(species=land_species(name)) if name in LAND else Flyer(species=flying_species(name))
    )
    return Member(name=name, sheet=sheet, max_hp=hp, ac=ac)


@cache
def bestiary() -> Bestiary:
    land, flying = dict.fromkeys(("Horse, light war", *LAND)), dict.fromkeys(("Griffon", *FLYING))
    wild = frozenset(name for name in LAND if breed(land_species(name)).family == "other")
    return Bestiary({"animal": (*land,), "flyer": (*flying,)}, typical, SYNONYMS, NEAREST, wild)
