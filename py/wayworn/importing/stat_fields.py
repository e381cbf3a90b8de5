"""The labels in a stat line, and the value after each."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from wayworn.rules.api.importing.columns import Texts
from wayworn.rules.api.importing.values import plain

CORE = ("ac", "hd", "hp")
FREE = "free"  # a label whose value is words that no rule reads
_GAP = r"[\s:=*_|]{0,8}"
_SCORES = {
    "str": "strength|str|st|s", "int": "intelligence|int|in|i", "wis": "wisdom|wis|wi|ws|w",
    "dex": "dexterity|dex|dx|de|d", "con": "constitution|con|co|cn|c",
    "com": "comeliness|com|cm", "cha": "charisma|cha|chr|ch",
}  # fmt: skip
_SCORE = f"(?:{'|'.join(_SCORES.values())})(?![a-z])"
# Not 1-8 or 1d8, since D is also damage.
_FIGURE = r"[0-9]{1,2}(?:[/(:][0-9]{1,3}%?\)?)?(?![0-9]|[-–d][0-9])(?:\s?\([-+–−]?[0-9]\))?"
_BETWEEN = r"[\s,;|*_]{0,12}"
_PATTERNS = {
    # One letter means a score only in a run of them.
    "scores": rf"(?:{_SCORE}{_GAP}{_FIGURE}{_BETWEEN}){{2,7}}{_SCORE}{_GAP}{_FIGURE}",
    "score_table": rf"(?:{_SCORE}{_BETWEEN}){{3,7}}[-\s:|*_]{{0,200}}"
    rf"(?:{_FIGURE}{_BETWEEN}){{0,6}}{_FIGURE}",
    "hp_after": r"(?<=[,;(])\s?[0-9]{1,4}\s?hp\b",
    "ac": rf"(?:AC|Armou?r\sClass){_GAP}(?=[-–−\[]?[0-9]|No\shit)",
    "aac": rf"AAC{_GAP}(?=[0-9])",
    "hd": rf"(?:HD|Hit\sDice){_GAP}(?=[0-9½])",
    "hp": rf"(?:HP|Hit\sPoints){_GAP}(?=[0-9])",
    "move": rf"(?:MV|Move(?:ment)?|Speed){_GAP}(?=[0-9])",
    **{
        key: rf"(?:{'|'.join(word for word in words.split('|') if word[2:])}){_GAP}(?=[0-9])"
        for key, words in _SCORES.items()
    },
    "figure": rf"(?:ML|Morale|XP|THAC0){_GAP}(?=[0-9])",
    FREE: rf"(?:Att(?:acks?)?|Atk|Dmg|Damage|Save|Number\sAppearing){_GAP}(?=[0-9])"
    r"|(?-i:(?:Att|AT|Dmg|SV|Saving\sThrows|AL|Alignment|NA|TT|Treasure\sType|SA|SD|MR|SZ)"
    rf"(?![A-Za-z]){_GAP})",
}
_LABEL = re.compile(
    "(?<![a-z0-9])(?:" + "|".join(f"(?P<{key}>{text})" for key, text in _PATTERNS.items()) + ")",
    re.IGNORECASE,
)


class Label(NamedTuple):
    key: str
    start: int
    end: int  # where its value starts, unless the label takes that in


def labels_in(text: str) -> Iterator[Label]:
    return (Label(found.lastgroup or "", *found.span()) for found in _LABEL.finditer(text))


def read_fields(block: str) -> tuple[Texts, Texts]:
    """The cells of one creature, and notes on them. The first of any two values is used."""
    labels = list(labels_in(block))
    texts: Texts = {}
    notes: Texts = {}
    for label, end in zip(labels, [*(each.start for each in labels[1:]), len(block)], strict=True):
        own, value = plain(block[label.start : label.end]), plain(block[label.end : end][:100])
        try:
            cells = _cells(label.key, own, value)
        except ValueError:
            cells, notes["row"] = {}, "The scores do not match their headings, so none is read."
        for key, text in cells.items():
            if texts.setdefault(key, text) != text and key == label.key:
                notes[key] = f"{key.upper()} is also given as {text}. The first is used."
    if "aac" in texts:
        texts.setdefault("ac", f"[{texts.pop('aac')}]")
    return texts, notes


def _cells(key: str, label: str, value: str) -> Texts:
    if key in ("scores", "score_table"):
        headings = [_score(word) for word in re.findall("[a-z]+", label)]
        return dict(zip(headings, re.findall(_FIGURE, label), strict=True))
    if key in _SCORES:
        return {key: _first(value).split(" ")[0]}
    if key in ("hp", "hp_after"):
        return _hit_points(value if key == "hp" else label)
    if key == "hd":
        dice, _, bracket = value.partition("(")
        dice = re.split(" (?!to |or |hp)[a-z]", _first(dice).replace("\\", ""))[0]
        in_points = re.fullmatch(r"[1-4] ?hp\**", dice)
        return {"hd": dice} | _hit_points(dice if in_points else bracket)
    return {key: _first(value)} if key in ("ac", "aac", "move") else {}


def _score(word: str) -> str:
    return next(key for key, words in _SCORES.items() if word in words.split("|"))


def _hit_points(text: str) -> Texts:
    text = re.sub(r"(?<=[0-9]),? (?:and|&) (?=[0-9]+(?![0-9]| ?(?!hp|resp)[a-z]))", ", ", text)
    listed = re.match(r"[0-9]+(?:(?:, ?|/|d|-|\+)[0-9]+(?![0-9]| ?x))*", text.strip())
    return {"hp": listed[0]} if listed else {}


def _first(value: str) -> str:
    """A value ends at punctuation, or where a bracket or rate is followed by other words."""
    ends = r"[,;|•▶#&]|\.(?![0-9])| [-*>]+(?: |$)(?![0-9])| (?:and|plus|each)\b"
    value = re.split(ends, value)[0].strip(" _(")
    return value.removesuffix(")") if value.count(")") > value.count("(") else value
