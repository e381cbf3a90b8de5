"""Old-School Essentials stat lines, which may be broken across lines anywhere."""

import re
from collections.abc import Iterator
from itertools import islice

from wayworn.importing import classes
from wayworn.importing.names import counted
from wayworn.importing.preview import Entry, Found, quoted, too_many
from wayworn.importing.rows import is_empty
from wayworn.importing.values import plain
from wayworn.party.member import MOST_MEMBERS

LONGEST_BLOCK = 1500
_GAP = r"[\s:*_]{0,8}"
_AC = re.compile(rf"\b(?:A?AC|Armou?r\sClass){_GAP}(?=[-–−\[]?[0-9]|No\shit)", re.IGNORECASE)
_DICE = re.compile(rf"\b(?:HD|Hit\sDice|HP|Hit\sPoints){_GAP}[0-9½]", re.IGNORECASE)
_HD = re.compile(rf"\bHD{_GAP}[0-9½]")
_FIELD = re.compile(
    r"\b(a?ac|armou?r class|hd|hit dice|hp(?=[ :*_]{0,8}[0-9])|hit points|mv|move(?:ment)?"
    r"|att(?:acks?)?|thac0|sv|saving throws|ml|morale|al|alignment|xp|na|number appearing|tt"
    r"|treasure type|str|int|wis|dex|con|cha)(?![a-z])[ :*_]{0,8}"
)
_KEYS = {"armour class": "ac", "armor class": "ac", "hit dice": "hd", "hit points": "hp"}
_KEYS |= {"mv": "move", "movement": "move"}
_SCORES = ("str", "int", "wis", "dex", "con", "cha")
_HEADING = re.compile(r"(?i)monster|encounter|npc|party|foes|enemies|bestiary|room|stat|list")
_DRESS = " \t>#*_-•▶:,.;—–("


def has_stat_lines(text: str) -> bool:
    return bool(_AC.search(text) and _DICE.search(text))


def read_stat_lines(text: str) -> Iterator[Found]:
    starts = _starts(text)
    names = [_name_before(text, floor, at) for floor, at in zip([0, *starts], starts, strict=False)]
    if lead := text[: names[0]].strip(_DRESS + "\n"):
        yield f"Text before the first stat line: {quoted(lead)}"
    for begin, start, end in zip(names, starts, [*names[1:], len(text)], strict=True):
        line = text.count("\n", 0, begin) + 1
        block = text[start : min(end, start + LONGEST_BLOCK)]
        if others := list(_HD.finditer(block))[1:]:  # what follows is some other creature's
            block = block[: others[0].start()]
        yield from _entries(f"Line {line}", text[begin:start], block)
        yield from _left_over(text, start, end)


def _starts(text: str) -> list[int]:
    """Each AC begins a creature, unless it is a mention with no hit dice or points after it."""
    found = [each.start() for each in islice(_AC.finditer(text), 5 * MOST_MEMBERS + 1)]
    if len(found) > 5 * MOST_MEMBERS:
        raise too_many()
    found = [_dice_before(text, at) for at in found]
    ends = [*found[1:], len(text)]
    return [
        at
        for at, end in zip(found, ends, strict=True)
        if _DICE.search(text, at, min(end, at + 300))
    ] or found[:1]


def _dice_before(text: str, at: int) -> int:
    """Some books put the hit dice first: 'Orc: HD 1, AC 6'."""
    begin = max(at - 100, text.rfind("\n", max(0, at - 100), at) + 1)
    dice = _DICE.search(text, begin, at)
    first = (
        dice and not _AC.search(text, begin, at) and not re.search(r":|\. ", text[dice.end() : at])
    )
    return dice.start() if dice and first else at


def _name_before(text: str, floor: int, at: int) -> int:
    """Where the name begins: on the AC's line, or on the last line above that has words."""
    floor = max(floor, at - 400)
    end = floor + len(text[floor:at].rstrip(_DRESS + "\n"))
    begin = max(floor, text.rfind("\n", floor, end) + 1)
    if begin == floor and (_AC.match(text, floor) or _DICE.match(text, floor)):
        # It shares a line with the last creature, whose stats end at a full stop or semicolon.
        stop = max(text.rfind(mark, floor, end) for mark in (". ", "; "))
        return stop + 2 if stop >= 0 else at
    if _has_stats(text[begin:end]):
        return at
    above = max(floor, text.rfind("\n", floor, max(floor, begin - 1)) + 1)
    upper, own = text[above:begin].strip(), text[begin:end].strip()
    described = own.count(" ") > 5 and "\n" in text[end:at] and not upper.endswith(".")
    wrapped = _is_half_a_name(upper, text[floor:above]) and ":" in text[end:at]
    return above if upper and not _has_stats(upper) and (described or wrapped) else begin


