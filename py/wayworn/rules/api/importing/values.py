"""Reads one cell, however it is written. Each reader's own spelling reads back unchanged."""

import re
import unicodedata
from collections.abc import Callable
from typing import Any, NamedTuple

from wayworn.party.people import Monster, Scores, read_strength
from wayworn.rules.api.importing import dates

LONGEST_VALUE = 100  # so that no pattern ever meets a long text
# Left by copying from a chat, a page, a terminal, a PDF or a workbook, and never meant.
_INVISIBLE = re.compile(
    "\x1b\\[[0-9;]{0,20}m|_x000D_|[\x00-\x08\x0e-\x1f\x7f\u00ad\u200b\u2060\ufeff"
    "\u061c\u200e\u200f\u202a-\u202e\u2066-\u2069]"  # direction marks
)
_NOTHING = frozenset({"", "-", "--", "?", "n/a", "na", "#n/a", "null"})
_TYPESET = str.maketrans("\u2010\u2013\u2014\u2212’‘′´`“”\u2044×", "----'''''\"\"/x")  # noqa: RUF001


class Reading(NamedTuple):
    value: Any
    text: str
    note: str = ""


Reader = Callable[[str], Reading]  # takes `plain` text; a ValueError says what to write


def visible(text: str) -> str:
    """With one kind of space and one kind of line break."""
    return "\n".join(_INVISIBLE.sub("", text).replace("\u00a0", " ").splitlines())


def plain(text: str) -> str:
    """Lower case, single spaces, and the keyboard's dashes and quotes."""
    text = unicodedata.normalize("NFKC", text.translate(_TYPESET)).translate(_TYPESET)
    return " ".join(text.lower().replace("''", '"').split()).removeprefix("'")


def is_empty(text: str) -> bool:
    return plain(text[:LONGEST_VALUE]) in _NOTHING


def whole(least: int, most: int) -> Reader:
    def read(text: str) -> Reading:
        # 14, 14.0, 3rd, or a score with its modifier: 14 (+1)
        found = re.fullmatch(r"\+?([0-9]+)(?:[.,]00?|st|nd|rd|th| ?\((?:[+-][0-9]|0)\))?", text)
        if not found or not least <= int(found[1]) <= most:
            advice = f"Write a whole number from {least} to {most}."
            raise ValueError(dates.ADVICE if dates.undated(text) else advice)
        return Reading(int(found[1]), str(int(found[1])))

    return read


def strength(text: str) -> Reading:
    note = ""
    if pair := dates.undated(text):
        if pair[1] != 18:
            raise ValueError(dates.ADVICE)
        text, note = f"18/{pair[0]}", dates.undone(text)
    elif re.fullmatch(r"0[.,][0-9]{4,}", text):
        share = float(text.replace(",", "."))
        if share and abs(18 / share - round(18 / share)) < 0.05:
            text, note = f"18/{round(18 / share)}", "The spreadsheet divided 18 by the percentile."
    text = re.sub(r"[.,]00?$| ?\([+-][0-9]\)$|%", "", text) if text[:3] != "18." else _dotted(text)
    score, percentile = read_strength(text)
    written = Scores(strength=score, exceptional=percentile).written_strength
    return Reading((score, percentile), written, note)


def _dotted(text: str) -> str:
    if text != "18.0":
        raise ValueError("Write 18 alone, or with its percentile as 18/76 or 18/00.")
    return "18"


def points(most: int, least_left: int) -> Reader:
    """Hit points or Endurance, as (current, maximum)."""

    def read(text: str) -> Reading:
        note = ""
        if pair := dates.undated(text):
            if dates.may_be_a_month(text):
                raise ValueError(dates.ADVICE)
            text, note = f"{pair[0]}/{pair[1]}", dates.undone(text)
        bare = re.sub(r"[.,]00?(?![0-9])|hp| ", "", text)
        found = re.fullmatch(r"(?:(-?[0-9]+)(?:/|of))?([0-9]+)", bare)
        if not found or re.search("[0-9] [0-9]", text) or not 1 <= int(found[2]) <= most:
            raise ValueError(f"Write a maximum from 1 to {most}, or current/maximum such as 12/20.")
        now, full = int(found[1] or found[2]), int(found[2])
        if not least_left <= now <= full:
            raise ValueError(f"The current figure comes first, from {least_left} to the maximum.")
        return Reading((now, full), str(full) if now == full else f"{now}/{full}", note)

    return read


