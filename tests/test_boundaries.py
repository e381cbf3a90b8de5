"""Rule sets stay in their folders, and a slip in a name is caught."""

import ast
import re
import subprocess
import sys
from dataclasses import replace
from functools import cached_property
from graphlib import TopologicalSorter
from itertools import combinations
from typing import Literal, get_args

import grimp
import pytest
from pydantic import create_model

from tools import ROOT
from wayworn import registry
from wayworn.core.model import Frozen, Options, Part, Step, Track
from wayworn.core.rulings import EVENTS, Event, Lasts
from wayworn.forecast.teams import nameless
from wayworn.party.member import Body, Member
from wayworn.rules.animals.breeds import Family
from wayworn.rules.api.action import C7_OVERRULED
from wayworn.rules.api.tracker import LieIn, Tracker
from wayworn.rules.common.finding import Quest
from wayworn.ui.campaigns.dialogs import menu  # noqa: F401 (dialogs are loaded only when wanted)
from wayworn.ui.runtime import (
    controller,  # noqa: F401 (for its handlers)
    handlers,
)

SOURCE = ROOT / "py" / "wayworn"
FOLDERS = {path.parent.name for path in SOURCE.glob("rules/*/__init__.py")} - {
    "api",
    "common",
}
NAMES = FOLDERS | set(registry.RULE_SETS)
# As identifiers, these are also plain words: `animals = [...]` names no rule set.
PLAIN_WORDS = {"animals", "exhaustion"}


def names_a_rule_set(node):
    match node:
        case ast.Constant(value=str(text)):
            return text in NAMES or (text.startswith("wayworn.") and in_a_folder(text))
        case ast.ImportFrom(module=str(path)) | ast.alias(name=path):
            return in_a_folder(path)
        case ast.Name(id=word) | ast.Attribute(attr=word) | ast.arg(arg=word):
            return has_a_name(word)
        case ast.FunctionDef(name=word) | ast.ClassDef(name=word):
            return has_a_name(word)
    return False


def in_a_folder(dotted):
    return bool(FOLDERS.intersection(dotted.split(".")))


def has_a_name(identifier):
    """As whole words, since "close" names no rule set."""
    words = [word.lower() for word in re.findall("[A-Z]?[a-z0-9]+|[A-Z]+(?![a-z])", identifier)]
    runs = {"".join(words[start:end]) for start, end in combinations(range(len(words) + 1), 2)}
    return any(re.sub("[-_]", "", name) in runs for name in NAMES - PLAIN_WORDS)


def mentions(code):
    return any(map(names_a_rule_set, ast.walk(ast.parse(code))))


@pytest.mark.parametrize(
    "code",
    [
        "from wayworn.rules.animals.pace import rate",
        "from wayworn.rules import animals",
        "import wayworn.rules.adnd",
        "import_module('wayworn.rules.animals')",
        "'ten-rounds' in rules",
        "app.is_one_ring",
        "class DieHardPanel: ...",
        "OSE_CARD = 1",
    ],
)
def test_each_way_of_naming_a_rule_set_is_found(code):
    assert mentions(code)


def test_only_two_lists_and_the_migrations_name_a_rule_set_from_outside():
    own = {SOURCE / parent / folder for parent in ("rules", "ui/games") for folder in FOLDERS}
    outside = (path for path in SOURCE.rglob("*.py") if own.isdisjoint(path.parents))
    naming = [str(path.relative_to(SOURCE)) for path in outside if mentions(path.read_bytes())]
    living = [name for name in sorted(naming) if not name.startswith("saves/to_format_")]
    assert living == ["registry.py", "ui/games/__init__.py"]


def test_mypy_rejects_a_slip_in_a_field_and_a_tracker_that_reads_a_name(tmp_path):
    calls = ("damage=3", "damge=3", "damage='3'")
    lines = ["from wayworn.party.member import Member"]
    lines += [f"Member(name='Odo').but({call})" for call in calls]
    lines += ["from wayworn.rules.api.moment import Moment", "m: Moment"]
    lines += [f"m.member.{field}" for field in ("damage", "name", "notes")]
    (tmp_path / "slips.py").write_text("\n".join(lines))
    command = [sys.executable, "-m", "mypy", "--cache-dir", tmp_path, tmp_path / "slips.py"]
    told = subprocess.run(command, cwd=ROOT, capture_output=True, text=True, check=False).stdout
    misspelt, mistyped, name, notes = (line for line in told.splitlines() if ": error:" in line)
    assert 'slips.py:3: error: Unexpected keyword argument "damge"' in misspelt
    assert 'slips.py:4: error: Argument "damage"' in mistyped
    assert 'slips.py:8: error: "Body" has no attribute "name"' in name
    assert 'slips.py:9: error: "Body" has no attribute "notes"' in notes


