"""The seasons that some words name."""

import re

from wayworn.world.calendar import SEASONS, Season

SEASON = r"\b(?:spring|summer|autumn|fall|winter)\b"


def seasons_in(text: str) -> list[Season]:
    words = [word.replace("fall", "autumn") for word in re.findall(SEASON, text[:300].lower())]
    return [season for word in dict.fromkeys(words) for season in SEASONS if season == word]
