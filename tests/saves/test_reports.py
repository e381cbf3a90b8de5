import csv
import io
import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.plays import finish
from tests.saves.table import DAY, note, party, tap
from wayworn import commands as c
from wayworn.campaign import new_campaign
from wayworn.dice import Roll, ScriptedDice
from wayworn.party.beasts import Animal
from wayworn.party.member import Member
from wayworn.rules.animals.overrule import SetAnimal
from wayworn.rules.animals.species import LAND, land_species
from wayworn.saves import MemoryStorage, Repository
from wayworn.saves.reports import DAY_COLUMNS, as_csv, as_markdown, search

CHECK = note("Éowyn tires.", 600, "Éowyn")._replace(rolls=(Roll("CON check", "d20", (17,), 14),))
HIDDEN = note("The horse is doomed.", DAY, secret=True)


def holding(*rulings, name="The Keep"):
    save = Repository(MemoryStorage()).create(party(name))
    save.record(save.campaign, rulings)
    return save


def rows(text):
    return list(csv.reader(io.StringIO(text.removeprefix("\ufeff"), newline="")))


def test_markdown_gives_each_day_in_order_with_the_working():
    assert as_markdown(holding(CHECK, HIDDEN)).splitlines() == [
        "# The Keep",
        *("", "## Day 1", ""),
        "- **06:10** Éowyn tires. (CON check: d20 showed 17, against 14 or less; C7)",
        *("", "## Day 2", ""),
        "- **06:00** The horse is doomed. (C7; secret)",
    ]


def test_csv_has_a_row_for_each_entry():
    working = "CON check: d20 showed 17, against 14 or less"
    assert rows(as_csv(holding(CHECK, HIDDEN))) == [
        ["Day", "Time", "Who", "What happened", "Rolls", "Rule", "Secret", *DAY_COLUMNS],
        ["1", "06:10", "Éowyn", "Éowyn tires.", working, "C7", "", *[""] * 8],
        ["2", "06:00", "", "The horse is doomed.", "", "C7", "yes", *[""] * 8],
    ]


@pytest.mark.parametrize("report", [as_markdown, as_csv])
def test_leaving_out_secrets_leaves_no_trace_of_them(report):
    assert report(holding(CHECK, HIDDEN), secrets=False) == report(holding(CHECK), secrets=False)


def exhausted_horse(*faces):
    horse = Member(name="Bess", sheet=Animal(species=land_species(next(iter(LAND)))))
    save, dice = (
        Repository(MemoryStorage()).create(new_campaign("Bess", "animals")),
        ScriptedDice(faces),
    )
    tired, rest = SetAnimal(who=1, condition="exhausted"), c.Pass(count=1, unit="hour")
    for command in c.AddMembers(members=(horse,)), tired, rest:
        save.record(*finish(save.campaign, command, dice=dice))
    return save


def searched(save, *, secrets):
    return list(search(save, "showed", secrets=secrets))


@pytest.mark.parametrize("report", [as_markdown, as_csv, searched])
def test_a_doomed_horse_and_a_spared_one_read_alike_without_secrets(report):
    doomed, spared = exhausted_horse(99, 1, 4), exhausted_horse(99, 99, 2)
    assert report(doomed, secrets=True) != report(spared, secrets=True)
    assert report(doomed, secrets=False) == report(spared, secrets=False)


@pytest.mark.parametrize("report", [as_markdown, as_csv])
def test_the_tables_rolls_are_told_from_the_apps(report):
    by_table = CHECK._replace(rolls=(CHECK.rolls[0]._replace(by_table=True),))
    text = report(holding(CHECK, by_table))
    assert re.findall("CON check: (.*?) showed", text) == ["d20", "the table's d20"]


def test_markup_in_a_name_or_a_note_stays_text():
    text = as_markdown(holding(note("![a](http://b)\n# `c`"), name="<img src=x>"))
    assert text.startswith("# \\<img src=x\\>\n")
    assert "!\\[a\\](http\\://b) \\# \\`c\\` (C7)\n" in text


@given(st.text(st.sampled_from("\\*_`[]<>&#|~\n\r\u2028 a")))
def test_no_note_leaves_markup_unescaped(text):
    line = as_markdown(holding(note(text))).splitlines()[4].removeprefix("- **06:00** ")
    assert line.endswith("(C7)")
    assert not set(re.sub(r"\\.", "", line)) & set("\\*_`[]<>&#|~")


@pytest.mark.parametrize("name", ["=1+1", "+1", "-1", "@SUM(A1)", " =1", "\t1", "\uff1d1"])
def test_a_formula_stays_text_in_a_spreadsheet(name):
    who, what = rows(as_csv(holding(note(name, who=name))))[1][2:4]
    # A sentence is trimmed, which leaves a tab's figure harmless.
    assert (who, what) == (f"'{name}", "1" if name == "\t1" else f"'{name.strip()}")


@given(st.text(st.sampled_from('a,;"\n\r é')))
def test_any_note_is_one_cell(text):
    assert rows(as_csv(holding(note(f"a{text}z"))))[1][3:7] == [f"a{text}z", "", "C7", ""]


@pytest.mark.parametrize(
    ("query", "found"),
    [
        ("", [HIDDEN, CHECK]),
        ("TIRES eowyn", [CHECK]),
        ("con 17", [CHECK]),
        ("day 2", [HIDDEN]),
        ("horse tires", []),
        (".*", []),
    ],
)
def test_search_wants_every_word_whatever_its_case_or_accents(query, found):
    assert [one for _, one in search(holding(CHECK, HIDDEN), query)] == found


def test_search_can_hide_secrets():
    assert not list(search(holding(CHECK, HIDDEN), "horse", secrets=False))


def test_search_unseals_only_as_far_as_it_is_read(save, storage):
    tap(save, 40, size=2000).record(save.campaign, [CHECK])
    storage.reads.clear()
    assert next(search(save, "tires")) == (1, CHECK)
    assert not storage.reads
