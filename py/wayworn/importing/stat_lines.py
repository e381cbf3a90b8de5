"""Stat lines as books print them or a referee types them, with line breaks anywhere."""

import re
from collections.abc import Iterator
from itertools import islice
from typing import NamedTuple

from wayworn.importing import classes
from wayworn.importing.names import COUNT, counted, with_a_class
from wayworn.importing.stat_fields import CORE, FREE, Label, labels_in, read_fields
from wayworn.importing.stat_titles import DRESS, Title, title_in
from wayworn.party.member import MOST_MEMBERS
from wayworn.rules.api.importing.columns import Texts
from wayworn.rules.api.importing.found import Found, Record, quoted, too_many
from wayworn.rules.api.importing.values import plain

MOST_LABELS = 30 * MOST_MEMBERS
LONGEST_BLOCK = 1500
_AND = r"(?:,? (?:and|&|plus|led by)|,) "
# Where words that follow a value on its own line may begin another creature.
_NEXT = re.compile(rf"\n|[.;] |{_AND}(?![^()\[\]]*[)\]])(?![0-9]+(?:[,;.\n]|$| and ))")
_BARE = re.compile(rf"(?i:{COUNT})(?: [^\W\d]+){{1,3}}")
_ANOTHER = re.compile(rf"{_AND}(?=(?i:{COUNT}) [^\W\d])")


class Creature(NamedTuple):
    title: Title
    labels: list[Label]

    def has(self, *keys: str) -> bool:
        return any(_core(label) in keys for label in self.labels)

    @property
    def is_whole(self) -> bool:
        """Otherwise it is a mention, as in 'Shields: AC 5 when they hide'."""
        return self.has("hd") or (self.has("ac") and self.has("hp")) or _is_counted(self.title)


def _is_counted(title: Title) -> bool:
    return bool(_BARE.fullmatch(title.words))


def _core(label: Label) -> str:
    return {"aac": "ac", "hp_after": "hp"}.get(label.key, label.key)


def has_stat_lines(text: str) -> bool:
    top = Creature(Title(0, ""), list(islice(labels_in(text[:50_000]), MOST_LABELS)))
    return top.is_whole


def read_stat_lines(text: str) -> Iterator[Found]:
    creatures = _creatures(text)
    starts = [creature.title.start for creature in creatures]
    if creatures and (lead := text[: starts[0]].strip(DRESS)):
        yield f"Text before the first stat line: {quoted(lead)}"
    for creature, end in zip(creatures, [*starts[1:], len(text)], strict=False):
        yield from _read(text, creature, end)


def _creatures(text: str) -> list[Creature]:
    labels = list(islice(labels_in(text), MOST_LABELS + 1))
    if len(labels) > MOST_LABELS:
        raise too_many()
    if not labels:
        return []
    first = labels[0].start
    found = [Creature(title_in(text, 0, first) or Title(first, ""), labels[:1])]
    for label in labels[1:]:
        current = found[-1]
        current.labels.append(label)
        if opening := _opening(text, current):
            at, title = opening
            found.append(Creature(title, current.labels[at:]))
            del current.labels[at:]
    whole: list[Creature] = []
    for creature in found:
        if creature.is_whole:
            whole.append(creature)
        elif whole and ":" not in text[creature.title.start : creature.labels[0].start]:
            # What looked like a title was a remark among the last creature's stats.
            whole[-1].labels.extend(creature.labels)
    return whole


def _opening(text: str, creature: Creature) -> tuple[int, Title] | None:
    """If its newest label is another creature's: which label that one opens with, and its title."""
    labels = creature.labels
    key, earlier = _core(labels[-1]), Creature(creature.title, labels[:-1])
    if key not in CORE or not earlier.has(*CORE):
        return None
    repeated = any(each.key == labels[-1].key for each in earlier.labels)
    for at in range(len(labels) - 1, max(0, len(labels) - 20), -1):
        before = labels[at - 1]
        start = _after_value(text, before, labels[at].start)
        if title := title_in(text, start, labels[at].start):
            gap = text[before.end : labels[at].start]
            fresh = "\n" in gap[: title.start - before.end] and not title.words[0].islower()
            another = before.key != FREE and earlier.has("hd") and _is_counted(title)
            if repeated or another or (fresh and (earlier.has("hd", "hp") or ":" in gap)):
                return at, title
        if _core(before) == key or (_core(before) in CORE and not repeated):
            break
    if repeated and not text[: labels[-1].start].rpartition("\n")[2].strip(DRESS):
        return len(labels) - 1, Title(labels[-1].start, "")
    return None


