"""Finds a creature's name among the words that come before its stats."""

import re
from typing import NamedTuple

from wayworn.importing.names import counted
from wayworn.rules.api.importing.found import quoted

DRESS = " \t\n>#*_-•▶:,.;—–(|"
_HEADING = re.compile(r"(?i)monster|encounter|npc|party|foes|enemies|bestiary|room|stat|list")
_LINE_OR_SENTENCE = re.compile(
    r"(?:[^\n.!?]|[.!?](?! )|(?:(?<=\b[A-Z])|(?<=\b[MDS][rt])|(?<=\b[CS][agp][pt]))\.)+[.!?]?"
)
_SMALL_WORDS = {"of", "the", "and", "de", "von", "van"}


class Title(NamedTuple):
    start: int
    words: str
    note: str = ""


def title_in(text: str, start: int, end: int) -> Title | None:
    """The last line or sentence, unless that describes one above it or is half of a name."""
    pieces = [
        found
        for found in _LINE_OR_SENTENCE.finditer(text, start, end)
        if found[0].strip(DRESS) and found.end() > end - 1500
    ]
    if not pieces or not re.search(r"[^\W\d_]{2}", pieces[-1][0]):
        return None
    last = pieces[-1]
    own = _bare(last[0])
    beside_stats = "\n" not in text[last.end() : end] and not last[0].rstrip().endswith(".")
    if ":" in last[0] and pieces[1:] and _is_half_a_name(pieces[-2], last):
        upper = _bare(pieces[-2][0])
        note = "" if upper[0].isdigit() else "Joined from two lines."
        return Title(pieces[-2].start(), f"{upper} {own}", note)
    if not beside_stats and (last[0].endswith(".") or not _is_name(last[0])):
        for piece in pieces[-2:-8:-1]:
            if _HEADING.search(piece[0]) and not _is_sentence(piece[0]):
                break
            if _is_name(piece[0]) or _is_plainer(piece, last):
                note = "" if _is_sentence(last[0]) else f"{quoted(own)} was taken to describe it."
                return Title(piece.start(), _bare(piece[0]), note)
    return Title(last.start(), own)


def _bare(piece: str) -> str:
    return piece.replace("*", "").strip(DRESS)


def _is_sentence(piece: str) -> bool:
    return piece.rstrip(" *_").endswith((".", "!", "?")) or _bare(piece).count(" ") > 4


def _is_name(piece: str) -> bool:
    """Beyond doubt: counted, set as a heading, or with every word a capital."""
    name = re.split(r"[(:]| [—–-] ", _bare(piece))[0]
    words = [word for word in name.split() if word not in _SMALL_WORDS]
    if not 0 < len(words) < 6:
        return False
    headed = piece.lstrip("> ").startswith(("#", "**")) or piece.rstrip().endswith(":")
    return headed or "count" in counted(name) or not any(word[0].islower() for word in words)


def _is_plainer(upper: re.Match[str], lower: re.Match[str]) -> bool:
    """'Giant rat' above a sentence, or just above 'Filthy little things'."""
    if _is_sentence(upper[0]):
        return False
    shorter = upper[0].count(" ") <= lower[0].count(" ") and upper.end() + 1 == lower.start()
    return shorter or _is_sentence(lower[0])


def _is_half_a_name(upper: re.Match[str], lower: re.Match[str]) -> bool:
    """'3' or 'Giant' on the line just above 'Rats:', unless it is a heading."""
    count = r"[0-9]{1,3}(?: ?[x×])?"
    half = rf"{count}|(?:{count} )?[A-Z][a-z]+,?(?: [A-Za-z]+)?"
    adjacent = upper.end() + 1 == lower.start() and not lower[0].lstrip()[0].isdigit()
    return adjacent and bool(re.fullmatch(half, upper[0].strip())) and not _HEADING.search(upper[0])
