"""Prose, lists and Markdown, a line at a time. markdown-it-py loads only if there is markup."""

import re
from collections.abc import Iterator
from functools import cache
from typing import TYPE_CHECKING

from wayworn.importing.grids.lines import Kind, Line

if TYPE_CHECKING:
    from markdown_it import MarkdownIt

SLICE = 200  # lines parsed at once, so that a long text can be read between paints
_BLOCKS = re.compile(r"(?m)^[ \t]*(?:[#>]|[-*+=_]|[0-9]{1,9}[.)](?:\s|$))")
_INLINE = re.compile(r"[*_`\\]|~~|\]\(|&#?\w+;|<http")
_BOLD = re.compile(r"\*\*([^\W_](?:[^*]{0,99}[^*\s])?)\*\*(?= |$)")
_FRESH = re.compile(r"#{1,6} |[-*+] |\|")
_FRONT_MATTER = re.compile(r"---\n(?=[\w-]+:)(?:.*\n){1,60}?---(?:\n|$)")
_BULLET = re.compile(r"(?m)^([ \t]*)[•◦▪‣●○■·▶–—][ \t]+")
_NOT_MARKUP = re.compile(r"(?m)^(?:-(?= *$)|>(?==?[0-9]+ ))")  # an empty cell; a roll of ">5"
_RULE = re.compile(r"[-:=+|_─ \t]{3,}")
# What note-taking programs and virtual tabletops add to Markdown, with the words to keep.
_EXTRAS = [
    (re.compile(pattern), kept)
    for pattern, kept in (
        (r"\[\[/[a-z]{1,9} ([^\[\]#\n]{1,60})[^\[\]\n]{0,99}\]\](?:\{[^{}\n]{0,99}\})?", r"\1"),
        (r"(?<!\\)!?\[\[(?:[^\[\]|\n]{0,200}\|)?([^\[\]|\n]{1,200})\]\]", r"\1"),
        (r"@\w{1,20}\[[^\[\]\n]{1,200}\]\{([^{}\n]{1,200})\}", r"\1"),
        (r"`dice: ?([^`|\n]{1,60})[^`\n]{0,60}`", r"\1"),
        (r"(?m)(?<=\S) \^[\w-]{1,40}$", ""),
        (r"(?i)(?<!\\)</?(?:br|p|div|li|ul)\b[^<>\n]{0,200}>|<!--[^<>\n]{0,500}-->", " "),
        (r"(?i)(?<!\\)</?(?:a|b|i|u|em|strong|span|small|sup|mark)\b[^<>\n]{0,300}>", ""),
    )
]


@cache
def _parser() -> "MarkdownIt":
    """Its tables drop any cell past the header's width, unannounced, so rows are split here."""
    from markdown_it import MarkdownIt

    parser = MarkdownIt("commonmark", {"html": False}).enable("strikethrough")
    return parser.disable(["code", "fence", "reference"])


def _without_extras(text: str) -> str:
    if re.search(r"[\[<`^]", text):
        for pattern, kept in _EXTRAS:
            text = pattern.sub(kept, text)
    return text


def unmarked(text: str) -> str:
    """The words of bold text, links and the like."""
    return _words(_without_extras(text))


def _words(text: str) -> str:
    # A long key starts thousands of lines in bold, and the parser is slow.
    if (bold := _BOLD.match(text)) and not _INLINE.search(plain := bold[1] + text[bold.end() :]):
        text = plain
    if _INLINE.search(text):
        tokens = _parser().parseInline(text)[0].children or ()
        text = "".join("\n" if "break" in token.type else token.content for token in tokens)
    return re.sub(" {2,}", " ", text).strip()


def escaped(text: str) -> str:
    """So that it reads back as it is."""
    return re.sub(r"[\\*_`\[\]<|~]|&(?=#?\w+;)|\^", r"\\\g<0>", text)


def read_markdown(text: str) -> Iterator[Line]:
    raw = _NOT_MARKUP.sub(r"\\\g<0>", _BULLET.sub(r"\1- ", _without_extras(text))).split("\n")
    start = front[0].rstrip("\n").count("\n") + 1 if (front := _FRONT_MATTER.match(text)) else 0
    for at in range(1, start - 1):
        if raw[at].strip():
            yield Line(f"Line {at + 1}", [raw[at].strip()], "aside")
    for first, last in _slices(raw, start):
        lines = (_line(raw, first + one[0], *one[1:]) for one in _blocks(raw[first:last]))
        yield from (line for line in lines if any(line.cells))


def _line(raw: list[str], at: int, words: str, kind: Kind, level: int, opens: bool) -> Line:
    cells = [] if _RULE.fullmatch(words) else _cells(words)
    if kind == "heading":
        cells = [" ".join(cells)]
    elif cells[1:] or words.startswith("|"):
        below = "".join(raw[at + 1 : at + 2]).lstrip("> ")
        kind = "header" if _RULE.fullmatch(below) and "|" in below else "row"
        opens = opens and not (at and raw[at - 1].strip())
    bold = bool(re.fullmatch(r"\*\*[^*]+\*\*|__[^_]+__", words))
    return Line(f"Line {at + 1}", cells, kind, level, opens, raw[at][:1].isspace(), bold)


def _slices(raw: list[str], start: int) -> Iterator[tuple[int, int]]:
    """Cut only where something begins that owes nothing to the lines above."""
    for at in range(start + 1, len(raw)):
        after_a_gap = not raw[at - 1].strip() and raw[at][:1].strip()
        if at - start >= SLICE and (after_a_gap or _FRESH.match(raw[at])):
            yield start, at
            start = at
    yield start, len(raw)


def _blocks(raw: list[str]) -> Iterator[tuple[int, str, Kind, int, bool]]:
    """Each line's place, words, kind and level, and whether it opens a paragraph."""
    text = "\n".join(raw)
    if not _BLOCKS.search(text):
        for at, line in enumerate(raw):
            yield at, line.strip(), "text", 0, not at or not raw[at - 1].strip()
        return
    parser, tokens = _parser(), []  # type: ignore[var-annotated]
    parser.block.parse(text, parser, {}, tokens)
    depth, heading, number, item_at = 0, 0, "", None
    for token in tokens:
        if token.type == "list_item_open" and token.map:
            depth, item_at = depth + 1, token.map[0]
            number += f"{token.info}{token.markup} " if token.info else ""
        elif token.type == "list_item_close":
            if item_at is not None:
                yield item_at, number.strip() or "-", "text", depth, True
            depth, number, item_at = depth - 1, "", None
        elif token.type == "heading_open":
            heading = int(token.tag[1])
        elif token.type == "inline" and token.map:
            first, *rest = (number + token.content).split("\n")
            # A rule under several lines does not make a heading of them all.
            if heading and not rest and item_at is None:
                yield token.map[0], first, "heading", heading, True
            else:
                yield token.map[0], first, "text" if item_at is None else "item", depth, True
            for at, line in enumerate(rest, token.map[0] + 1):
                yield at, line.strip(), "text", depth, False
            heading, number, item_at = 0, "", None


def _cells(words: str) -> list[str]:
    if "|" in words:
        cells = re.split(r"(?<!\\)\|", words.strip().removeprefix("|"))
    else:
        cells = words.split("\t")
    cells = [_words(cell) for cell in cells]
    while cells[1:] and not cells[-1]:
        cells.pop()
    return cells
