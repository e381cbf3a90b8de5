"""Finds a table's dice, and checks that every roll of them gives exactly one entry (J6)."""

import re
from fractions import Fraction
from itertools import accumulate, product
from math import gcd, lcm

from pydantic import ValidationError

from wayworn.importing.grids import ReadError
from wayworn.importing.tables import headings
from wayworn.importing.tables.found import Draft, Row
from wayworn.importing.tables.notation import (
    HIGHEST,
    LOWEST,
    Named,
    Span,
    dice_named,
    spans_of,
    steps_in,
)
from wayworn.world.tables import ALLOWED, MOST_ENTRIES, MOST_SIDES, DiceSet, Rolls, evenly

USUAL_SIDES = (2, 3, 4, 6, 8, 10, 12, 20, 30, 100)
Placed = list[tuple[Span, Row]]


def fitted(draft: Draft) -> tuple[Rolls, list[Row]]:
    """With a row for each entry. What had to be supposed is added to the draft's notes."""
    if sum(len(spans_of(row.roll)) or 1 for row in draft.rows) > MOST_ENTRIES:
        raise ReadError(f"A table has at most {MOST_ENTRIES} entries.")
    if draft.weighted:
        return _by_weight(draft)
    if not any(row.roll for row in draft.rows):
        return _as_a_list(draft), draft.rows
    _refuse_interleaved(draft)
    placed = _placed(draft.rows)
    certain, hints = _named(draft)
    fits = (dice for dice in map(_allowed, hints) if dice and _has_ends(dice, placed))
    dice = _required(certain, draft) if certain else next(fits, None)
    return _covered(dice or _inferred(placed, draft), placed)


def _refuse_interleaved(draft: Draft) -> None:
    """Under "d6 Result d6 Result", some line should have given two rows."""
    parted = len({row.line.where for row in draft.rows}) < len(draft.rows)
    for line in [] if parted or draft.dice else draft.above[-1:]:
        if (
            headings.is_plain(line.text)
            and not re.search("[+,/x×&]", line.text)
            and dice_named(line.text)[1:]
        ):
            raise line.refusal("Two columns have run together. Copy one at a time.")


def _named(draft: Draft) -> tuple[Named | None, list[Named]]:
    """The dice in its header or just above it, and any that the words before merely mention."""
    hints = [one for line in draft.above[::-1][:4] for one in dice_named(line.text)]
    own = dice_named(draft.dice) or dice_named(draft.column)
    last = draft.above[-1].text if draft.above else ""
    if not own and headings.names_the_dice(last):
        own = dice_named(last)
    return (own[0], []) if len(own) == 1 else (None, own + hints)


def _allowed(named: Named) -> DiceSet | None:
    try:
        return None if named.modified else DiceSet(sides=named.sides, digits=named.digits)
    except ValidationError:
        return None


def _required(named: Named, draft: Draft) -> DiceSet:
    if dice := _allowed(named):
        return dice
    raise ReadError(
        f"The table at {draft.rows[0].line.where.lower()} is for {named.text}, "
        f"but a table is rolled on {ALLOWED}, with nothing added."
    )


def _placed(rows: list[Row]) -> Placed:
    placed = []
    for row in rows:
        spans = spans_of(row.roll)
        if not spans:
            raise row.line.refusal("Start it with its roll, as the others do: 4, or 4-6.")
        if any(span.low > span.high for span in spans):
            raise row.line.refusal("A range runs from its lowest roll to its highest.")
        placed += [(span, row) for span in spans]
    if placed[-1][0] == (0, 0) and placed[1:]:  # the 0 of a d10
        top = 10 ** len(str(min(max(span.high for span, _ in placed), 999)))
        placed[-1] = Span(top, top), placed[-1][1]
    return sorted(placed, key=lambda pair: pair[0].low)


def _has_ends(dice: DiceSet, placed: Placed) -> bool:
    (low, first), (last, high) = placed[0][0], placed[-1][0]
    least, most = min(dice.ways), max(dice.ways)
    starts = low == least or (low == LOWEST and first >= least)
    return starts and (high == most or (high == HIGHEST and last <= most))


