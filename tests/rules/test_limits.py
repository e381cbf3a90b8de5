"""Each rule's safe time and rest owed, to the second, and what stops the clock before a death."""

import pytest

from tests.examples.driver import Game
from wayworn import commands as c
from wayworn.core.clock import DAY, HOUR, MINUTE, TURN
from wayworn.rules.die_hard.endurance import DieHardOptions

MULE = "rules animals; animal Ann species=Mule"
PEGASUS = "rules animals; flyer Ann species=Pegasus"
DELVER = "rules travel-points; character Ann; set scene place=dungeon"
HERO = "rules one-ring; character Ann"
EXHAUSTED = f"{MULE}; dice 1 1 99 51; pass 8 hours march"


@pytest.mark.parametrize(
    ("script", "activity", "seconds"),
    [
        ("rules wsg; character Ann; pass 2 turns exert", "exert", 4 * TURN - MINUTE),
        ("rules wsg; character Ann; pass 59 rounds exert", "exert", 0),
        ("rules wsg; character Ann", "march", 13 * HOUR - MINUTE),
        ("rules die-hard; character Ann; pass 1 round fight", "fight", 3 * 30),
        ("rules die-hard; character Ann; pass 5 rounds fight", "fight", 0),
        ("rules die-hard; character Ann; pass 1 round fight", "rest", None),
        ("rules die-hard; character Ann con=3; pass 1 round fight", "rest", 0),
        ("rules die-hard; character Ann", "forced-march", 0),
        ("rules die-hard; character Ann; pass 1 hour forced-march", "march", 23 * HOUR - 30),
        ("rules ten-rounds; character Ann; pass 3 rounds fight", "fight", 6 * MINUTE),
        ("rules ten-rounds; character Ann; pass 13 rounds fight", "fight", 6 * MINUTE),
        ("rules ten-rounds; character Ann; pass 3 rounds fight", "rest", None),
        ("rules wsg; character Ann; dice 20 1; pass 7 turns exert", "exert", 9 * MINUTE),
        ("rules animals; flyer Ann species=Griffon load=heavy", "fly", 12 * TURN),
        (f"{DELVER}; pass 2 turns explore", "explore", 3 * TURN),
        (f"{DELVER}; pass 5 turns explore; pass 1 round explore", "explore", 0),
        (f"{DELVER}; pass 2 turns explore", "rest", None),
        (f"{DELVER}; pass 1 hour explore", "explore", 5 * TURN),
        (HERO, "march", 12 * HOUR),
        (HERO, "forced-march", 0),
        (f"{HERO}; pass 1 hour forced-march", "forced-march", 23 * HOUR - 30),
        (f"{HERO}; dice 11; do Ann wound", "rest", HOUR - 30),
        (f"{MULE}; pass 2 hours march", "march", 4 * HOUR),
        (f"{MULE}; set Ann activity=exert; pass 1 hour rest", "rest", 2 * HOUR),
        (f"{MULE} water=none; pass 3 days rest; set Ann activity=exert", "rest", 3 * TURN),
        (f"{MULE}; dice 12; pass 1 turn march; do Ann startle fire", "march", MINUTE),
        (EXHAUSTED, "rest", 0),
        (f"{PEGASUS}; pass 2 turns fly", "fly", 10 * TURN),
        (f"{PEGASUS}; pass 2 turns fly", "rest", None),
        ("rules animals; flyer Ann species=Pegasus load=heavy", "fly", 8 * TURN),
    ],
)
def test_safe_time(script, activity, seconds):
    game = Game(script)
    game.send(c.SetActivity(activity=activity))
    assert game.play.safe_for(game.moment("Ann")) == seconds


@pytest.mark.parametrize(
    ("script", "dice", "seconds"),
    [
        ("rules wsg; character Ann; pass 1 turn exert; pass 1 turn rest", "", TURN),
        ("rules dsg; character Ann; dice 1; pass 6 turns exert; pass 1 turn rest", "", 5 * TURN),
        ("rules die-hard; character Ann; do Ann lose 1; pass 1 hour rest", "", 7 * HOUR),
        ("rules die-hard; character Ann; pass 2 rounds fight", "", DAY),
        ("rules die-hard; character Ann; do Ann crit 1", "", DAY),
        ("rules die-hard; character Ann; pass 1 day forced-march; pass 1 hour rest", "", 23 * HOUR),
        ("rules ten-rounds; character Ann; pass 3 rounds fight", "", TURN),
        (
            "rules ten-rounds; character Ann; pass 23 rounds fight; pass 1 round rest",
            "",
            19 * MINUTE,
        ),
        ("rules ten-rounds; character Ann con=1; dice 3; pass 1 turn exert", "", 3 * TURN),
        (f"{DELVER}; pass 2 turns explore; pass 30 rounds rest", "", 5 * MINUTE),
        (f"{DELVER}; pass 1 hour explore; set scene place=wilderness", "", TURN),
        (f"{DELVER}; pass 1 turn explore; pass 30 rounds rest; pass 1 round explore", "", TURN),
        (f"{DELVER}; pass 1 turn explore; pass 30 rounds rest; pass 1 round jostled", "", TURN),
        (f"{MULE}; pass 1 hour march; pass 1 hour rest", "", 7 * HOUR),
        (f"{MULE}; dice 1; pass 7 hours march; pass 1 hour rest", "", 13 * HOUR),
        (f"{EXHAUSTED}; pass 1 turn rest", "1 " * 8, 24 * HOUR - TURN),
        (f"{EXHAUSTED}; dice 6; pass 1 hour rest", "1 " * 7, 25 * HOUR),
        (f"{PEGASUS}; pass 1 turn fly; pass 1 turn rest", "", 2 * TURN),
        (f"{PEGASUS}; pass 1 turn fly; pass 1 turn rest; dice 9; pass 12 turns fly", "", 3 * TURN),
        (f"{PEGASUS}; dice 1; pass 13 turns fly; pass 1 turn rest", "", 8 * TURN),
    ],
)
def test_the_rest_owed_is_what_it_takes_to_leave_no_trace(script, dice, seconds):
    game = Game(script).run(f"dice {dice}")
    began = game.campaign.now
    assert game.play.rest_owed(game.moment("Ann")) == seconds
    game.finish(c.RestUntilRecovered())
    assert (game.campaign.now - began, game.moment("Ann").member.tracks) == (seconds, ())


