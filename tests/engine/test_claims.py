"""What the engine says will happen is what playing it out gives."""

import pytest
from hypothesis import given, settings

from tests.examples.driver import Game
from tests.plays import any_state, finish, rngs, tap
from wayworn import commands as c
from wayworn.core.clock import DAY, HOUR
from wayworn.engine import Play
from wayworn.engine.meals import days_of
from wayworn.party.standing import RANKS
from wayworn.party.supplies import Diet, Stores
from wayworn.rules.animals.overrule import SetAnimal
from wayworn.rules.api.steps import PitchCamp

PAIR = "rules travel-points; character Ann; character Bo; set scene water=no"
CAMEL = "rules animals; animal Hump species='Camel, bactrian' water=none; set scene water=no"


def days_until_someone_goes_without(game):
    game.journal.clear()
    for day in range(30):
        if game.run("pass 1 day rest").events("C6.went") or game.events("C6.still"):
            return day
    return None


def test_no_water_is_no_days_of_water_even_after_someone_goes_without():
    game = Game(f"{PAIR}; stores food=9 water=1")
    game.send(c.SetRota(rota=((1,), (2,))))
    game.send(PitchCamp(to_watch=0))
    game.send(c.GoWithout(water=(2,)))
    assert days_of(game.run("expect party water=0 day=1").play, "water") == 0


@pytest.mark.parametrize(
    ("script", "days"),
    [
        (f"{PAIR}; stores water=5", 2),
        (f"{PAIR}; stores water=1", 0),
        (f"{PAIR}; set Bo water=short; stores water=4.5", 3),
        (f"{PAIR}; stores food=9 water=6; do Ann feed", 3),
        # Its refill takes 10, and each day after that 1.43.
        (
            f"{CAMEL}; pass 6 days rest; set Hump water=full; stores water=18",
            6,
        ),
    ],
)
def test_the_days_of_water_are_those_before_anyone_goes_without(script, days):
    game = Game(f"{script}; stores food=99")
    assert days_of(game.play, "water") == days == days_until_someone_goes_without(game)


def test_a_store_that_nobody_draws_on_has_no_days():
    assert days_of(Game(f"{PAIR}; stores fodder=5").play, "fodder") is None


def safe_for(game, name, activity):
    game.send(c.SetActivity(activity=activity))
    return game.play.safe_for(game.moment(name))


def test_a_horse_fatigued_by_hunger_has_no_safe_hour():
    game = Game("rules animals; animal Ash species='Horse, light war' food=short")
    assert safe_for(game, "Ash", "march") == 12 * HOUR
    assert safe_for(game.run("pass 4 days rest"), "Ash", "march") == 0
    game.run("odds 1 hour march Ash condition=fatigued 4/5")


@pytest.mark.parametrize("activity", ["rest", "march"])
def test_a_mule_a_day_from_death_is_never_safe(activity):
    game = Game("rules animals; animal Bess species=Mule water=none")
    game.send(SetAnimal(who=1, hunger="incapacitated"))
    assert safe_for(game, "Bess", activity) == 0


def test_a_walker_is_safe_until_the_long_day_brings_a_check():
    game = Game("rules wsg; character Ann; pass 11 hours march")
    assert HOUR < safe_for(game, "Ann", "march") < 2 * HOUR


def test_an_overloaded_horse_has_no_safe_hours_to_claim():
    game = Game("rules animals; animal Ash species='Horse, light war' load=overloaded")
    assert safe_for(game, "Ash", "march") is None
    assert game.play.lineup.hindered[1].rule == "B1"


@pytest.mark.parametrize(
    ("script", "status"),
    [
        ("rules travel-points; character Ann", "fresh"),
        ("rules travel-points; character Ann fatigue=2", "Fatigue 2"),
        ("rules travel-points; character Ann fatigue=4", "comatose"),
        (
            "rules travel-points; character Ann; set scene place=dungeon; pass 1 hour explore",
            "unrested",
        ),
        ("rules ten-rounds; character Ann; pass 10 rounds fight", "−1 to all rolls"),
        ("rules one-ring; character Ann wounded=yes fatigue=1", "Wounded, Fatigue 1"),
        ("rules one-ring; character Ann; dice 11; do Ann wound", "unconscious, Dying, Wounded"),
        ("rules wsg; character Ann; set Ann hp=0", "no hp"),
        ("rules animals; animal Ann species=Mule", "fresh"),
        ("rules animals; animal Ann species=Mule water=none; pass 3 days rest", "weakened"),
        ("rules animals; animal Ann species=Pony; dice 4 99; do Ann startle fire", "excited"),
        (
            "rules animals; animal Ann species=Mule; dice 1 1 1 51; pass 8 hours march",
            "exhausted, collapsed",
        ),
    ],
)
def test_nobody_in_trouble_is_called_fresh(script, status):
    game = Game(script)
    assert str(game.play.status(game.moment("Ann"))) == status


def well_fed(campaign):
    diet = {"food": Diet(), "water": Diet(), "table_rolls": False}
    members = tuple(member.but(**diet, stowed=0) for member in campaign.members)
    by_app = campaign.settings.but(table_rolls=False)
    up = tuple(group.but(camp=None) for group in campaign.groups)
    return campaign.but(members=members, stores=Stores(), unstowed=0, groups=up, settings=by_app)


@settings(max_examples=settings().max_examples * 2)
@given(rngs)
def test_nobody_gets_worse_within_their_safe_time(rng):
    campaign = well_fed(any_state(rng, taps=15, settled=True))
    # An animal's safe time is for the ground that it is on (B1), which a route would change.
    groups = tuple(one.but(travel=one.travel.but(route=())) for one in campaign.groups)
    campaign = campaign.but(groups=groups)
    activity = rng.choice(["march", "forced-march", "fight", "exert", "explore", "fly"])
    campaign = tap(campaign, c.SetActivity(activity=activity)).after
    play = Play(campaign)
    afloat = any(play.land(one.scene.land).name in ("river", "lake", "sea") for one in groups)
    if play.lineup.hindered or campaign.halt or afloat:
        return
    limits = [safe for m in play.moments() if (safe := play.safe_for(m)) is not None]
    if rounds := min([DAY, *limits]) // play.round_seconds:
        after, rulings = finish(campaign, c.Pass(count=rounds, unit="round"))
        assert [one.event for one in rulings if one.kind.harm] == []
        later = Play(after)
        for m in play.moments():
            assert RANKS[later.condition(later.moment(m.who))] <= RANKS[play.condition(m)]