def _after_value(text: str, label: Label, end: int) -> int:
    """Where the value ends, if anything follows it before `end`."""
    if (line_end := text.find("\n", label.end, end)) >= 0 and text[line_end:end].strip(DRESS):
        # A line that stops at a comma or sign carries on below.
        wrapped = text[label.end : line_end].rstrip().endswith((",", "×", "("))
        return line_end + 1 if not wrapped or ":" in text[line_end:end] else end
    marks = [mark.end() for mark in _NEXT.finditer(text, label.end, min(end, label.end + 300))]
    marks = [mark for mark in marks if text[mark:end].strip(DRESS)]
    return (marks[-1] if label.key == FREE else marks[0]) if marks else end


def _read(text: str, creature: Creature, end: int) -> Iterator[Found]:
    def line(at: int) -> str:
        return f"Line {text.count(chr(10), 0, at) + 1}"

    title, start, last = creature.title, creature.labels[0].start, creature.labels[-1]
    rest = _after_value(text, last, end)
    block = text[start : min(_value_end(text, rest, end), start + LONGEST_BLOCK)]
    texts, notes = read_fields(block)
    texts |= _class_in(text[start : min(end, start + LONGEST_BLOCK)][: len(block) + 40])
    *others, own = _ANOTHER.split(title.words)
    yield from (_without_stats(line(title.start), words) for words in others)
    notes |= {"name": title.note} if title.note else {}
    yield from _each(Record(line(title.start), texts | _titled(own), notes))
    loose = []
    for found in re.finditer(".+", text[rest:end]):
        kinds = [words.strip(DRESS) for words in _ANOTHER.split(found[0])]
        if last.key != FREE and all(map(_BARE.fullmatch, kinds)):
            yield from (_without_stats(line(rest + found.start()), words) for words in kinds)
        elif re.search(r"[^\W\d]{4}", found[0]) and text[rest + found.start() - 1] == "\n":
            loose.append(found)
    if loose:
        more = f" and {len(loose) - 1} more" if loose[1:] else ""
        yield f"{line(rest + loose[0].start())}{more}: {quoted(loose[0][0])} is not a stat line."


def _class_in(stats: str) -> Texts:
    """'; Cleric 6;' among the figures. 'C 16' is a score, and 'Save F4' is no one's class."""
    for found in re.finditer(r"(?<=[;,])([^;,.\n]{2,40})(?=[;,.\n]|$)", stats):
        words = plain(re.sub(r"(?i)class:?", "", found[1]))
        in_full = re.search(r"[a-z]{4}|\bmu", words) and not re.match("[0-9]+ [a-z]", words)
        short = re.fullmatch(r"(?:mu|[cft])[0-9]{1,2}", words) and stats[found.start() - 1] == ";"
        if (in_full or short) and re.search("[0-9]", words) and classes.is_class(words):
            return {"class": words}
    return {}


def _value_end(text: str, rest: int, end: int) -> int:
    """Takes in a last value's figures from the line below, as in 'MV 60'' above '(20')'."""
    carried = re.match(r"[(\[][^\n]*", text[rest:end])
    return rest + (carried.end() if carried else 0)


def _without_stats(where: str, words: str) -> Record:
    return Record(where, counted(words), {"row": "No stats are given for it."})


def _each(entry: Record) -> Iterator[Record]:
    """A list of hit points makes a member of each."""
    texts = entry.texts
    listed = re.split(", ?", texts.get("hp", ""))
    if len(listed) == 1 or texts.get("count", str(len(listed))) != str(len(listed)):
        yield entry
        return
    for number, points in enumerate(listed, 1):
        name = f"{texts['name']} {number}" if texts["name"] else ""
        yield Record(entry.where, texts | {"name": name, "count": "1", "hp": points}, entry.notes)


def _titled(title: str) -> Texts:
    """'3 Goblins', 'Room 2: 3 Goblins', 'Goblin: small and sour' or 'Brenna (Fighter 3)'."""
    if texts := with_a_class(title):
        return texts
    name, *after = re.split(": | [—–] ", title)
    return next((each for each in map(counted, after) if "count" in each), counted(name))