@pytest.mark.parametrize(
    ("script", "seconds"),
    [
        (HERO, 0),
        (f"{HERO}; do Ann lose 1", 8 * HOUR),
        (f"{HERO}; do Ann lose 1; pass 1 hour rest", 7 * HOUR),
        (f"{HERO}; pass 8 hours rest; do Ann lose 1", DAY),
        (f"{HERO}; do Ann lose 25; pass 1 hour rest", 7 * HOUR),
        (f"{HERO} fatigue=1", 0),
        (f"{HERO} fatigue=1; set scene safe=yes", 8 * HOUR),
        (f"{HERO}; dice 11; do Ann wound", 0),
        (f"{MULE} food=short; pass 4 days rest", 0),
        (f"{MULE} food=short; pass 4 days rest; do Ann feed; pass 1 hour rest", 7 * HOUR),
        (f"{MULE} water=none; pass 3 days rest; dice 2; do Ann feed; pass 1 hour rest", 13 * HOUR),
    ],
)
def test_rest_is_owed_only_where_it_would_do_good(script, seconds):
    game = Game(script)
    assert game.play.rest_owed(game.moment("Ann")) == seconds


STARVED = f"{MULE} water=none; pass 4 days rest"
WEAKENED = f"{MULE} water=none; pass 3 days rest"
PONY = "rules animals; animal Ann species=Pony"


@pytest.mark.parametrize(
    ("script", "activity", "event", "seconds"),
    [
        (
            f"{MULE} food=short; pass 4 days rest; do Ann feed; pass 1 hour rest",
            "rest",
            "B4.recovered",
            7 * HOUR,
        ),
        (f"{WEAKENED}; dice 2; do Ann feed; pass 1 hour rest", "rest", "B12.improved", 13 * HOUR),
        (f"{WEAKENED}; set Ann activity=exert; pass 1 turn rest", "rest", "B10.dropped", 2 * TURN),
        (f"{STARVED}; set Ann load=heavy", "rest", "B11.strained", TURN),
        (
            f"{MULE}; dice 1; pass 43 turns march; dice 1 99 51 {'1 ' * 8}",
            "march",
            "B6.exhausted",
            5 * TURN,
        ),
        (f"{PONY}; dice 12 1 1 1; do Ann startle fire", "rest", "R3.over", 22 * MINUTE),
        (f"{PEGASUS}; pass 5 rounds fly; dice 1", "fly", "F2.fatigued", 125 * MINUTE),
        (f"{HERO}; dice 11; do Ann wound", "rest", "T7.died", HOUR),
        (f"{HERO}; do Ann lose 25", "rest", "T2.woke", HOUR),
    ],
)
def test_a_long_span_stops_at_the_instant_something_falls_due(script, activity, event, seconds):
    game = Game(script)
    began = game.campaign.now
    game.journal.clear()
    game.run(f"pass {seconds // MINUTE + 17} minutes {activity}")
    assert next(one.at for one in game.journal if one.event == event) == began + seconds


@pytest.mark.parametrize(
    ("script", "activity", "rule"),
    [
        ("rules travel-points; character Ann fatigue=4 water=short", "rest", "P7"),
        ("rules travel-points; character Ann fatigue=4", "rest", None),
        ("rules travel-points; character Ann fatigue=3 water=none", "rest", None),
        (STARVED, "rest", "B11"),
        (f"{STARVED}; set Ann water=full; dice 1", "rest", None),
        (f"{STARVED}; set Ann load=heavy", "rest", "B11"),
        ("rules die-hard; character Ann con=1; pass 1 day forced-march", "forced-march", "D7"),
        ("rules die-hard; character Ann con=2; pass 1 day forced-march", "forced-march", None),
    ],
)
def test_the_clock_stops_before_a_death_and_only_then(script, activity, rule):
    game = Game(script).configure(DieHardOptions(driving_costs_con=True))
    game.send(c.Pass(count=1, unit="day", activity=activity))
    obstacles = getattr(game.campaign.halt, "obstacles", ())
    assert [(one.rule, one.deadly) for _, one in obstacles] == [(rule, True)] * bool(rule)
    assert not game.moment("Ann").member.dead


def test_the_round_that_would_take_the_last_con_stops_the_clock():
    game = Game("rules die-hard; character Ann con=2; pass 2 rounds fight")
    game.configure(DieHardOptions(driving_costs_con=True)).run("pass 1 round fight force")
    game.send(c.Pass(count=1, unit="round"))
    assert game.campaign.halt.kind == "peril"


def test_one_who_is_down_pays_con_for_any_effort():
    game = Game("rules die-hard; character Ann con=4; pass 4 rounds fight")
    game.configure(DieHardOptions(driving_costs_con=True))
    game.run("pass 2 rounds march force; expect Ann con=2")
    game.run("pass 2 days rest; expect Ann con=4")
