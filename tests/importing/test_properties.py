import csv
import io
import json
from contextlib import suppress

from hypothesis import given
from hypothesis import strategies as st

from tests.importing.helpers import ADND, OSE, RING, added, joined, only, sample
from tests.importing.workbooks import FIRST_SHEET, parts, with_sheet
from wayworn.campaign import new_campaign
from wayworn.importing import PartyError, edit_row, read_party

RULES = st.sampled_from([ADND, OSE, RING, ("ten-rounds", "animals"), ("one-ring", "animals")])
PIECES = ["18", "1", "0", "/", "-", "+", "'", '"', "(", ")", "[", "]", ",", ";", ".", " ", "\n"]
PIECES += ["½", "*", "Jan", "hp", "AC ", "HD ", "Name", "Mule", "F", "\t", "²", "٣", "gp", "000"]
NOISE = st.lists(st.sampled_from(PIECES), max_size=6).map("".join) | st.text(max_size=8)
JSON = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | NOISE,
    lambda inner: st.lists(inner, max_size=2) | st.dictionaries(st.just("value"), inner),
    max_leaves=3,
)


def assert_sound(rows, rules):
    """What is shown reads back unchanged, and rows without errors really join."""
    for row in rows:
        assert edit_row(row, row.cells, rules).cells == row.cells
    if good := [row for row in rows if not row.errors]:
        campaign = added(good, new_campaign("Test", *rules))
        assert len(campaign.members) == sum(row.count for row in good)


@st.composite
def spoilt(draw, text):
    for _ in range(draw(st.integers(1, 3))):
        at = draw(st.integers(0, len(text)))
        text = text[:at] + draw(NOISE) + text[at + draw(st.integers(0, 8)) :]
    return text


@given(spoilt(sample("party.csv")) | spoilt(sample("stat-lines.txt")) | NOISE | st.binary(), RULES)
def test_any_text_gives_sound_rows_or_a_message(source, rules):
    with suppress(PartyError):
        assert_sound(read_party(source, rules).rows, rules)


@given(spoilt(parts()[FIRST_SHEET]))
def test_any_worksheet_gives_sound_rows_or_a_message(sheet):
    with suppress(PartyError):
        assert_sound(read_party(with_sheet(sheet), ADND).rows, ADND)


@given(st.data(), JSON)
def test_any_value_in_an_actor_gives_sound_rows_or_a_message(data, value):
    actor = inner = json.loads(sample("hero.json"))
    while True:
        key = data.draw(st.sampled_from(list(inner) if type(inner) is dict else range(len(inner))))
        if not (
            inner[key] and isinstance(inner[key], dict | list) and data.draw(st.integers(0, 4))
        ):
            break
        inner = inner[key]
    inner[key] = value
    with suppress(PartyError):
        assert_sound(read_party(json.dumps(actor), RING).rows, RING)


@given(st.data(), NOISE)
def test_any_edit_gives_a_sound_row(data, text):
    name, rules = data.draw(
        st.sampled_from([("party.csv", ADND), ("stat-lines.txt", OSE), ("hero.json", RING)])
    )
    row = data.draw(st.sampled_from(read_party(sample(name), rules).rows))
    key = data.draw(st.sampled_from(list(row.cells)))
    assert_sound([edit_row(row, {key: text}, rules)], rules)


@given(
    st.from_regex(r"B[aé,;'\"=|]{1,8}", fullmatch=True),
    st.integers(1, 25),
    st.integers(1, 300),
    st.integers(0, 50),
    st.sampled_from(",;\t"),
    st.permutations(range(3)),
)
def test_a_written_sheet_reads_back(name, con, hp, damage, mark, order):
    out = io.StringIO()
    grid = [("Name", "CON", "HP"), (name, con, f"{hp - damage}/{hp}")]
    csv.writer(out, delimiter=mark).writerows([row[n] for n in order] for row in grid)
    (member,) = joined(out.getvalue()).members
    assert (member.name, member.sheet.scores.constitution) == (name, con)
    assert (member.max_hp, member.damage) == (hp, damage)


@given(
    st.integers(-9, 9),
    st.from_regex(r"[1-9]([+-][1-4])?\*{0,2}", fullmatch=True),
    st.integers(1, 99),
    st.integers(1, 80),
    st.sampled_from([" ", "\n", "\r\n", "\u00a0"]),
)
def test_a_written_stat_line_reads_back(ac, dice, hp, feet, gap):
    line = f"Ghast: AC {ac} [{19 - ac}], HD {dice} ({hp}hp), MV {3 * feet}’ ({feet}’), ML 7"
    shown = list(only(line.replace(" ", gap), OSE).cells.values())
    assert shown == ["Ghast", "1", dice, str(hp), str(ac), f"{3 * feet}' ({feet}')"]
