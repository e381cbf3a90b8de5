"""Text Mapper's files. Their drawing instructions are left out, and no `include` is followed."""

import re

from wayworn.core.work import Work
from wayworn.importing.grids import Line
from wayworn.importing.grids.separated import top_of
from wayworn.importing.keys.found import Found
from wayworn.importing.keys.labels import whole_label

_AT = r"(?:\d{4}|\d{6}|\d{2,3}\.\d{2,3})"
_LINE = re.compile(rf'({_AT}(?:-{_AT})*)((?: +[^\W\d][\w=/-]*)*)\s*(?:["“]([^"”]*)["”]?.*|#.*)?')


def is_text_mapper(text: str) -> bool:
    numbered = [line.strip() for line in re.findall(r"(?m)^ *\d{2}.*", text)[:200]]
    own = [found for line in numbered if (found := _LINE.fullmatch(line[:400]))]
    if 5 * len(own) <= 3 * len(numbered):
        return False
    if re.search(r"(?m)^include \S+$", text):
        return True
    others = sum(not re.match(r"\s*(?:\d|#(?!#* *(?:Hex )?\d))", line) for line in top_of(text))
    plain = sum(bool(one[3]) or (one[2].islower() and len(one[2].split()) < 5) for one in own)
    drawn = re.search(r"(?m)^\S+ (?:attributes|path|lib|xml) ", text)
    return 2 * plain > len(own) and (bool(drawn) or 2 * others < len(own))


def read_text_mapper(found: Found, text: str) -> Work[None]:
    lines = text.split("\n")
    for number, line in enumerate(map(str.strip, lines), 1):
        if number % 100 == 0:
            yield number / len(lines)
        if line and not _read(found, line):
            why = " is not followed." * line.startswith("include ")
            found.left_out.append(Line(f"Line {number}", [line]).left_out() + why)


def _read(found: Found, line: str) -> bool:
    if not (said := _LINE.fullmatch(" ".join(line.split()))):
        return False
    labels = [*filter(None, map(whole_label, said[1].split("-")))]
    terrain = ",".join(said[2].split())
    if labels[1:]:
        meant = map(found.vocabulary.meaning, found.vocabulary.words(terrain))
        kinds = {*meant} & {"road", "river"}
        found.paths += [(kind, [label.at for label in labels]) for kind in kinds]
        return bool(kinds)
    for label in labels:
        at = found.add(label)
        found.places[at].words += found.vocabulary.words(terrain)
        found.note(at, found.take(at, "name", (said[3] or "").partition("|")[0].strip()))
    return bool(labels)
