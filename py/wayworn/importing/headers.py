"""What a spreadsheet's headings mean."""

import re
from functools import cache, lru_cache

from wayworn import registry
from wayworn.importing import layouts
from wayworn.importing.preview import Rules
from wayworn.rules.api.importing.columns import CURRENT, MAXIMUM, Texts
from wayworn.rules.api.importing.values import is_empty, plain

THING = "thing"  # heads a list of something other than members
PROPERTY = "property"  # of such a thing
PLAYER = "player"  # stands in for the name, if nothing better does
_NOT_COLUMNS = {
    PLAYER: "player playername who",
    "race": "race type kind",  # read only if it names a species
    THING: "item items gear equipment inventory spell spells spellname itemname weapon weapons "
    "treasure loot supplies date session",
    PROPERTY: "price range duration school components castingtime",
}
_UNITS = r"\((?:ft|feet|in|inches|gp|cn|coins|score)\.?\)|\bscore\b"
_HALVES = {*CURRENT, *MAXIMUM}


def _keys() -> dict[str, list[str]]:
    return _keys_for(tuple(registry.RULE_SETS))


@cache
def _keys_for(registered: Rules) -> dict[str, list[str]]:
    """By heading. A key with a dot is one part of a cell."""
    spellings = list(_NOT_COLUMNS.items())
    for key, column in layouts.every_column():
        parts = column.parts.headings if column.parts else {}
        spellings += [(key, column.headings), *((f"{key}.{n}", it) for n, it in parts.items())]
    keys: dict[str, list[str]] = {}
    for key, headings in spellings:
        for heading in headings.split():
            keys.setdefault(heading, [])
            keys[heading] += [key] * (key not in keys[heading])
    return keys


@lru_cache(1000)
def _bare(heading: str) -> str:
    return re.sub(r"[\W_](?<!%)", "", re.sub(_UNITS, "", plain(heading[:60])))


def meaning(heading: str) -> str | None:
    """In any game."""
    return _keys().get(_bare(heading), [None])[0]


def key_under(rules: Rules, heading: str) -> str | None:
    """The key that these rules read a column by, if any member could use it."""
    keys = _keys().get(_bare(heading), [])
    return next((key for key in keys if key.partition(".")[0] in layouts.usable(rules)), None)


def is_half(heading: str) -> bool:
    """'Max' or 'Current' alone, which needs a neighbour to say of what."""
    return _bare(heading) in _HALVES


def completed(header: list[str]) -> list[str]:
    """'HP, Max' as 'HP, Max HP'."""

    def complete(at: int) -> str:
        for neighbours in (header[max(0, at - 2) : at][::-1], header[at + 1 : at + 3]):
            nearest = next((each for each in neighbours if not is_half(each)), "")
            owner = (meaning(nearest) or "").partition(".")[0]
            if owner and meaning(f"{header[at]} {owner}"):
                return f"{header[at]} {owner}"
        return header[at]

    return [complete(at) if is_half(heading) else heading for at, heading in enumerate(header)]


def merged(texts: Texts) -> Texts:
    """Joins the columns that make up one cell."""
    given = {key: text for key, text in texts.items() if not is_empty(text)}
    cells = {key: text for key, text in given.items() if "." not in key}
    for key, column in layouts.every_column():
        if column.parts:
            names = {"": key} | {part: f"{key}.{part}" for part in column.parts.headings}
            parts = {part: given[name] for part, name in names.items() if name in given}
            if parts and (text := column.parts.join(parts)):
                cells[key] = text
    return cells
