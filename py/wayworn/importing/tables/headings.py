"""What the words above a table, or one of its columns, say of it."""

import re
from collections.abc import Iterable
from typing import get_args

from wayworn.importing.land_words import lands_in
from wayworn.importing.seasons import seasons_in
from wayworn.importing.tables.notation import dice_named, without_dice
from wayworn.world.lands import LANDS
from wayworn.world.weather import Effect

EFFECTS: tuple[Effect, ...] = get_args(Effect)
_REGIONS = (
    "Forest|Woods|Marsh|Swamp|Hills|Mountains|Plains|Desert|Jungle|Moors?|Downs|Wild(?:s|erness)"
)
_OF_ROLLS = "roll rolls rolled die dice range d total on a"
_OF_ENTRIES = (
    "met encounter encounters encountered result results what is monster monsters creature "
    "creatures name entry event events weather outcome type table random wandering the who foe "
    "npc condition conditions"
)
_OF_COUNTS = (
    r"no|nr|n|#|num|number|qty|quantity|count|amount|how many|na|(?:no |number |# ?)?app\w*"
)
_OF_WEIGHTS = r"(?:weight|chance|odds|freq|prob|percent|likelihood)\w*(?: %)?|%(?: chance)?"
_OF_NOTES = (
    r".*\b(?:notes?|desc\w*|details?|effects?|activity|doing|stats?|hd|ac|hp|cr|xp|page|pg|source|"
    r"book|comments?|remarks?|reaction|behaviou?r|treasure|tags?)\b.*"
)


def _words(heading: str) -> list[str]:
    return re.findall(r"[^\W\d_]+|[#%]", without_dice(heading[:200]).lower())


def is_of_rolls(heading: str) -> bool:
    words = _words(heading)
    return bool(dice_named(heading) or words) and set(words) <= set(_OF_ROLLS.split())


def is_of_entries(heading: str) -> bool:
    """It says only that entries follow, and so is no table's name."""
    return bool(words := _words(heading)) and set(words) <= set(_OF_ENTRIES.split())


def is_plain(heading: str) -> bool:
    """As "d66 Met" is, and "1d4 wolves" is not."""
    known = {*_OF_ROLLS.split(), *_OF_ENTRIES.split()}
    return bool(dice_named(heading) or _words(heading)) and set(_words(heading)) <= known


def is_of_counts(heading: str) -> bool:
    return bool(re.fullmatch(_OF_COUNTS, " ".join(_words(heading))))


def is_of_weights(heading: str) -> bool:
    return bool(re.fullmatch(_OF_WEIGHTS, " ".join(_words(heading))))


def is_of_notes(heading: str) -> bool:
    return bool(re.fullmatch(_OF_NOTES, " ".join(_words(heading))))


def is_night(heading: str) -> bool | None:
    """None if it names neither day nor night, or both."""
    words = set(_words(heading))
    day, night = words & {"day", "daytime", "daylight"}, words & {"night", "nighttime", "nocturnal"}
    return bool(night) if bool(day) != bool(night) else None


def is_a_place_or_time(heading: str) -> bool:
    lands = lands_in(heading, [land.name for land in LANDS])
    return bool(lands or seasons_in(heading)) or is_night(heading) is not None


def is_a_header(cells: Iterable[str]) -> bool:
    kinds = (is_plain, is_of_counts, is_of_weights)
    filled = [cell for cell in cells if cell]
    named = [cell for cell in filled if len(_words(cell)) < 3 and is_a_place_or_time(cell)]
    return any(kind(cell) for cell in filled for kind in kinds) or len(named) >= max(
        2, len(filled) - 1
    )


def says_to_roll(text: str) -> bool:
    return bool(re.search(r"(?i)(?<!\()\broll\b", text) and dice_named(text))


def is_a_title(text: str) -> bool:
    """Of a line that might otherwise be the first entry of a plain list."""
    about = re.search(r"(?i)\b(?:encounters|table|wandering monsters|weather)\b", text)
    rolled = re.match(r"(?i)roll\b", text) and says_to_roll(text)
    short = len(text) < 60 and not text.endswith(".")
    region = re.fullmatch(rf"(?:[A-Z][\w'’]* ){{0,2}}(?:{_REGIONS})", text)
    return bool(text.endswith(":") or is_plain(text) or rolled or region or (about and short))


def names_the_dice(text: str) -> bool:
    """As "d8 Swamp" and "Swamp (d8)" do, where "Check d6 each day" only mentions some."""
    of_a_check = re.search(r"(?i)\b(?:each|every|per|check|chance|on a|in [0-9]|a day)\b", text)
    return is_plain(text) or (len(text) < 60 and len(_words(text)) < 5 and not of_a_check)


def effects_in(text: str) -> tuple[list[Effect], str]:
    """The weather's effects among the items of a list, and its other items."""
    effects: list[Effect] = []
    others = []
    for item in re.split(r"[,;]", text):
        words = [
            word
            for word in re.split(r"[\s/+&.()]+", item.lower())
            if word not in ("", "and", "none")
        ]
        if set(words) <= set(EFFECTS):
            effects += [effect for word in words for effect in EFFECTS if effect == word]
        else:
            others.append(item.strip())
    return [*dict.fromkeys(effects)], ", ".join(others) if effects or not others else text.strip()
