"""Class names as tables write them. A class decides hit dice, the CON bonus and bonus spells."""

import re
from typing import get_args

from wayworn.party.people import FIGHTER_TYPES, CharacterClass
from wayworn.rules.api.importing.values import Reading

CLASSES: tuple[str, ...] = get_args(CharacterClass)
_SPELLINGS = {
    "fighter": "f ftr fig fgt ftg fightingman warrior",
    "paladin": "p pal",
    "ranger": "r rgr ran rng",
    "cleric": "c cl clr cle priest",
    "druid": "d dr drd dru",
    "magic-user": "m mu mage magicuser wizard wiz",
    "illusionist": "i ill illus",
    "thief": "t th thf thi rogue",
    "assassin": "a asn ass",
    "monk": "mk mnk",
}
# Classes that the survival guides' tables lack, under the nearest that they have.
_NEAREST = {
    "fighter": "dwarf elf halfling gnome halfelf halforc duergar drow svirfneblin barbarian "
    "cavalier knight normalman normalhuman nm manatarms hireling retainer henchman mercenary "
    "porter torchbearer",
    "thief": "acrobat thiefacrobat bard",
    "magic-user": "sorcerer warlock necromancer",
}
_SAME = {word: name for name, words in _SPELLINGS.items() for word in (name, *words.split())}
_NEAR = {word: name for name, words in _NEAREST.items() for word in words.split()}
_PEOPLES = r"\b(?:human|(?:half.?)?(?:elf|elven|orc)|dwarf|dwarven|halfling|gnome) (?=[a-z]{2})"
_LEVEL_WORDS = r"(?<=[0-9])(?:st|nd|rd|th)\b|\b(?:level|lvl|lv|l)(?![a-z])"


def _words(text: str) -> list[str]:
    text = re.sub(_PEOPLES, "", re.sub(_LEVEL_WORDS, "", text)).replace("m/u", "mu")
    words = (re.sub("[^a-z]", "", part) for part in re.split("[/,&+]", text))
    return [word for word in words if word]


def is_class(text: str) -> bool:
    words = _words(text)
    return bool(words) and all(word in _SAME or word in _NEAR for word in words)


def _chosen(text: str) -> tuple[int, str]:
    """Of a multi-class, the fighter type if there is one: it has the larger CON bonus to lose."""
    names = [_SAME.get(word) or _NEAR[word] for word in _words(text)]
    return next((pair for pair in enumerate(names) if pair[1] in FIGHTER_TYPES), (0, names[0]))


def character_class(text: str) -> Reading:
    if not is_class(text):
        raise ValueError(f"Write the nearest of {', '.join(CLASSES)}.")
    words, name = _words(text), _chosen(text)[1]
    exact = len(words) == 1 and words[0] in _SAME
    return Reading(name, name, "" if exact else f"“{text}” is treated as a {name}.")


def level_in(class_text: str, level_text: str) -> str:
    """The level of the class that is kept, from 'F3', or from 'MU/F' beside '4/3'."""
    if not is_class(class_text):
        return ""
    if level_text and not re.fullmatch(r"[0-9]{1,2}(?: ?/ ?[0-9]{1,2})+", level_text):
        return ""
    levels: list[str] = re.findall("[0-9]+", level_text or class_text)
    if len(levels) == len(_words(class_text)):
        return levels[_chosen(class_text)[0]]
    return levels[0] if len(levels) == 1 else ""