def _inferred(placed: Placed, draft: Draft) -> DiceSet:
    """1 to N, 2 to 2N, 3 to 18 or 11 to 66."""
    (low, first), (last, high) = placed[0][0], max(span for span, _ in placed)
    if low == LOWEST or high == HIGHEST:
        count = low if low != LOWEST else 2 if first > 1 and 8 < min(last, high) <= 12 else 1
        sides = next(
            (n for n in USUAL_SIDES if n * count >= (last if high == HIGHEST else high)), 0
        )
        low, high = count, (66 if count == 11 else sides * count) if high == HIGHEST else high
        draft.notes.append("Its end is open and it names no dice, so check that these are right.")
    if (low, high) == (11, 66):
        return DiceSet(sides=(6, 6), digits=True)
    if low == 1 <= high <= MOST_SIDES or (low == 2 and high % 2 == 0 and 4 <= high <= 200):
        if low == 2 and high != 12:
            draft.notes.append("It names no dice. If these are not the ones, name them above it.")
        return DiceSet(sides=(high // low,) * low)
    if (low, high) == (3, 18):
        return DiceSet(sides=(6, 6, 6))
    raise placed[0][1].line.refusal(
        f"The rolls run from {low} to {high}, which does not say what the dice are. "
        "Name them on a line above, as in d6 + d4, or add the rolls that are missing."
    )


def _covered(dice: DiceSet, placed: Placed) -> tuple[Rolls, list[Row]]:
    rolls, done = [*dice.ways], 0
    tops: list[int] = []
    rows: list[Row] = []
    for (low, high), row in placed:
        first, last = rolls[0] if low == LOWEST else low, rolls[-1] if high == HIGHEST else high
        if beyond := [roll for roll in (first, last) if roll not in dice.ways]:
            raise row.line.refusal(f"{dice} cannot roll {beyond[0]}. Correct it, or the dice.")
        if tops and first <= tops[-1]:
            other = rows[-1].line.where.lower()
            raise row.line.refusal(f"This overlaps {other}: both have a roll of {first}.")
        if first > rolls[done]:
            raise row.line.refusal(
                f"There is a gap before this: nothing has a roll of {rolls[done]}."
            )
        done = rolls.index(last, done) + 1
        if rows and rows[-1] is row:  # "4, 5"
            del tops[-1], rows[-1]
        tops.append(last)
        rows.append(row)
    if rolls[done:]:
        raise rows[-1].line.refusal(
            f"The rolls end here, but those of {dice} go on to {rolls[-1]}."
        )
    return Rolls(dice=dice, tops=tuple(tops)), rows


def _as_a_list(draft: Draft) -> Rolls:
    """Under the name of some dice, the lines are their rolls in order."""
    certain, hints = _named(draft)
    count = len(draft.rows)
    for first, skipped in product((1, 2, 3), (0, 1)):  # "31d4 eagles" above "42d6 baboons"
        rows = draft.rows[skipped:]
        if rows[5:] and all(row.text.startswith(str(n)) for n, row in enumerate(rows, first)):
            raise rows[0].line.refusal("Each roll has run into its entry. Put a space after it.")
    for row in draft.rows:
        inside = re.findall(r"(?<!\S)([0-9]{1,3}(?:[-–][0-9]{1,3})?)[:.)] ", row.text)
        if steps_in(inside) > 2:
            raise row.line.refusal("A table has run together here. Start a new line at each roll.")
    for dice in [_required(certain, draft)] if certain else filter(None, map(_allowed, hints)):
        if len(dice.ways) == count:
            return Rolls(dice=dice, tops=tuple(dice.ways))
        if certain:
            raise draft.rows[0].line.refusal(
                f"{dice} has {len(dice.ways)} rolls, but there are {count} entries from here. "
                "Number them, or remove the name of the dice."
            )
    if count > 1:
        draft.notes.append("It gives no rolls, so its entries are equally likely.")
    return evenly(count)


def _by_weight(draft: Draft) -> tuple[Rolls, list[Row]]:
    weights = [weight_of(row.roll) for row in draft.rows]
    if None in weights:
        raise draft.rows[weights.index(None)].line.refusal("Give it a weight, as the others have.")
    kept = [(weight, row) for weight, row in zip(weights, draft.rows, strict=True) if weight]
    if never := [row.text for weight, row in zip(weights, draft.rows, strict=True) if not weight]:
        draft.notes.append(f"Left out, with no chance: {', '.join(never)[:200]}.")
    total = float(sum(weight for weight, _ in kept))
    if not kept or ("%" in kept[0][1].roll and abs(total - 100) > 2):
        raise draft.rows[-1].line.refusal(f"The chances add up to {total:g}%, and not 100%.")
    scale = lcm(*(weight.denominator for weight, _ in kept))
    faces = [int(weight * scale) for weight, _ in kept]
    if sum(faces) not in USUAL_SIDES:
        faces = [each // gcd(*faces) for each in faces]
    if sum(faces) > MOST_SIDES:
        raise ReadError(f"These weights would need a die of more than {MOST_SIDES:,} sides.")
    draft.notes.append("Its numbers were taken as weights: twice the weight, twice the chance.")
    rolls = Rolls(dice=DiceSet(sides=(sum(faces),)), tops=tuple(accumulate(faces)))
    return rolls, [row for _, row in kept]


def weight_of(cell: str) -> Fraction | None:
    """3, 12.5%, 0,25 or 1/6."""
    bare = cell.removesuffix("%").strip().replace(",", ".").replace(" in ", "/")
    if bare.endswith("."):  # a place in a list
        return None
    try:
        return Fraction(bare) if len(bare) < 16 and set(bare) <= set("0123456789./") else None
    except (ValueError, ZeroDivisionError):
        return None