def _is_half_a_name(line: str, before: str) -> bool:
    """'3' or 'Giant' above 'Rats:', unless it is a heading or the end of the last stats."""
    if _HEADING.search(line) or re.search(r"(?:[,:(×]|\b[A-Z]{2}|THAC0|Att)$", before.rstrip()):
        return False
    return bool(
        re.fullmatch(
            r"[0-9]{1,3}(?: ?[x×])?|(?:[0-9]{1,3}(?: ?[x×])? )?[A-Z][a-z]+,?(?: [A-Za-z]+)?", line
        )
    )


def _has_stats(line: str) -> bool:
    return bool(re.search(r"\b(?:AC|HD|MV|ML|XP|THAC0|TT|SV|AL|NA)\b|hp\)", line))


def _left_over(text: str, start: int, end: int) -> Iterator[str]:
    """Lines after the stats may be special abilities, or a creature written some other way."""
    lines = text[start:end].split("\n")
    dice = [n for n, line in enumerate(lines) if _HD.search(line)]
    loose = [
        n
        for n, line in enumerate(lines[1:], 1)
        if n in dice[1:]
        or (re.search(r"[^\W\d]{4}", line) and not _FIELD.search(plain(line[:300])))
    ]
    if loose:
        number = text.count("\n", 0, start) + 1 + loose[0]
        more = f" and {len(loose) - 1} more" if loose[1:] else ""
        yield f"Line {number}{more}: {quoted(lines[loose[0]])} is not a stat line with an AC."


def _entries(where: str, title: str, block: str) -> Iterator[Entry]:
    lines = [line.strip(_DRESS) for line in title.split("\n") if line.strip(_DRESS)]
    if lines[1:] and lines[-1].count(" ") > 5:
        lines.pop()  # a description between the name and the stats
    texts = _titled(" ".join(lines).replace("*", "")) | _fields(plain(block))
    notes = {"name": "Joined from two lines."} if lines[1:] and not lines[0][0].isdigit() else {}
    each = re.split(", ?", texts.get("hp", ""))
    if len(each) > 1 and texts.get("count", str(len(each))) == str(len(each)):
        for number, points in enumerate(each, 1):
            name = f"{texts['name']} {number}" if texts["name"] else ""
            yield Entry(where, texts | {"name": name, "count": "1", "hp": points}, notes)
    else:
        yield Entry(where, texts, notes)


def _titled(title: str) -> dict[str, str]:
    """'3 Goblins', or a named character: 'Brenna (Fighter 3)'."""
    found = re.fullmatch(r"([^(,:]+)[(,:]([^()]*[0-9][^()]*)\)?", title)
    if found and classes.is_class(plain(found[2])):
        return counted(found[1].strip()) | {"class": found[2].strip()}
    return counted(title)


def _fields(block: str) -> dict[str, str]:
    parts = _FIELD.split(block)
    fields: dict[str, str] = {}
    for label, value in zip(parts[1::2], parts[2::2], strict=True):
        if not is_empty(value):
            fields.setdefault(_KEYS.get(label, label), value[:100].strip())
    texts: dict[str, str] = {
        key: _first(fields[key]) for key in ("ac", "hd", "move") if key in fields
    }
    texts |= {
        key: _first(fields[key]).split(" ")[0]
        for key in _SCORES
        if fields.get(key, "")[:1].isdigit()
    }
    if "aac" in fields:
        texts.setdefault("ac", f"[{_first(fields['aac'])}]")
    dice, _, bracket = fields.get("hd", "").partition("(")
    if "hd" in fields:
        texts["hd"] = re.split(" (?!to |or |hp)[a-z]", _first(dice).replace("\\", ""))[0]
    if "hp" not in fields and re.fullmatch(r"[1-4] ?hp\**", texts.get("hd", "")):
        bracket = texts["hd"]
    listed = r"[0-9]+(?:(?:, ?|/|d|-|\+)[0-9]+(?![0-9]| ?x))*"
    if points := re.match(listed, fields.get("hp", bracket).strip()):
        texts["hp"] = points[0]
    return texts


def _first(value: str) -> str:
    """A value ends at punctuation, or where a bracket or rate is followed by other words."""
    value = re.split(r"[,;|•▶]|\.(?![0-9])| [-*>]+(?: |$)(?![0-9])", value)[0].strip(" _")
    return value.removesuffix(")") if value.count(")") > value.count("(") else value
