"""Copies the rulebook into the manual: `PYTHONPATH=py python -m tools.rule_docs`."""

import re
from collections.abc import Iterator

from tools import ROOT
from wayworn.registry import RULE_SETS
from wayworn.rulebook import entries

PAGES = ROOT / "docs" / "rules"
# The opening marker gives the letter that starts the ids which belong there.
MARKED = re.compile(r"(<!-- rules ([A-Z]):[^\n]*-->\n).*?(<!-- end of rules -->)", re.DOTALL)


def _lines(letter: str) -> Iterator[str]:
    # A rule that two rule sets share is told as the later one has it.
    every = {entry.id: entry for entry in entries(tuple(RULE_SETS))}
    chapter = sorted(
        (entry for entry in every.values() if entry.id[0] == letter),
        key=lambda one: int(one.id[1:]),
    )
    yield from ("| Id | Rule | What it says |", "|---|---|---|")
    yield from (f"| {entry.id} | {entry.title} | {entry.text} |" for entry in chapter)
    yield from ("", "### Our rulings")
    for entry in (entry for entry in chapter if entry.ours):
        yield from ("", f"**{entry.id} {entry.title}**", "")
        yield from (f"- {ruling}" for ruling in entry.ours)
    if switches := [f"| {entry.id} | {entry.switch} |" for entry in chapter if entry.switch]:
        yield from ("", "### Switches", "", "| Id | In Settings |", "|---|---|", *switches)


def refreshed(page: str) -> str:
    return MARKED.sub(lambda at: "\n".join([at[1], *_lines(at[2]), "", at[3]]), page)


if __name__ == "__main__":
    for path in PAGES.glob("*.md"):
        path.write_text(refreshed(path.read_text("utf-8")), "utf-8")
