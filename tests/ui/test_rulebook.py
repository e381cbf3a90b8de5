import ast
import importlib
import re

import pytest

from tests.maps import vale
from tools import ROOT, rule_docs
from wayworn.core.rulings import EVENTS, Event
from wayworn.registry import RULE_SETS
from wayworn.rulebook import entries, explain

COUNTS = {"C": 12, "J": 8, "L": 6, "A": 13, "B": 13, "R": 8, "F": 7, "D": 7, "V": 3, "T": 7, "P": 9}
COUNTS |= {"E": 8, "O": 4}
# T7 covers injury and its treatment, E8 a whole edition, and J8 the waters too. Others get 3.
COUNTS |= {"M": 6}
MOST_SENTENCES = {"T7": 5, "E8": 5, "J8": 4}
PAGES = sorted(rule_docs.PAGES.glob("*.md"))


def ids(letters):
    return [f"{letter}{n}" for letter in letters for n in range(1, COUNTS[letter] + 1)]


def ids_in_the_source():
    """Strings that are an id ("B1") or start an event's name ("B1.limit", f"C5.{coping}")."""
    for path in (*(ROOT / "py").rglob("*.py"), ROOT / "tests/exhaustion/rules.py"):
        if "rulebook" in path.parts:
            continue
        for node in ast.walk(ast.parse(path.read_text("utf-8"))):
            if isinstance(node, ast.Constant) and isinstance(node.value, str):
                yield from re.findall(r"\A([A-Z][0-9]{1,2})(?:\.[a-z-]*)?\Z", node.value)


def test_every_id_has_an_entry_with_a_source():
    for rule in ids(COUNTS):
        entry = explain(rule)
        assert entry.id == rule
        assert entry.source


def test_an_unknown_id_has_no_entry():
    assert [explain(rule) for rule in ("", "A14", "a1", "A2.failed")] == [None] * 4


def test_entries_are_short_enough_to_read_at_the_table():
    for entry in map(explain, ids(COUNTS)):
        assert 1 <= len(entry.title.split()) <= 4, entry.id
        sentences = len(re.findall(r"\.(?: |$)", entry.text))
        assert 1 <= sentences <= MOST_SENTENCES.get(entry.id, 3), entry.id
        for sentence in filter(None, (*entry.ours, entry.switch)):
            assert re.findall(r"\.(?: |$)", sentence) == ["."], entry.id


def test_every_id_that_the_code_can_name_is_explained():
    named = set(ids_in_the_source())
    assert named >= {event.partition(".")[0] for event in EVENTS}
    assert {rule for rule in named if not explain(rule)} == set()


@pytest.mark.parametrize(
    ("rules", "letters"),
    [
        (("wsg", "animals"), "CJLABRF"),
        (("dsg",), "CJLA"),
        (("die-hard", "travel-points"), "CJLDP"),
        (("ten-rounds",), "CJLV"),
    ],
)
def test_a_campaign_lists_the_common_rules_then_only_its_own(rules, letters):
    assert [entry.id for entry in entries(rules)] == ids(letters)


@pytest.mark.parametrize(
    ("rules", "letters"), [(("one-ring",), "T"), (("one-ring", "animals"), "TBRF")]
)
def test_the_one_ring_lists_no_weighed_loads_or_healing(rules, letters):
    assert [entry.id for entry in entries(rules)] == [
        *ids("CJ")[:-2],
        "J8",
        "L3",
        "L4",
        "L5",
        *ids(letters),
    ]


@pytest.mark.parametrize("name", RULE_SETS)
def test_a_rule_set_lists_every_rule_that_it_journals(name):
    package = "adnd" if name in ("wsg", "dsg") else name.replace("-", "_")
    package = {"5e": "fifth_edition"}.get(name, package)
    module = "tests.exhaustion.rules" if name == "exhaustion" else f"wayworn.rules.{package}.events"
    declared = vars(importlib.import_module(module)).values()
    journalled = {each.id.partition(".")[0] for each in declared if isinstance(each, Event)}
    assert journalled
    assert journalled <= {entry.id for entry in entries((name,))}


def test_a_loremaster_reads_of_no_d20_and_no_turns_even_with_animals():
    # The journal can open an entry of L that the list leaves out.
    for entry in (*entries(("one-ring", "animals")), *map(explain, ids("L"))):
        words = " ".join((entry.title, entry.text, *entry.ours, entry.switch, entry.source))
        assert not re.search("d20|turn", words, re.IGNORECASE), entry.id


@pytest.mark.parametrize("path", PAGES, ids=lambda path: path.name)
def test_the_manual_says_what_the_screen_says(path):
    page = path.read_text("utf-8")
    assert page == rule_docs.refreshed(page), "Run: PYTHONPATH=py python -m tools.rule_docs"


def test_the_manual_has_every_rule_once():
    manual = "".join(path.read_text("utf-8") for path in PAGES)
    assert [rule for rule in ids(COUNTS) if manual.count(explain(rule).text) != 1] == []


def test_news_that_goes_stale_says_so():
    spans = (one for one in EVENTS.values() if ":span" in one.words and one.gravity != "routine")
    assert [one.id for one in spans if one.lasts != "the moment"] == []


def test_each_ruling_is_an_item_of_a_list_in_the_manual_and_on_screen(adnd):
    rulings = list(explain("J3").ours)
    lines = {line for path in PAGES for line in path.read_text("utf-8").splitlines()}
    assert {f"- {ruling}" for ruling in rulings} <= lines
    adnd.send("show?dialog=rule&id=J3")
    assert [item.text for item in adnd.live.all("li")] == rulings


def test_the_maps_rules_are_listed_once_there_is_a_map(adnd):
    assert "M3 The quickest way" not in adnd.send("show?dialog=rules").html
    adnd.app.send(vale())
    assert "M3 The quickest way" in adnd.send("show?dialog=rules").html
