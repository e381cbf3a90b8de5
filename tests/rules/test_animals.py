"""B and F: weights, switches, notes and overrules."""

import pytest

from tests.examples.driver import Game
from wayworn import commands as c
from wayworn.rules.animals.crisis import CrisisTracker
from wayworn.rules.animals.flight import Flight
from wayworn.rules.animals.notes import notes
from wayworn.rules.animals.options import AnimalOptions
from wayworn.rules.animals.overrule import SetAnimal, SetFlyer
from wayworn.rules.animals.sheet import Climate
from wayworn.rules.animals.species import breed, land_species
from wayworn.rules.animals.tracks import Crisis
from wayworn.world.scene import Scene

_MULE = land_species("Mule")
THIRSTY_MULE = _MULE.but(parts=(breed(_MULE).but(water_tolerance=1),))


def bess(species="Mule", keys=""):
    return Game(f"rules animals; animal Bess species='{species}' {keys}")


@pytest.mark.parametrize(("weight", "move"), [(5000, 12), (5001, 6), (7500, 6), (7501, 0)])
def test_a_weight_decides_the_band(weight, move):
    bess().edit("Bess", weight=weight).run(f"expect Bess move={move}")


@pytest.mark.parametrize(("weight", "move"), [(2500, 6), (2501, 3), (3750, 3), (3751, 0)])
def test_a_weakened_animal_carries_half(weight, move):
    game = bess(keys="water=none").edit("Bess", weight=weight)
    game.run(f"pass 3 days rest; expect Bess move={move}")


@pytest.mark.parametrize(("rate", "hours"), [(1, 1), (23, 11), (24, 12), (30, 12)])
def test_safe_hours_run_from_1_to_12(rate, hours):
    game = bess().edit("Bess", species=land_species("Mule").but(name="Ox", rate=rate))
    game.run(f"odds {hours} hours march Bess condition=fresh 1")
    game.run(f"odds {hours + 1} hours march Bess condition=fresh 4/5")


def test_switch_every_hour_counts_with_travel_points():
    game = bess().run("rules animals travel-points; character Ann")
    game.configure(AnimalOptions(with_travel_points="every-hour"))
    game.run("party cross road;" * 3 + "dice 21 40; party cross road")
    game.run("expect Bess condition=fatigued")


def test_incapacity_comes_at_least_a_day_after_weakening():
    game = bess(keys="water=none").edit("Bess", species=THIRSTY_MULE)
    game.run("pass 1 day rest; expect Bess hunger=weakened")
    game.run("pass 1 day rest; expect Bess hunger=incapacitated")


def test_the_three_turns_of_hard_work_come_afresh_each_day():
    game = bess(keys="activity=exert food=short")
    game.send(SetAnimal(who=1, hunger="weakened"))
    game.run("pass 3 turns rest; set Bess activity=party; party camp; set Bess activity=exert")
    game.run("pass 3 turns rest; expect Bess hunger=weakened")


def test_a_ration_eaten_before_it_dropped_does_not_hide_its_death():
    game = bess().run("do Bess feed")
    game.send(SetAnimal(who=1, hunger="incapacitated"))
    game.send(c.Pass(count=1, unit="day"))
    assert game.campaign.halt.kind == "peril"


def test_doom_is_the_referees_secret():
    game = bess().run("dice 1 1 1 50 4; pass 8 hours march")
    assert [ruling.event for ruling in game.journal if ruling.secret] == ["B7.doomed"]


def test_magic_revives_an_animal_with_a_hit_point():
    game = bess(keys="hp=2").run("dice 1 1 1 51 6; pass 9 hours march; expect Bess condition=dead")
    game.run("do Bess restore; expect Bess condition=fresh hp=1")


@pytest.mark.parametrize(("dogs", "weight", "move"), [(7, 3000, 12), (5, 2601, 9), (4, 2400, 9)])
def test_a_short_dog_team_pulls_less_and_slower(dogs, weight, move):
    game = bess("Dog sled (team of 7)").edit("Bess", dogs=dogs, weight=weight)
    game.run(f"expect Bess move={move}")


def warnings(game):
    return [note.text for note in notes(game.moment("Bess")) if note.applies]


@pytest.mark.parametrize(
    ("land", "climate", "high", "warned"),
    [
        ("mountains", "subarctic", 30, False),
        ("mountains", "arctic", 31, True),
        ("mountains", "temperate", 30, True),
        ("hills", "arctic", 0, True),
    ],
)
def test_a_yak_needs_cold_mountains(land, climate, high, warned):
    game = bess("Yak")
    scene = Scene(land=land).with_part(Climate(zone=climate, high_fahrenheit=high))
    game.send(c.SetScene(scene=scene))
    assert bool(warnings(game)) == warned


@pytest.mark.parametrize(
    ("species", "keys", "days"),
    [("Elephant, African", "food=short", 2), ("Camel, bactrian", "water=none", 7)],
)
def test_a_species_note_applies_from_its_day(species, keys, days):
    game = bess(species, keys).run(f"pass {days - 1} days rest")
    assert not warnings(game)
    assert warnings(game.run("pass 1 day rest"))


def test_lameness_is_a_reminder_and_rolls_nothing():
    game = bess("Horse, light war").run("set scene terrain=rugged; pass 6 hours march")
    assert "lame" in warnings(game)[0]


