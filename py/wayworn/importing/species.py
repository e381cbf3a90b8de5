"""Finds the table's species for 'heavy warhorse' or 'Giant Eagles'."""

import re
from functools import lru_cache

from wayworn.party.beasts import Animal, Flyer
from wayworn.party.bestiary import Bestiary
from wayworn.rules.api.importing.values import Reader, Reading

_SPELLINGS = {"draught": "draft", "asian": "asiatic", "indian": "asiatic", "griffin": "griffon"}
_SPELLINGS |= {"gryphon": "griffon", "ponie": "pony", "burro": "donkey", "hippogryph": "hippogriff"}


EXAMPLES = {
    "animal": "land animal, such as Mule, Camel or Horse, draft",
    "flyer": "flying mount, such as Griffon or Pegasus",
}


@lru_cache(maxsize=512)
def _key(text: str) -> frozenset[str]:
    words = re.findall("[a-z]+", re.sub("(war|pack)horse", r"\1 horse", text.lower()))
    singular = (word.removesuffix("s") for word in words)
    return frozenset(_SPELLINGS.get(word, word) for word in singular)


def find_species(text: str, bestiary: Bestiary) -> str | None:
    own = {name: name for names in bestiary.names.values() for name in names}
    spellings, wanted = {**bestiary.nearest, **bestiary.synonyms, **own}, _key(text[:100])
    return next(
        (name for spelling, name in reversed(spellings.items()) if _key(spelling) == wanted), None
    )


def species_reader(bestiary: Bestiary, kind: str) -> Reader:
    def read(text: str) -> Reading:
        name = find_species(text, bestiary)
        if name is None or bestiary.kind_of(name) != kind:
            raise ValueError(f"Choose the nearest {EXAMPLES[kind]}.")
        sheet = bestiary.typical(name).sheet
        assert isinstance(sheet, Animal | Flyer)
        vague = _key(text) != _key(name) and _key(text) in map(_key, bestiary.nearest)
        return Reading(sheet.species, name, f"“{text}” is treated as “{name}”." * vague)

    return read
