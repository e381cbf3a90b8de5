"""The words that referees use for lands."""

import re
from collections.abc import Sequence

WORDS = {
    "plains": "plain grass grassland meadow clear farmland field steppe savanna scrub bush heath "
    "moor tundra coast",
    "hills": "hill downs highland badlands broken crag canyon",
    "forest": "wood woodland tree fir taiga",
    "swamp": "marsh bog fen mire wetland",
    "mountains": "mountain peak volcano glacier",
    "desert": "sand dune waste barren",
    "jungle": "rainforest",
    "lake": "water",
    "sea": "ocean",
    "road": "trail track highway",
    "river": "stream",
}


def lands_in(text: str, lands: Sequence[str]) -> list[str]:
    """Those of `lands` that it names, in any case or number. A land's own name counts first."""

    def has(words: list[str]) -> bool:
        return bool(re.search(rf"\b(?:{'|'.join(map(re.escape, words))})(?:e?s)?\b", text))

    text = text[:300].lower()
    own = sorted((land for land in lands if has([land.lower()])), key=len, reverse=True)
    return own + [
        one for one in lands if one not in own and one in WORDS and has(WORDS[one].split())
    ]