def test_the_referee_can_set_an_animals_hours():
    game = bess()
    game.send(SetAnimal(who=1, condition="fatigued", hours_overworked=3, hours_rested=17))
    game.run("expect Bess condition=fatigued; pass 1 hour rest; expect Bess condition=fresh")


def test_a_flyer_kept_aloft_dives_its_whole_altitude():
    game = Game("rules animals; flyer Leo species=Dragonne altitude=30; character Ann rides=Leo")
    game.edit("Leo", kept_aloft=True).run("dice 1 2 2 1; pass 3 turns fly; expect Ann hp=5")


def test_the_referee_can_set_a_flyers_turns():
    game = Game("rules animals; flyer Wing species=Pegasus")
    game.send(SetFlyer(who=1, turns_flown=12))
    game.run("odds 1 turn fly Wing condition=fresh 3/10")


@pytest.mark.parametrize(("hp", "warned"), [(3, True), (4, False)])
def test_the_clock_stops_before_an_hour_that_could_take_the_last_hit_point(hp, warned):
    game = bess(keys=f"hp={hp}").run("dice 1 1 1 51; pass 8 hours march; dice 1")
    game.send(c.Pass(count=1, unit="hour", activity="rest"))
    assert bool(game.campaign.halt) == warned


def test_the_clock_stops_before_a_doomed_animals_last_hour_and_no_sooner():
    game = bess().run("dice 1 1 1 50 2; pass 8 hours march")
    game.send(c.Pass(count=3, unit="hour", activity="rest"))
    assert game.campaign.halt.kind == "peril"
    game.run("expect party time=15:00; expect Bess condition=exhausted")


@pytest.mark.parametrize(
    ("species", "words"),
    [
        ("Horse, light war", "12 hours of rest; 02: for good."),
        ("Horse, draft", "12 hours of rest."),
        ("Camel, bactrian", "half: 2000/3000 gp."),
    ],
)
def test_a_note_has_its_species_figures(species, words):
    assert any(note.text.endswith(words) for note in notes(bess(species).moment("Bess")))


@pytest.mark.parametrize(("dogs", "warned"), [(7, False), (6, True)])
def test_a_short_team_is_noted(dogs, warned):
    assert bool(warnings(bess("Dog sled (team of 7)").edit("Bess", dogs=dogs))) == warned


@pytest.mark.parametrize(("hours", "in_doubt"), [(3, True), (4, False)])
def test_doom_is_in_doubt_for_four_hours(hours, in_doubt):
    game = bess().run(f"dice 1 1 1 51 {'1 ' * hours}; pass {8 + hours} hours march")
    assert CrisisTracker().odds_are_secret(game.track("Bess", Crisis)) == in_doubt


def test_players_know_the_doomed_as_they_know_the_spared():
    doomed, spared = (bess().run(f"dice 1 1 1 {fate}; pass 8 hours march") for fate in ("1 2", 51))
    assert CrisisTracker().public(doomed.track("Bess", Crisis)) == spared.track("Bess", Crisis)


def test_an_overloaded_flyer_has_no_move():
    Game("rules animals; flyer Wing species=Pegasus load=overloaded").run("expect Wing move=0")


def test_a_flyers_turn_at_risk_can_be_flown_in_pieces():
    game = Game("rules animals; flyer Wing species=Pegasus; pass 123 rounds fly; dice 1")
    game.send(c.Pass(count=1, unit="hour"))
    game.run("expect Wing condition=fatigued; expect party time=08:10")


def test_magic_gives_back_what_exhaustion_took():
    game = bess().run("dice 1 1 1 51 6; pass 9 hours march; expect Bess hp=7")
    game.run("do Bess restore; expect Bess hp=10 condition=fresh")


def test_starving_again_undoes_a_ration_that_was_never_rested_off():
    game = bess().edit("Bess", species=THIRSTY_MULE)
    game.run("set Bess water=none; pass 1 day rest; dice 1; do Bess feed; pass 2 days explore")
    game.run("pass 13 hours rest; expect Bess hunger=weakened")


@pytest.mark.parametrize(("high", "warned"), [(50, False), (51, True)])
def test_a_rams_thirst_is_noted_over_50_degrees(high, warned):
    game = bess("Ram, giant")
    game.send(c.SetScene(scene=Scene().with_part(Climate(high_fahrenheit=high))))
    assert bool(warnings(game)) == warned


def test_notes_do_not_warn_without_cause():
    assert not warnings(bess("Horse, light war").run("pass 1 hour march"))
    mule = bess(keys="food=short")
    assert not warnings(mule)
    assert warnings(mule.run("pass 1 day rest"))


def test_healing_by_hand_is_not_regained_twice():
    game = bess().run("set Bess hp=9; dice 1 1 1 51 6; pass 9 hours march; set Bess hp=9")
    game.run(f"dice {'1 ' * 7}; pass 12 hours rest; expect Bess hp=9 condition=fatigued")


def test_a_flyer_taken_up_before_its_whole_rest_rolls_every_turn():
    game = Game("rules animals; flyer Wing species=Pegasus; dice 10; pass 13 turns fly")
    assert game.track("Wing", Flight).overran
    game.run("pass 2 turns rest; odds 1 turn fly Wing condition=fresh 3/10")
