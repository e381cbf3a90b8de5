"""A table as plain lines, which read back as the same table."""

from collections.abc import Sequence

from wayworn.importing.grids.markdown import escaped
from wayworn.world.encounters import Entry
from wayworn.world.tables import Rolls

AS_IT_STANDS = "Entry"  # Nothing under this heading is taken for a roll or a ditto.


def written(rolls: Rolls, entries: Sequence[Entry]) -> str:
    rows = zip(written_spans(rolls), entries, strict=True)
    # With no die of 66 sides to name, its numbers speak for it.
    dice = "Roll" if rolls.dice.sides == (66,) else str(rolls.dice)
    return in_lines(dice, [(span, one.text, one.number, one.note) for span, one in rows])


def written_spans(rolls: Rolls) -> list[str]:
    return [f"{low}-{high}" if high > low else str(low) for low, high in rolls.spans()]


def in_lines(heading: str, rows: Sequence[tuple[str, str, str, str]]) -> str:
    """Each row is a roll, an entry, a number and a note. Bars keep a count apart from a roll."""
    used = [0, 1, *(at for at in (2, 3) if any(row[at] for row in rows))]
    header = (heading or "Roll", AS_IT_STANDS, "Number", "Notes")
    lines = (
        " | ".join(escaped(" ".join(row[at].split())) for at in used) for row in (header, *rows)
    )
    return "\n".join(line.rstrip() for line in lines)
