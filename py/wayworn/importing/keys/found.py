"""What a key says, before its words are given lands."""

import re
from collections import Counter
from dataclasses import dataclass, field

from wayworn.importing.keys.labels import whole_label
from wayworn.importing.keys.words import FEATURES, Vocabulary
from wayworn.world.hexes import Hex, Labelled, Labels
from wayworn.world.key import LONGEST_NAME

_ROLES = {
    "hex": "hex|hex (?:no|num|number|id|code|ref|label|key)|hexes|coord|coordinate",
    "column": "col|column|x",
    "row": "row|y",
    "terrain": r"(?:\w+ )?(?:terrain|biome)(?: type| \d)?|land(?: type|scape)?|hex type",
    "name": "(?:hex |place |location |site )?name|title|place|location|site|landmark|poi",
    "notes": "(?:[gd]m |referee s )?note|desc|description|detail|content|text|entry|key",
    "town": "town|settlement|village|city",
    "road": "road|trail",
    "river": "river|stream",
}
_ROLE = re.compile("|".join(f"(?P<{role}>(?:{words})s?)" for role, words in _ROLES.items()))
_NO = re.compile(r"(?i)no?|none|false|0|n/a|[-–—]*")
_YES = re.compile(r"(?i)y|yes|true|x|1|[✓✔☑✅]")
_SIDES = re.compile(r"(?i)(?:(?:[ns][ew]?|[ew])\b[ ,;/-]*)+")


def role_of(title: str) -> str:
    """Of a column, or of a field such as "Terrain:"."""
    found = _ROLE.fullmatch(" ".join(re.findall(r"[^\W_]+", title[:40].lower().split("(")[0])))
    return (found and found.lastgroup) or ""


@dataclass(slots=True)
class Place:
    words: list[str] = field(default_factory=list)
    name: str = ""
    notes: list[str] = field(default_factory=list)
    sides: list[tuple[str, str]] = field(default_factory=list)  # ("road", "ne")


@dataclass
class Found:
    vocabulary: Vocabulary
    places: dict[Hex, Place] = field(default_factory=dict)
    paths: list[tuple[str, list[Hex]]] = field(default_factory=list)  # which may skip hexes
    styles: Counter[Labels] = field(default_factory=Counter)
    left_out: list[str] = field(default_factory=list)

    def add(self, label: Labelled) -> Hex:
        self.styles[label.labels] += 1
        self.places.setdefault(label.at, Place())
        return label.at

    def note(self, at: Hex, *lines: str) -> None:
        if text := re.sub(r"\n\s*\n", "\n", "\n".join(lines)).strip():
            self.places[at].notes.append(text)

    def take(self, at: Hex, role: str, text: str) -> str:
        """Gives back whatever belongs in the notes instead."""
        place, vocabulary = self.places[at], self.vocabulary
        if role in FEATURES:
            return self._feature(at, role, text)
        if role == "terrain":
            place.words += vocabulary.words(text)
            return text if len(text) > LONGEST_NAME else ""
        if role != "name":
            return text
        aside = re.fullmatch(r"([^(]*)\(([^()]+)\)", text)
        if aside and vocabulary.is_terrain(aside[2]):
            text = aside[1].strip() + self.take(at, "terrain", aside[2])
        if text.strip("-–—"):
            place.name = place.name or " ".join(text.split())
            return text if text != place.name or len(text) > LONGEST_NAME else ""
        return ""

    def _feature(self, at: Hex, kind: str, text: str) -> str:
        place = self.places[at]
        if _NO.fullmatch(text):
            return ""
        if kind != "town":
            if _SIDES.fullmatch(text):
                place.sides += [(kind, one) for one in re.findall(r"\w+", text.lower())]
                return ""
            ends = [whole_label(one) for one in re.split(r"[,;/\s]+", text) if one != "to"]
            if ends and all(ends):
                self.paths += [(kind, [at, end.at]) for end in ends if end]
                return ""
        place.words.append(kind)
        if _YES.fullmatch(text) or self.vocabulary.is_terrain(text, strictly=True):
            return ""
        return self.take(at, "name", text) if kind == "town" and len(text) < 30 else text
