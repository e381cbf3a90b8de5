"""Hands a party to its reader: that of tables, stat lines, names or a game's own JSON."""

from collections.abc import Iterable, Iterator

from wayworn import registry
from wayworn.importing.classifying import classify
from wayworn.importing.delimited import grid_of, is_plainly_a_table
from wayworn.importing.grid import CellTable, header_strength, tables_in
from wayworn.importing.grids import Json, ReadError, Worksheet, opened
from wayworn.importing.grids.lines import PASTE
from wayworn.importing.labelled import has_labelled_blocks, read_blocks
from wayworn.importing.names import read_names
from wayworn.importing.preview import LIMITS, Preview, Row, Rules
from wayworn.importing.stat_lines import has_stat_lines, read_stat_lines
from wayworn.importing.table import read_tables
from wayworn.party.member import MOST_MEMBERS
from wayworn.rules.api.importing.found import Found, PartyError, Record, quoted, too_many

MOST_SKIPPED = 30  # that are listed
_NO_ROWS = "There are no rows of members in it."


def read_party(source: str | bytes, rules: Rules) -> Preview:
    """Raises `PartyError` unless it finds at least one member who can join."""
    try:
        contents = opened(source, LIMITS)
        if isinstance(contents, Json):
            return _preview(_in_json(contents.text, rules), rules)
        if isinstance(contents, str):
            return _preview(_in_text(contents, rules), rules)
        return _preview(read_tables(_in_workbook(contents), rules), rules)
    except ReadError as error:
        raise PartyError(str(error)) from error


def _in_text(text: str, rules: Rules) -> Iterable[Found]:
    if not text:
        raise PartyError("That is empty. Paste a party, or open a file that holds one.")
    is_long = sum(map(bool, text.split("\n"))) > LIMITS.lines
    if has_labelled_blocks(text) and not is_long and not is_plainly_a_table(text):
        return read_tables(read_blocks(text), rules)
    if has_stat_lines(text) and not is_plainly_a_table(text):
        reader = read_stat_lines
    elif grid := grid_of(text):
        return read_tables(tables_in(grid), rules)
    else:
        reader = read_names
    if is_long:
        raise LIMITS.passed()
    return reader(text)


def _in_json(text: str, rules: Rules) -> Iterable[Found]:
    """By the campaign's own reader, or by another that can say which game the file is for."""
    for rule_set in (*registry.rule_sets(rules), *registry.RULE_SETS.values()):
        if rule_set.read_json:
            return rule_set.read_json(text, rule_set.name in rules)
    raise PartyError(f"This is JSON, which these rules cannot read. {PASTE}")


def _in_workbook(sheets: list[Worksheet]) -> Iterator[CellTable | str]:
    for name, lines, unread in sheets:
        yield from unread
        grid = [(line.where, line.cells) for line in lines]
        if header_strength(grid)[0]:
            yield from tables_in(grid, name)
        elif grid:
            yield f"Sheet {quoted(name)} has no header such as Name, Class, CON, HP."


def _preview(found: Iterable[Found], rules: Rules) -> Preview:
    rows: list[Row] = []
    skipped: list[str] = []
    members = 0
    for each in found:
        result = classify(each, rules) if isinstance(each, Record) else each
        if isinstance(result, str):
            skipped.append(result)
            continue
        rows.append(result)
        members += result.count
        if members > MOST_MEMBERS:
            raise too_many()
    if not rows:
        raise PartyError(" ".join(["Nobody was found to add.", *(skipped[-3:] or [_NO_ROWS])]))
    if len(skipped) > MOST_SKIPPED + 1:
        skipped[MOST_SKIPPED:] = [f"And {len(skipped) - MOST_SKIPPED} more."]
    return Preview(tuple(rows), tuple(dict.fromkeys(skipped)))
