"""Members written as blocks of labelled lines: "Name: Brenna", then "Level: 3"."""

import re
from collections.abc import Iterator

from wayworn.importing.grid import CellTable
from wayworn.importing.grids import Line
from wayworn.importing.grids.markdown import read_markdown
from wayworn.importing.headers import meaning

_NAMED = re.compile(
    r"(?im)^[-*•#> \t]{0,9}(?:character |char |pc )?name[*_ ]{0,3}[:=][*_ ]{0,3}[^\s,;]"
)
_LABEL = re.compile(
    r"(?:^|(?<=[\s,;|]))((?:(?i:max|current) )?[^\W\d]{1,20})(?: ?[:=]\s*| (?=[0-9]))"
)


def has_labelled_blocks(text: str) -> bool:
    return bool(_NAMED.search(text[:50_000]))


def read_blocks(text: str) -> Iterator[CellTable | str]:
    """Each as a table of one row, and why any other line is skipped."""
    blocks: list[tuple[str, dict[str, str]]] = []
    lines = [(line, _fields(line)) for line in read_markdown(text)]
    opening = next(
        (meaning(label) for _, fields in lines for label in fields if meaning(label)), None
    )
    for line, fields in lines:
        if not fields:
            yield f"{line.left_out()} has no label such as Name or HP."
        for label, value in fields.items():
            own = [*map(meaning, blocks[-1][1])] if blocks else []
            if not blocks or (meaning(label) in (opening, "name") and meaning(label) in own):
                blocks.append((line.where, {}))
            if blocks[-1][1].setdefault(label, value) != value:
                yield f"{line.left_out()} repeats {label}, and the first is used."
    for where, fields in blocks:
        yield CellTable(where, "party", [*fields], [(where, [*fields.values()])])


def _fields(line: Line) -> dict[str, str]:
    text = line.text
    if whole := re.fullmatch(r"([^:=,;]{1,30}?) ?[:=]\s*([^:=]+)", text):
        several = any(meaning(one[1]) for one in _LABEL.finditer(whole[2]))
        if meaning(whole[1]) in (None, "notes") or not several:
            return {whole[1]: whole[2]}
    labels = [one for one in _LABEL.finditer(text) if meaning(one[1])]
    if not labels or labels[0].start():
        return {}
    ends = [*(one.start() for one in labels[1:]), len(text)]
    values = (text[one.end() : end].strip(" ,;|") for one, end in zip(labels, ends, strict=True))
    return {one[1]: value for one, value in zip(labels, values, strict=True) if value}