def armour_class(text: str) -> Reading:
    found = re.fullmatch(r"(-?[0-9]{1,2})?(?:[.,]00?)? ?(?:[\[(]([0-9]{1,2})[\])])?(.*)", text)
    assert found
    rest = found[3].strip()
    if not (found[1] or found[2]) or (rest and not re.match(r"[(/]|or |in |with", rest)):
        advice = "Write an armour class such as 6, 6 [13], or [13] if it is ascending."
        raise ValueError(dates.ADVICE if dates.undated(text) else advice)
    if dates.undated(text):
        raise ValueError(dates.ADVICE)
    ac = int(found[1]) if found[1] else 19 - int(found[2])
    note = f"The first of “{text}” is used." if rest else ""
    if not found[1]:
        note = f"Ascending AC {found[2]} is {ac} counting down."
    elif ac > 10 and found[2] and ac + int(found[2]) in (19, 20):
        ac, note = int(found[2]), f"In “{text}”, the ascending AC was taken to be first."
    elif ac > 10:
        note = f"AC counts down here. If {ac} is ascending, write [{ac}]."
    if not -20 <= ac <= 30:
        raise ValueError("Write an armour class from -20 to 30.")
    return Reading(ac, str(ac), note)


def movement(text: str) -> Reading:
    """As the figure in brackets of 120' (40'), which is also AD&D's 12 inches (P1)."""
    marked = re.sub(r" ?(?:feet|ft\.?)", "'", re.sub(r"[.,]00?(?![0-9])", "", text))
    found = re.fullmatch(
        r"([0-9]{1,4}) ?(['\"]?)(?: ?\( ?([0-9]{1,3}) ?'? ?\))?( ?/.*| [a-z(].*)?", marked
    )
    if not found or re.match(r" (?:m|km|mi|miles?|met\w+|yds?|yards?|sq\w*)\b", found[4] or ""):
        raise ValueError("Write a rate such as 120' (40'), 40' or 12\".")
    figure, mark, note = int(found[1]), found[2], ""
    if found[3]:
        feet = int(found[3])
        if abs(figure - 3 * feet) > 2:
            note = f"In “{text}”, the figure in brackets is used."
    elif mark == '"':
        feet = round(figure * 10 / 3)
    elif not mark and figure < 30 and figure % 3 == 0:
        feet, note = figure * 10 // 3, f"{figure} was taken as AD&D inches."
    elif figure >= 60:
        feet, note = round(figure / 3), f"{figure} was taken as feet a turn."
    else:
        feet, note = figure, f"{figure} was taken as feet a round."
    if feet > 999:
        raise ValueError("The fastest rate is 999' a round.")
    if found[4]:
        note = f"{note} The first rate of “{text}” is used.".strip()
    return Reading(feet, f"{feet * 3}' ({feet}')", note)


def hit_dice(text: str) -> Reading:
    note = ""
    if pair := dates.undated(text):
        if pair[0] != pair[1]:  # 2 January was 1/2 or 2-1
            raise ValueError(dates.ADVICE)
        text, note = f"{pair[0]}-{pair[1]}", dates.undone(text)
    elif re.fullmatch(r"[1-4] ?hp\**|1/[48]\**", text):
        text, note = "1/2", f"“{text}” counts as half a hit die."
    text = re.sub(r"[.,]00?$|d8", "", re.sub(r"^0?[.,]50?$", "1/2", text))
    try:
        dice = Monster(hit_dice=text).hit_dice
    except ValueError:
        dice = ""
    if not dice or re.search("[0-9] [0-9]", text):
        raise ValueError("Write hit dice such as 2, 1-1, 3+1 or 1/2.")
    return Reading(dice, dice, note)


def dice_and_bonus(dice: str) -> tuple[float, int]:
    number, bonus, *_ = [*re.split(r"(?=[+-])", dice.rstrip("*")), "0"]
    return 0.5 if number == "1/2" else int(number), int(bonus)


def yes_or_no(text: str) -> Reading:
    if text in ("yes", "y", "true", "1", "x", "✓", "✔", "wounded"):
        return Reading(True, "yes")
    if text in ("no", "n", "false", "0"):
        return Reading(False, "no")
    raise ValueError("Write yes or no.")


def encumbrance(text: str) -> Reading:
    for band, words in (
        ("none", ("none", "no", "false", "unencumbered")),
        ("encumbered", ("encumbered", "yes", "true")),
        ("severe", ("severe", "severely", "severely encumbered")),
    ):
        if text in words:
            return Reading(band, band)
    raise ValueError("Write none, encumbered or severe.")


def burden(text: str) -> Reading:
    """What an animal carries: a band, or a weight in gp."""
    if text in ("none", "normal", "heavy", "overloaded"):
        return Reading({"load": text}, text)
    # A weight is whole, so three digits after a mark are thousands.
    found = re.fullmatch(
        r"([0-9]+|[1-9][0-9]{0,2}(?:[,. '][0-9]{3})+)(?:[.,]00?)? ?(gp|cn|coins|lbs?)?", text
    )
    if found:
        gold = int(re.sub("[^0-9]", "", found[1])) * (10 if "lb" in text else 1)
        if gold <= 1_000_000:
            note = "" if found[2] or not gold else f"{gold} was taken as gp, ten to the pound."
            return Reading({"weight": gold}, f"{gold} gp", note)
    raise ValueError("Write none, normal, heavy or overloaded, or a weight such as 2500 gp.")
