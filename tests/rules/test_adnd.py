"""A: the switches, proficiencies and spells that the example language cannot set."""

import pytest

from tests.examples.driver import Game
from wayworn.commands import SetActivity
from wayworn.core.clock import TURN
from wayworn.journal import sentence
from wayworn.rules.adnd.fatigue import SetFatigue
from wayworn.rules.adnd.options import AdndOptions
from wayworn.rules.adnd.sheet import Spell, Spellbook


@pytest.mark.parametrize(
    ("book", "encumbrance", "fresh"),
    [
        ("wsg", "encumbered", "1"),
        ("wsg", "severe", "1/2"),
        ("dsg", "none", "1"),
        ("dsg", "encumbered", "1/2"),
        ("dsg", "severe", "1/2"),
    ],
)
def test_marching_encumbered_is_strenuous_by_the_book(book, encumbrance, fresh):
    game = Game(f"rules {book}; character Ann").edit("Ann", encumbrance=encumbrance)
    game.run(f"odds 6 turns march Ann condition=fresh {fresh}")


def test_an_encumbered_rider_does_not_tire():
    game = Game("rules dsg animals; animal Bess species=Mule; character Ann rides=Bess")
    game.edit("Ann", encumbrance="severe").run("pass 2 hours march; expect Ann condition=fresh")


def test_the_endurance_proficiency_doubles_every_gap():
    game = Game("rules wsg; character Ann").edit("Ann", endurance_skill=True)
    game.run("pass 119 rounds fight; dice 1; pass 100 rounds fight; expect Ann condition=fresh")
    game.run("dice 20; pass 20 rounds fight; expect Ann condition=fatigued")
    game.run("dice 20; pass 1 round fight; expect Ann condition=exhausted")


def test_switch_ordinary_activity_clears_the_count_before_the_first_check():
    game = Game("rules wsg; character Ann").configure(AdndOptions(ordinary_activity="clears"))
    game.run("pass 5 turns exert; pass 1 round march; odds 5 turns exert Ann condition=fresh 1")
    game.run("dice 1; pass 6 turns exert; pass 1 hour march")
    game.run("odds 5 turns exert Ann condition=fresh 1/2")


@pytest.mark.parametrize(
    ("strength", "fatigued", "exhausted"),
    [("18/00", "18/90", "18/50"), ("18/76", "18/50", "17"), ("18/51", "18", "16"), (18, 16, 14)],
)
def test_switch_exceptional_strength_drops_two_rows(strength, fatigued, exhausted):
    game = Game(f"rules wsg; character Ann str={strength}")
    game.configure(AdndOptions(exceptional_strength="two-rows"))
    game.run(f"dice 20; pass 6 turns exert; expect Ann str={fatigued}")
    game.run(f"dice 20; pass 1 turn exert; expect Ann str={exhausted}")


@pytest.mark.parametrize(("hp", "told"), [(7, True), (8, True), (9, False)])
def test_the_referee_is_told_when_lost_con_leaves_no_hit_points(hp, told):
    game = Game(f"rules wsg; character Ann level=4 con=18 hp=44; set Ann hp={hp}")
    game.run("dice 20; pass 6 turns exert")
    assert bool(game.events("A9")) == told


def tired_cleric(sheet, levels, picks=""):
    game = Game(f"rules wsg; character Odo class=cleric {sheet}")
    spells = [Spell(level=level, name=name) for name, level in zip("abcd", levels, strict=False)]
    return game.edit("Odo", Spellbook(spells=spells)).run(f"dice 20 {picks}; pass 6 turns exert")


def held(game):
    assert not game.dice.queue
    return "".join(spell.name for spell in game.moment("Odo").part(Spellbook).spells)


def test_lost_bonus_spells_are_picked_at_random_from_their_level():
    assert held(tired_cleric("level=3 wis=14", [1, 1, 1, 2], picks="3 1")) == "bd"


def test_higher_spells_go_when_too_few_are_held():
    assert held(tired_cleric("level=5 wis=14", [1, 3, 2])) == "b"


def test_a_bonus_that_the_cleric_cannot_yet_cast_costs_nothing():
    assert held(tired_cleric("level=2 wis=16", [1, 1])) == "ab"


def test_recovery_does_not_bring_spells_back():
    assert held(tired_cleric("level=1 wis=13", [1]).run("pass 2 hours rest")) == ""


def test_without_a_list_the_journal_counts_the_lost_spells():
    lost = sentence(tired_cleric("level=3 wis=15", []).journal[-1])
    assert "1 of 1st level and 1 of 2nd level" in lost


def test_an_overrule_can_bring_a_check_due_at_once():
    game = Game("rules wsg; character Ann; dice 20")
    game.send(SetFatigue(who=1, strenuous_turns=6))
    game.run("expect Ann condition=fatigued")
    game.send(SetFatigue(who=1, turns_rested=11))
    game.run("pass 1 turn rest; expect Ann condition=fresh")


@pytest.mark.parametrize(
    ("book", "con", "minutes"),
    [("wsg", 20, 59), ("dsg", 18, 59), ("dsg", 19, 59), ("dsg", 20, None)],
)
def test_only_a_check_that_cannot_fail_is_safe_for_ever(book, con, minutes):
    game = Game(f"rules {book}; character Ann con={con}")
    game.send(SetActivity(activity="exert"))
    assert game.play.safe_for(game.moment("Ann")) == (minutes and minutes * 60)


@pytest.mark.parametrize(("condition", "turns"), [("fatigued", 11), ("exhausted", 17)])
def test_the_rest_owed_covers_every_step_back(condition, turns):
    game = Game("rules wsg; character Ann")
    game.send(SetFatigue(who=1, condition=condition, turns_rested=1))
    assert game.play.rest_owed(game.moment("Ann")) == turns * TURN
