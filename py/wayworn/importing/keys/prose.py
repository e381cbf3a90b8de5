"""A hex that is a heading, a list item or a paragraph, with whatever is written under it."""

import re
from collections import Counter
from itertools import pairwise

from wayworn.importing.grids import Line
from wayworn.importing.keys.found import Found, role_of
from wayworn.importing.keys.labels import leading_label, whole_label
from wayworn.importing.keys.words import FEATURES
from wayworn.world.hexes import Hex, Labelled

MOST_PIECES = 8  # of a hex's first line, before its notes
_FIELD = re.compile(r"([^:|]{3,20})(?:::?| \|) *(.+)")
_PIECE = re.compile(
    r"[-–—:.,;|)\]\s]*+(?:[(\[]([^()\[\]]*)[)\]]|[\"“]([^\"”]*)[\"”]"
    r"|(.+?)(?= [-–] |[—:;|(\[]| [\"“]|(?<!\bSt)(?<!\bMt)\.(?: |$)|$))"
)
_SMALL = {"of", "the", "and", "in", "on", "at", "by", "de"}


class Openers:
    """Tells a hex's label from a year or a sum, by how most of the key's hexes begin."""

    def __init__(self) -> None:
        self._labels: dict[str, Labelled] = {}
        self._styles = Counter[tuple[bool, bool, str]]()
        self._kinds = Counter[tuple[bool, str, str]]()
        self._levels, self._rows = Counter[int](), 0

    def see(self, line: Line) -> None:
        if line.kind == "row":
            for cell in filter(whole_label, line.cells[:2]):
                led = leading_label(cell)
                self._rows += led[1] if led else 1
        elif line.kind in ("heading", "item", "text") and (led := leading_label(line.text)):
            label, sure = led
            style = label.labels.letters, label.labels.between
            self._labels[line.where] = label
            self._styles[sure, *style] += 3 if line.kind == "heading" else 1
            self._kinds[*style, line.kind] += 1
            self._levels[line.level] += line.kind == "heading"

    def label(self, line: Line) -> Labelled | None:
        if not (label := self._labels.get(line.where)):
            return None
        best = max(self._styles, key=lambda one: self._styles[one] * (9 if one[0] else 1))
        if best[1:] != (label.labels.letters, label.labels.between):
            return None
        headings, items, texts = (self._kinds[*best[1:], k] for k in ("heading", "item", "text"))
        if line.kind == "heading":
            others = headings + items + texts + self._rows - 1
            return None if line.level == 1 == self._levels[1] and others > 1 else label
        is_usual = texts > max(items, headings, self._rows)
        return label if line.kind == "item" or line.bold or is_usual else None


def is_under(line: Line, head: Line, *, labelled: bool) -> bool:
    if head.kind == "heading":
        return line.kind != "heading" or (line.level > head.level and not labelled)
    if head.kind == "item":
        within = line.level > head.level or (line.level == head.level and line.kind != "item")
        return within and line.kind != "heading" and not (labelled and line.kind == "item")
    return line.kind != "heading" and not labelled


def read_hex(found: Found, label: Labelled, head: Line, body: list[Line]) -> None:
    at, paragraphs, joins = found.add(label), [list[str]()], head.kind != "heading"
    before = len(found.places[at].words)
    is_terrain = found.vocabulary.is_terrain
    for above, line in pairwise((head, *body)):
        text = " | ".join(line.cells)
        if line.kind == "heading" and role_of(text) == "terrain":
            continue
        if (above is head and is_terrain(text, strictly=True)) or (
            above is not head and above.kind == "heading" and role_of(above.text) == "terrain"
        ):
            text = found.take(at, "terrain", text)
        elif not (line.kind == "header" and not role_of(line.cells[0])):
            fields = line.cells if all(":" in cell for cell in line.cells) else [text]
            text = " | ".join(filter(None, (_field(found, at, one) for one in fields)))
        if line.opens and not (joins and paragraphs[1:]):
            paragraphs.append([])
        paragraphs[-1] += [text] * bool(text)
        joins = line.kind == "heading"  # to the paragraph that follows it
    stated = {*found.places[at].words[before:]} - {*FEATURES}
    paragraphs[0].insert(0, _head(found, at, label.rest, head, stated))
    for lines in paragraphs:
        found.note(at, *lines)


def _field(found: Found, at: Hex, text: str) -> str:
    field = _FIELD.fullmatch(text)
    if not field or (role := role_of(field[1])) not in ("terrain", "name", "notes", *FEATURES):
        return text
    if role == "terrain":
        terrain, _, rest = field[2].partition(". ")
        return text if found.take(at, role, terrain) else rest
    if role == "name" and field[1].lower() not in ("name", "title"):
        return text
    rest = found.take(at, role, field[2])
    return text if rest and role in FEATURES else rest


def _head(found: Found, at: Hex, text: str, head: Line, stated: set[str]) -> str:
    """Takes the land and the name, in either order, and gives back the rest."""
    vocabulary, named, landed = found.vocabulary, False, False
    for _ in range(MOST_PIECES):
        if not (piece := _PIECE.match(text)):
            break
        aside, quoted, plain = piece.groups()
        words, rest = (aside or quoted or plain or "").strip(), text[piece.end() :]
        if role_of(words) == "terrain" and rest.startswith(":"):
            return _field(found, at, words + rest)
        is_land = not quoted and vocabulary.is_terrain(words, strictly=landed and not aside)
        name, _, land = words.partition(", ")
        if plain and land and vocabulary.is_terrain(name) != vocabulary.is_terrain(land):
            if _is_title(name) and _is_title(land) and not is_land:  # "Forest, Hob's Wood"
                text = f"{name} - {land}{rest}"
                continue
            is_land = is_land and (vocabulary.is_terrain(name) or not _is_title(name))
        if is_land and (aside or not stated or stated >= {*vocabulary.words(words)}):
            found.take(at, "terrain", words)
            landed = True
        elif named or aside:
            break
        elif quoted or head.kind == "heading" or head.bold or (_is_title(name) and rest != "."):
            if land and vocabulary.is_terrain(land):
                words = name + found.take(at, "terrain", land)
            if found.take(at, "name", words):
                break
            named = True
        else:
            break
        text = rest
    return text.lstrip("-–—:.,;|)] ")


def _is_title(text: str) -> bool:
    words = text.split()
    return 0 < len(words) < 8 and all(one in _SMALL or not one[0].islower() for one in words)