def test_a_forecast_blanks_nothing_that_a_tracker_can_read():
    odo = Member(id=4, group=2, name="Odo", damage=3, notes="Shy", notes_shown=True)
    (blank,) = nameless((odo,))
    changed = {field for field, value in blank if value != getattr(odo, field)}
    assert changed & Body.model_fields.keys() == {"id", "group"}  # which are only renumbered
    assert changed - {"id", "group"} == Member.model_fields.keys() - Body.model_fields.keys()


def test_a_model_holds_only_its_fields():
    """`but` and `==` rely on it."""
    models = [Frozen]
    for model in models:
        models += model.__subclasses__()
        assert not model.__private_attributes__, model
        assert not any(isinstance(one, cached_property) for one in vars(model).values()), model
    assert Member in models


def test_a_misspelt_field_raises():
    with pytest.raises(TypeError, match="Member has no field damge"):
        Member(name="Odo").but(damge=3)


@pytest.mark.parametrize(
    ("register", "name"), [(handlers.handler, "undo"), (handlers.dialog, "menu")]
)
def test_a_second_handler_or_dialog_of_one_name_raises(register, name):
    with pytest.raises(ValueError, match=f"'{name}' is taken"):
        register(name)(lambda app, given: None)


def test_a_second_event_of_one_id_raises():
    with pytest.raises(ValueError, match="two events"):
        Event(C7_OVERRULED.id, "Other words.")
    assert EVENTS[C7_OVERRULED.id] is C7_OVERRULED


@pytest.mark.parametrize("family", [Track, Options, Step, Part])
def test_a_second_model_of_one_kind_raises(family):
    kind, first = next(iter(family.kinds.items()))
    with pytest.raises(TypeError, match=f"are both '{kind}'"):
        create_model("Twin", __base__=family, kind=(Literal[kind], kind))
    assert family.kinds[kind] is first


def test_a_second_rule_set_of_one_name_raises():
    with pytest.raises(ValueError, match="two rule sets called 'wsg'"):
        registry.register(replace(registry.RULE_SETS["wsg"], title="Another"))


def test_no_module_imports_itself_however_indirectly():
    """Imports for type checking, and those inside functions, count too."""
    graph = grimp.build_graph("wayworn", cache_dir=None)
    needs = {module: graph.find_modules_directly_imported_by(module) for module in graph.modules}
    order = list(TopologicalSorter(needs).static_order())
    assert order.index("wayworn.engine.view") < order.index("wayworn.engine.play")


TEXT_TESTS = {"startswith", "endswith", "removeprefix", "removesuffix", "replace"}
# Files that read what the referee, a library or an older Wayworn wrote.
READERS = re.compile(r"importing|to_format_|columns\.py|foundry\.py|entry_dice|snapshot|backup\.py")


def wording_tested(code):
    """Phrases that are compared with or cut off."""
    for node in ast.walk(ast.parse(code)):
        match node:
            case ast.Compare():
                sides = [node.left, *node.comparators]
            case ast.Call(func=ast.Attribute(attr=method), args=[side, *_]) if method in TEXT_TESTS:
                sides = [side]
            case _:
                continue
        for each in (each for side in sides for each in getattr(side, "elts", [side])):
            if isinstance(each, ast.Constant) and re.search("[a-z] | [a-z]", str(each.value)):
                yield each.value


@pytest.mark.parametrize(
    "code", ["name == 'The party'", "why.removeprefix('is ')", "said in ('no hp', 'x')"]
)
def test_each_way_of_branching_on_wording_is_found(code):
    assert [*wording_tested(code)]


def test_no_code_branches_on_wording():
    files = (
        one for one in SOURCE.rglob("*.py") if not READERS.search(str(one.relative_to(SOURCE)))
    )
    tested = {phrase for path in files for phrase in wording_tested(path.read_bytes())}
    # A `Literal`'s values are ids, though some read as phrases.
    ids = {*get_args(Lasts), *get_args(Quest), *get_args(Family)}
    assert tested <= ids


def test_the_engine_never_asks_the_unit_of_the_way():
    asking = [one.name for one in SOURCE.glob("engine/**/*.py") if "way.unit" in one.read_text()]
    assert not asking


def test_camp_foresees_a_lie_in_unless_a_tracker_rules_it_out():
    class Sleeper(Tracker):
        def lie_in(self, track, m, overslept):
            return LieIn(60, "a dream")

    assert [each.may_lie_in(None, None) for each in (Sleeper(), Tracker())] == [True, False]
