"""Any table, written out in any of the forms that people use, reads back with the same chances."""

import csv
import io
import json
import random
import textwrap
from collections import Counter
from fractions import Fraction
from itertools import product

import pytest

from tests.importing.workbooks import book, saved
from tests.tables import any_table
from wayworn.importing.tables import read_tables

TEXTS = (
    *("Crows", "2d6 wolves", "1 troll", "3 bears, one lame", "A tinker; he lies", "Zoë's “ghost”"),
    *("12 pilgrims and 2 mules", "1-6 orcs", "Night hag", 'A sign: "keep out"', "Winter wolf"),
    "A drowned bell that rings " + "on and " * 40 + "on.",
)


def by_brute_force(table):
    """Every throw of the dice, looked up as a referee would."""
    dice, chances = table.rolls.dice, Counter()
    throws = [*product(*(range(1, sides + 1) for sides in dice.sides))]
    for faces in throws:
        roll = 10 * faces[0] + faces[1] if dice.digits else sum(faces)
        text = next(
            one.text
            for one, top in zip(table.entries, table.rolls.tops, strict=True)
            if roll <= top
        )
        chances[text] += Fraction(1, len(throws))
    return chances


def rows_of(table, rng):
    dash, percentile = rng.choice(["-", "–", " - ", " to "]), table.rolls.dice.sides == (100,)
    spans, open_end = [*table.rolls.spans()], rng.random() < 0.2

    def roll(low, high):
        if percentile:
            return f"{low % 100:02}" + f"{dash}{high % 100:02}" * (high > low)
        if open_end and high == spans[-1][1]:
            return f"{low}+"
        return (
            f"{low},{high}"
            if high == low + 1 and dash == "-"
            else f"{low}" + f"{dash}{high}" * (high > low)
        )

    return [(roll(*span), one.text) for span, one in zip(spans, table.entries, strict=True)]


def separated(mark, rows):
    text = io.StringIO()
    csv.writer(text, delimiter=mark).writerows(rows)
    return text.getvalue()


def lines(form, rows):
    return "\n".join(form.format(*row) for row in rows)


def halves(rows):
    left, right = rows[: (len(rows) + 1) // 2], rows[(len(rows) + 1) // 2 :]
    return [(*one, *other) for one, other in zip(left, [*right, ()], strict=False)]


def weights(table):
    total = sum(table.rolls.dice.ways.values())
    return [
        (one.text, p * total) for one, p in zip(table.entries, table.rolls.chances(), strict=True)
    ]


def foundry(table):
    spans = zip(table.rolls.spans(), table.entries, strict=True)
    results = [{"text": one.text, "range": span} for span, one in spans]
    return json.dumps({"formula": str(table.rolls.dice), "results": results})


FORMS = {
    "colons": lambda d, rows, _: f"Bog encounters ({d})\n" + lines("{}: {}", rows),
    "brackets": lambda d, rows, _: f"{d}\n" + lines("({}) {}", rows),
    "bullets": lambda d, rows, _: f"## Bog\nRoll {d}:\n" + lines("- **{}.** [{}](a.md)", rows),
    "wrapped": lambda d, rows, _: (
        f"{d} Met\n"
        + "\n".join(textwrap.fill(f"{a}. {b}", 32, subsequent_indent="   ") for a, b in rows)
    ),
    "markdown": lambda d, rows, _: (
        f"Wet.\n\n|{d}|Met|\n|-|-|\n" + lines("| {} | {} |", rows) + "\n^id"
    ),
    "tabs": lambda d, rows, _: separated("\t", [("Bog",), (d, "Met"), *rows]),
    "csv": lambda d, rows, _: separated(",", [(d, "Met"), *rows]).encode("utf-8-sig"),
    "roll last": lambda d, rows, _: separated(
        ";", [("Met", d), *(row[::-1] for row in rows)]
    ).encode("cp1252"),
    "side by side": lambda d, rows, _: separated("\t", [(d, "Met") * 2, *halves(rows)]),
    "cell to a line": lambda d, rows, _: f"{d}\nMet\n" + lines("{}\n{}", rows),
    "column by column": lambda d, rows, _: f"{d}\n{lines('{0}', rows)}\nMet\n{lines('{1}', rows)}",
    "workbook": lambda d, rows, _: saved(book(Bog=[(d, "Met"), *rows])),
    "weights": lambda d, rows, table: separated(",", [("Met", "Weight"), *weights(table)]),
    "foundry": lambda d, rows, table: foundry(table),
}


@pytest.mark.parametrize("form", FORMS)
def test_a_table_reads_back_with_the_same_chances(form):
    rng = random.Random(form)
    for _ in range(10 if form == "workbook" else 60):
        table = any_table(rng, TEXTS, least=2)
        source = FORMS[form](str(table.rolls.dice), rows_of(table, rng), table)
        (found,) = read_tables(source).tables
        chances = Counter()
        for entry, chance in zip(found.entries, found.rolls.chances(), strict=True):
            chances[str(entry)] += chance
        assert chances == by_brute_force(table), source
