"""What a key's terrain words mean (M1)."""

import re
from collections.abc import Sequence
from unicodedata import normalize

from wayworn.importing.land_words import WORDS
from wayworn.world.lands import LANDS, Land

FEATURES = ("road", "river", "town")
LONGEST = 30  # characters of a word
_TOWNS = "thorp hamlet village town city"
_COLOURS = "light dark white grey gray black green blue red yellow orange brown purple soil dust"
_IDLE = {*f"{_COLOURS} a an the of with some in on by to none".split()}
_KINDS = "wooded forested dense sparse heavy rolling rocky hilly marshy swampy grassy"
_PARTS = re.compile(r"[,;/&+|()\n.:]| (?:and|or|[-–—]) ")
_WORD = re.compile(r"open country|[^\W\d_]+(?:['’]s)?")


def _numbers(word: str) -> tuple[str, ...]:
    return word, f"{word}s", f"{word}es", word.removesuffix("s"), re.sub("y$", "ies", word)


class Vocabulary:
    def __init__(self, lands: Sequence[Land]) -> None:
        names = [land.name for land in lands]
        usual = {land.name: land.name for land in LANDS} | {"open country": "plains"}
        usual |= {word: land for land, words in WORDS.items() for word in words.split()}
        usual |= dict.fromkeys(_TOWNS.split(), "town")
        self._meanings = {
            form: meaning if meaning in (*names, *FEATURES) else ""
            for word, meaning in (usual | dict(zip(names, names, strict=True))).items()
            for form in _numbers(word)
        } | dict(zip(names, names, strict=True))
        self._split: dict[str, list[str]] = {}

    def meaning(self, word: str) -> str:
        """A land, a feature, or nothing."""
        return self._meanings.get(word, "")

    def words(self, text: str) -> list[str]:
        """Less colours. A phrase with no known word, such as "salt flats", stays whole."""
        if text not in self._split:
            found = self._split[text] = []
            for part in map(str.strip, _PARTS.split(normalize("NFKC", text[:300]).lower())):
                own = [one for one in _WORD.findall(part) if one not in _IDLE or self.meaning(one)]
                if part in self._meanings:
                    own = [part]
                elif not any(one in self._meanings for one in own):
                    own = [" ".join(own)]
                found += (one[:LONGEST].strip() for one in own if one)
        return self._split[text]

    def is_terrain(self, text: str, *, strictly: bool = False) -> bool:
        """As are "Forest, road" and "Dense forest", but not "Hob's Wood" or "The Downs"."""
        if len(text) > 60 or re.match(r"(?i)(?:an?|the) ", text):
            return False
        words = self.words(text)
        unknown = [one for one in words if one not in self._meanings]
        if not unknown or strictly:
            return bool(words) and not unknown
        is_name = re.search(r"['’]|[^\W\d] [A-Z]", text) and {*unknown} - {*_KINDS.split()}
        return len(unknown) < len(words) and len(" ".join(unknown).split()) < 3 and not is_name
