"""Finds the table's species for 'heavy warhorse' or 'Giant Eagles'."""

import re
from functools import cache

from wayworn.importing.values import Reading
from wayworn.rules.animals.species import FLYING, LAND, flying_species, land_species

_SPELLINGS = {"draught": "draft", "asian": "asiatic", "indian": "asiatic", "griffin": "griffon"}
_SPELLINGS |= {"gryphon": "griffon", "ponie": "pony", "burro": "donkey", "hippogryph": "hippogriff"}
_SAME = {
    "gorilla": "Ape, gorilla",
    "dromedary": "Camel, dromedary",
    "dog sled": "Dog sled (team of 7)",
    "pack mule": "Mule",
    "pack pony": "Pony",
    "light horse": "Horse, light war",
    "medium horse": "Horse, medium war",
    "heavy horse": "Horse, heavy war",
}
_NEAR = {
    "horse": "Horse, light war",
    "riding horse": "Horse, light war",
    "war horse": "Horse, medium war",
    "pack horse": "Horse, draft",
    "camel": "Camel, dromedary",
    "elephant": "Elephant, Asiatic",
}


def _key(text: str) -> frozenset[str]:
    words = re.findall("[a-z]+", re.sub("(war|pack)horse", r"\1 horse", text.lower()))
    singular = (word.removesuffix("s") for word in words)
    return frozenset(_SPELLINGS.get(word, word) for word in singular)


@cache
def _names() -> dict[frozenset[str], str]:
    spellings = _NEAR | _SAME | {name: name for name in (*LAND, *FLYING)}
    return {_key(spelling): name for spelling, name in spellings.items()}


def find_species(text: str) -> str | None:
    return _names().get(_key(text[:100]))


def _note(text: str, name: str) -> str:
    vague = any(_key(text) == _key(near) for near in _NEAR)
    return f"“{text}” is treated as “{name}”." if vague else ""


def land(text: str) -> Reading:
    name = find_species(text)
    if name is None or name not in LAND:
        raise ValueError("Choose the nearest land animal, such as Mule, Pony or Horse, draft.")
    return Reading(land_species(name), name, _note(text, name))


def flying(text: str) -> Reading:
    name = find_species(text)
    if name is None or name not in FLYING:
        raise ValueError("Choose the nearest flying mount, such as Griffon or Pegasus.")
    return Reading(flying_species(name), name)
