"""C7: each value that the referee sets takes effect, in its own unit."""

import pytest

from tests.examples.driver import Game
from wayworn.core.clock import HOUR, MINUTE, TURN
from wayworn.core.rulings import Refusal
from wayworn.rules.adnd.fatigue import Fatigue, SetFatigue
from wayworn.rules.adnd.sheet import Spell, Spellbook
from wayworn.rules.animals.flight import Flight
from wayworn.rules.animals.mood import Mood
from wayworn.rules.animals.overrule import SetAnimal, SetFlyer
from wayworn.rules.animals.tracks import Hunger, Stamina, UnbrokenRest
from wayworn.rules.die_hard.actions import SetEndurance
from wayworn.rules.die_hard.endurance import Endurance
from wayworn.rules.one_ring.harm import SetHero
from wayworn.rules.one_ring.hero import HeroTrack
from wayworn.rules.ten_rounds.strain import SetStrain, Strain
from wayworn.rules.travel_points.hardship import Hardship, SetHardship
from wayworn.rules.travel_points.tables import TravelOptions

SCRIPTS = {
    SetFatigue: "rules wsg; character Ann",
    SetAnimal: "rules animals; animal Ann species=Mule",
    SetFlyer: "rules animals; flyer Ann species=Pegasus",
    SetEndurance: "rules die-hard; character Ann",
    SetStrain: "rules ten-rounds; character Ann",
    SetHero: "rules one-ring; character Ann",
    SetHardship: "rules travel-points; character Ann",
}


@pytest.mark.parametrize(
    ("kind", "values", "track"),
    [
        (SetFatigue, [{"checks_passed": 2}], Fatigue(checks_passed=2)),
        (
            SetFatigue,
            [{"strenuous_turns": 2, "turns_rested": 1}],
            Fatigue(exerted=2 * TURN, rested=TURN),
        ),
        (
            SetFatigue,
            [{"condition": "exhausted"}, {"condition": "fatigued"}],
            Fatigue(stage="fatigued"),
        ),
        (
            SetAnimal,
            [{"hours_worked": 2, "hours_rested": 1}],
            Stamina(worked=2 * HOUR, rest=UnbrokenRest(done=HOUR)),
        ),
        (SetAnimal, [{"condition": "fatigued"}, {"condition": "fresh"}], Stamina()),
        (SetFlyer, [{"turns_flown": 2, "turns_rested": 1}], Flight(flown=2 * TURN, rested=TURN)),
        (SetFatigue, [{"turns_rested": 1}], Fatigue()),
        (SetAnimal, [{"temper": "agitated"}], Mood(temper="agitated", heading_for="agitated")),
        (SetAnimal, [{"temper": "excited"}, {"temper": "calm"}], Mood()),
        (SetAnimal, [{"hunger": "weakened"}, {"condition": "fresh"}], Hunger(stage="weakened")),
        (SetHero, [{"dying": True}, {"endurance": 25}], HeroTrack()),
        (SetHero, [{"endurance": 0}, {"endurance": 1}], HeroTrack(lost=24)),
        (SetFlyer, [{"condition": "fatigued"}], Flight(fatigued=True)),
        (SetEndurance, [{"ceiling": 3}, {"endurance": -5}], Endurance(lost=10, worn=2)),
        (SetEndurance, [{"ceiling": 3}, {"endurance": 4}], Endurance(lost=1, worn=1)),
        (
            SetEndurance,
            [{"con_lost": 1, "passed_out_minutes": 2}],
            Endurance(con_lost=1, out_for=2 * MINUTE),
        ),
        (SetStrain, [{"penalty": 99, "passed_out_turns": 2}], Strain(penalty=10, out_for=2 * TURN)),
        (SetHero, [{"dying": True}], HeroTrack(lost=25, dies_in=HOUR)),
        (SetHero, [{"dying": True}, {"dying": False}], HeroTrack(lost=25, wakes_in=HOUR)),
        (SetHero, [{"wounded": True, "wound_days": 3}], HeroTrack(wounded=True, wound_days=3)),
        (SetHero, [{"wound_days": 3, "poison": "severe"}], HeroTrack(poison="severe")),
        (SetHero, [{"poison": "severe"}, {"poison": "none"}], HeroTrack()),
        (SetHardship, [{"skipped_rests": 3}], Hardship(skipped=1)),
    ],
)
def test_an_overrule_sets_just_what_it_names(kind, values, track):
    game = Game(SCRIPTS[kind])
    for each in values:
        game.send(kind(who=1, **each))
    assert game.track("Ann", type(track)) == track


@pytest.mark.parametrize(
    ("kind", "values", "said"),
    [
        (SetFatigue, {"turns_rested": 1}, "turns rested 0 (it cannot be 1 now)"),
        (
            SetFatigue,
            {"condition": "exhausted", "strenuous_turns": 3},
            "strain 0 (it cannot be 3 now)",
        ),
        (
            SetFatigue,
            {"condition": "fatigued", "checks_passed": 2},
            "passed 0 (it cannot be 2 now)",
        ),
        (SetAnimal, {"condition": "exhausted", "hours_rested": 2}, "rested 0 (it cannot be 2 now)"),
        (SetEndurance, {"ceiling": 2, "endurance": 4}, "endurance 2 (it cannot be 4 now)"),
        (SetStrain, {"penalty": 99}, "penalty 10 (it cannot be 99 now)"),
        (SetHero, {"wound_days": 3}, "days of Wound 0 (it cannot be 3 now)"),
        (SetHardship, {"skipped_rests": 3}, "rests skipped 1 (it cannot be 3 now)"),
    ],
)
def test_an_overrule_reports_the_count_that_it_kept(kind, values, said):
    game = Game(SCRIPTS[kind])
    if kind is SetAnimal:
        game.run("dice 1 51")
    game.send(kind(who=1, **values))
    assert said in game.said("C7.overruled")[0]


def test_skipped_rests_stack_under_the_switch():
    game = Game(SCRIPTS[SetHardship]).configure(TravelOptions(skipped_rest="fatigue"))
    game.send(SetHardship(who=1, skipped_rests=3))
    game.run("expect Ann fatigue=3")


def test_making_a_cleric_better_costs_no_spells_and_worse_does():
    game = Game("rules wsg; character Ann class=cleric wis=13")
    game.edit("Ann", Spellbook(spells=[Spell(level=1, name="Bless")])).send(
        SetFatigue(who=1, condition="fatigued")
    )
    game.send(SetFatigue(who=1, condition="fresh"))
    assert game.events("A10") == ["A10.forgotten"]


def test_a_flyers_overrule_is_told_without_turns():
    game = Game(SCRIPTS[SetFlyer])
    game.send(SetFlyer(who=1, turns_flown=3))
    assert game.said("C7.overruled") == ["Ann is overruled: flown 30 min."]


@pytest.mark.parametrize("state", ["away", "dead"])
def test_one_who_is_out_of_play_is_refused_with_the_reason(state):
    game = Game(SCRIPTS[SetFatigue]).edit("Ann", **{state: True})
    with pytest.raises(Refusal, match=f"Ann is {state}"):
        game.send(SetFatigue(who=1, condition="fatigued"))


def test_an_animal_set_to_exhausted_rolls_its_fate_once():
    game = Game(SCRIPTS[SetAnimal]).run("dice 1 51")
    game.send(SetAnimal(who=1, condition="exhausted"))
    game.send(SetAnimal(who=1, condition="exhausted"))
    game.run("expect Ann condition=exhausted collapsed=yes")
