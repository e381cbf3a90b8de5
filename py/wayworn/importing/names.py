"""A plain list of names, one to a line or all on one."""

import re
from collections.abc import Iterator

from wayworn.importing import classes
from wayworn.rules.api.importing.found import Found, PartyError, Record, quoted
from wayworn.rules.api.importing.values import plain

_BULLET = re.compile(r"(?:[-*•▶]|[0-9]{1,3}[.)]) ")
_NUMBERS = (
    "one two three four five six seven eight nine ten "
    "eleven twelve thirteen fourteen fifteen sixteen seventeen eighteen nineteen twenty"
)
_IN_WORDS = {"a dozen": 12, "a pair of": 2, "a": 1, "an": 1, "thirty": 30, "forty": 40, "fifty": 50}
_IN_WORDS |= {word: number for number, word in enumerate(_NUMBERS.split(), 1)}
COUNT = "|".join(["[0-9]{1,6}", r"[0-9]{0,2}d[0-9]{1,3}(?:\+[0-9]{1,2})?", *_IN_WORDS])
_COUNT_FIRST = re.compile(rf"({COUNT})(?:(?: ?[x×])? | ?×)(.+)", re.IGNORECASE)
_COUNT_LAST = re.compile(r"(.+) (?:\(?[x×] ?|\()([0-9]{1,6})\)?")


def counted(title: str, *, people: bool = False) -> dict[str, str]:
    """'3 Porters', 'three porters', '3 × Porter', 'Porter x3' or 'Porter (3)'."""
    title = " ".join(title[:300].split())
    if bullet := _BULLET.match(title):
        title = title[bullet.end() :]
    if first := _COUNT_FIRST.fullmatch(title):
        count, name = first.groups()
        in_words = _IN_WORDS.get(count.lower())
        # One Eye is somebody's name, and so, among people, is Nine Fingers.
        if not (in_words and title.istitle() and (people or in_words == 1)):
            return {"name": name, "count": str(in_words or count)}
    if last := _COUNT_LAST.fullmatch(title):
        return {"name": last[1], "count": last[2]}
    return {"name": title}


def with_a_class(title: str) -> dict[str, str] | None:
    """'Brenna (Fighter 3)' or 'Brenna, Fighter 3'."""
    found = re.fullmatch(r"([^(,:;]+)[(,:;]([^()]*[0-9][^()]*)\)?", title[:300])
    if not (found and classes.is_class(plain(found[2]))):
        return None
    return counted(found[1].strip()) | {"class": found[2].strip(" ;,")}


def _classed(line: str) -> dict[str, str] | None:
    """In "Brenna, 3 Fighters" and "Brenna, Thief, 14" the number is no level."""
    texts = with_a_class(line.rstrip(",;"))
    return texts if texts and re.fullmatch(r"[^\d,;\t]+ [0-9]{1,2}", texts["class"]) else None


def read_names(text: str) -> Iterator[Found]:
    lines = [(n, line.strip()) for n, line in enumerate(text.split("\n"), 1) if line.strip()]
    _refuse_a_table([(n, line) for n, line in lines if not _classed(line)], among=len(lines))
    for number, line in lines:
        where = f"Line {number}"
        if texts := _classed(line):
            yield Record(where, texts)
            continue
        for name in re.split("[,;\t]", line) if len(lines) == 1 else [line.rstrip(",;")]:
            if name.endswith(":") or name.startswith("#") or not any(map(str.isalpha, name)):
                if name.strip():
                    yield f"{where}: {quoted(name)} is not a name."
            else:
                yield Record(where, counted(name, people=True))


def _refuse_a_table(lines: list[tuple[int, str]], *, among: int) -> None:
    """Without a header, a bare 14 could be any score."""
    divided = [(n, line) for n, line in lines if re.search("[,;\t|].", line)]
    figures = [
        (n, line)
        for n, line in lines
        if re.search(
            r"[,;\t|] ?[0-9]{1,4} ?(?:[,;\t|/]|$)|[0-9] {1,9}[0-9]|(?i:\b(?:AC|HD|HP|CON)) [0-9]",
            line,
        )
    ]
    if figures or (among > 1 and len(divided) == len(lines) > 0):
        number, line = (figures or divided)[0]
        raise PartyError(
            f"Line {number}, {quoted(line)}, holds more than a name, and nothing says what. "
            "Put a header such as Name, Class, CON, HP above a table, "
            "or give a stat line its HD, or its AC and HP."
        )
