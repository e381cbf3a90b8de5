"""What a plan says. `test_plans_come_true` holds it against play."""

from fractions import Fraction

import pytest

from tests.forecast import brute
from tests.forecast.journeys import Traveller, by_marching_test
from tests.forecast.parties import HORSE, party
from wayworn import commands as c
from wayworn.campaign import Campaign, Follow, Timer
from wayworn.core.clock import DAY, HOUR, MINUTE, TURN, day_of
from wayworn.core.rulings import Refusal
from wayworn.core.work import finish
from wayworn.engine import apply
from wayworn.forecast.dice import KindDice
from wayworn.forecast.route import Trip, odds_of
from wayworn.forecast.transitions import forget
from wayworn.games import games, sample_party
from wayworn.rules.animals.stamina import StaminaTracker
from wayworn.rules.api.beasts import BeastTracker
from wayworn.rules.api.steps import PitchCamp
from wayworn.rules.one_ring.journey import SetWay
from wayworn.rules.travel_points.hardship import SetHardship
from wayworn.rules.travel_points.travel import Cross
from wayworn.world.route import MILE, Leg

MOUNTED = f"animal Dapple {HORSE} hp=3; character Brenna rides=Dapple"
TO_THE_FORD = [Leg(miles=20, label="Ford"), Leg(miles=15, land="hills"), Leg(miles=30)]


def routed(script, *legs):
    return party(script, c.SetRoute(route=legs))


def sample_on(rules, legs):
    (game,) = (one for one in games().values() if rules in one.rules)
    campaign = sample_party(game)
    # The kindest roll of the weather is not always a fair day.
    campaign = campaign.but(settings=campaign.settings.but(weather=False))
    return apply(campaign, c.SetRoute(route=legs))[0]


def plan(campaign, push=None):
    return finish(Trip(campaign, 0, push).travel())


def odds(campaign, push=None):
    return finish(odds_of(plan(campaign, push), campaign)).members


def ever(campaign, push=None):
    return [each.ever for each in odds(campaign, push)]


def played(campaign, *commands):
    for command in commands:
        campaign = brute.play_through(campaign, command, KindDice())
    return campaign


def test_twelve_inches_is_two_miles_an_hour():
    trip = plan(routed("rules wsg; character A", Leg(miles=24), Leg(miles=12)))
    assert (trip.arrivals, trip.days) == ([12 * HOUR, DAY + 6 * HOUR], 2)


@pytest.mark.parametrize(
    ("season", "arrives"),
    [("spring", DAY + HOUR), ("summer", DAY + HOUR), ("winter", DAY + 7 * HOUR)],
)
def test_a_steady_day_is_the_daylight_and_at_most_twelve_hours(season, arrives):
    start = routed(f"rules wsg; character A; set campaign season={season}", Leg(miles=26))
    assert plan(start).arrives == arrives


def test_hours_of_riding_come_off_the_route_and_the_plan_stands():
    start = routed(f"rules wsg animals; {MOUNTED}", Leg(miles=40))
    ridden = played(start, *[c.Pass(count=1, unit="hour", activity="march")] * 9)
    assert ridden.groups[0].travel.route[0].left == 13 * MILE
    assert plan(ridden).arrives == plan(start).arrives == DAY + 4 * HOUR + 20 * MINUTE


def test_stopping_short_of_the_ford_skips_no_miles():
    start = sample_on("wsg", TO_THE_FORD)
    paused, _ = apply(start, c.StartTimer(timer=Timer(name="Pause", left=2 * HOUR)))
    paused, _ = apply(paused, Follow(until="leg"), KindDice())
    stopped, _ = apply(paused, c.Stop())
    group = stopped.groups[0]
    assert (len(group.travel.route), group.scene.name) == (3, "")
    assert 0 < group.travel.route[0].left < 20 * MILE
    assert plan(stopped).arrivals == plan(start).arrivals
    at_ford = played(stopped, Follow(until="leg"))
    assert (at_ford.now, at_ford.groups[0].scene.name) == (plan(start).arrivals[0], "Ford")
    assert played(at_ford, Follow()).now == plan(start).arrives


def test_an_ordinary_ride_finds_water_and_harms_nobody():
    start = sample_on("wsg", TO_THE_FORD)
    assert (plan(start).problem, plan(start).needed["water"]) == ("", 0)
    assert not any(ever(start))


@pytest.mark.parametrize(("riding", "days"), [(False, 8), (True, 4)])
def test_a_company_is_planned_as_it_means_to_go(riding, days):
    start = played(sample_on("one-ring", [Leg()] * 8), SetWay(riding=riding))
    company, trip = Traveller(start), plan(start)
    by_marching_test(company, trip)
    assert (trip.days, trip.arrives) == (days, company.arrived)


@pytest.mark.parametrize(("push", "days"), [(0, 10), (1, 7)])
def test_hexes_add_up_to_the_books_days(push, days):
    lands = ("plains", "hills", "mountains", "forest", "road", "swamp")
    start = routed("rules one-ring; character A", *(Leg(land=land) for land in lands))
    assert plan(start, push).days == days


def test_a_pushed_pace_outlasts_a_reload():
    start = played(routed(f"rules animals; {MOUNTED}", Leg(miles=30)), c.SetPace(push=2))
    loaded = Campaign.model_validate_json(start.model_dump_json())
    assert plan(loaded).arrives == played(loaded, Follow()).now == 10 * HOUR


def test_pushing_saves_a_night_at_a_risk():
    start = routed(f"rules animals; {MOUNTED}", Leg(miles=30))
    assert (plan(start, 0).arrives, ever(start, 0)) == (DAY + HOUR, [{}, {}])
    assert (plan(start, 2).arrives, ever(start, 2)) == (
        10 * HOUR,
        [{"fatigued": Fraction(1, 5)}, {}],
    )


def test_a_laden_walker_takes_breathers_and_never_rolls():
    start = routed("rules dsg; set campaign loads=on; character A carries=1000", Leg(miles=6))
    trip = plan(start)
    marches = [one.seconds for one in trip.timeline if one.context.groups[0].activity == "march"]
    assert max(marches) == 5 * TURN < sum(marches) < trip.arrives
    assert ever(start) == [{}]


def test_a_flight_is_planned_with_its_rests():
    flight = "rules wsg animals; flyer Wing species=Griffon; character A rides=Wing"
    start = played(routed(flight, Leg(miles=80, land="mountains")), c.SetPace(by_air=True))
    trip = plan(start)
    doing = [one.context.groups[0].activity for one in trip.timeline if one.seconds]
    assert doing[:3] == ["fly", "rest", "fly"]
    assert (ever(start), played(start, Follow()).now) == ([{}, {}], trip.arrives)


def test_a_night_that_is_broken_off_is_slept_out():
    start = routed("rules travel-points; character A; set campaign season=winter", *[Leg()] * 8)
    paused, _ = apply(start, c.StartTimer(timer=Timer(name="Pause", left=DAY + HOUR)))
    stopped = played(apply(paused, Follow())[0], c.Stop())
    assert (stopped.now, plan(stopped).arrives) == (DAY + HOUR, plan(start).arrives)


def test_sleeping_on_until_a_late_sunrise_serves_no_second_meal():
    start = party("rules wsg; character A; set campaign season=winter; stores food=5")
    start = played(start, c.Pass(count=12, unit="hour", activity="rest"))
    paused, _ = apply(start, c.StartTimer(timer=Timer(name="Pause", left=13 * HOUR)))
    woken = played(apply(paused, PitchCamp())[0], c.Stop(), PitchCamp())
    assert (woken.now, woken.stores.food) == (DAY + 2 * HOUR, 4)


def test_a_plan_tells_the_day_on_which_a_store_runs_out():
    start = routed("rules one-ring; character A; character B; stores food=5", *[Leg()] * 10)
    trip = plan(start)
    assert (trip.needed["food"], trip.ran_out) == (20, {"food": 3})


def test_just_enough_does_not_run_out():
    trip = plan(routed("rules one-ring; character A; character B; stores food=20", *[Leg()] * 10))
    assert (trip.needed["food"], trip.ran_out, trip.days_left_of("food")) == (20, {}, 0)


def test_the_skins_run_dry_in_the_desert_and_not_before():
    legs = Leg(miles=48), Leg(miles=54, land="desert")
    trip = plan(routed("rules wsg; character A; stores food=9 water=1", *legs))
    assert trip.ran_out == {"water": 4}


def test_the_party_speeds_up_as_its_load_is_eaten():
    start = routed(
        "rules travel-points; set campaign loads=on; character A; stores food=22", *[Leg()] * 40
    )
    days = list(map(day_of, plan(start).arrivals))
    assert days.count(1) < days.count(days[-1] - 1) == 6


@pytest.mark.parametrize(
    ("script", "leg", "reason"),
    [
        ("rules animals; animal Bill species=Pony load=heavy", Leg(land="mountains"), "Bill cann"),
        (
            f"rules animals; {MOUNTED}; set campaign season=winter; stores food=99",
            Leg(miles=27),
            "Dapple needs food.",
        ),
        ("rules wsg; character A move=1", Leg(miles=200), "120 days ahead"),
        (
            "rules travel-points; character A; stores food=9 water=0",
            Leg(land="desert"),
            "left alive",
        ),
    ],
)
def test_a_route_that_cannot_be_finished_says_why(script, leg, reason):
    trip = plan(routed(script, Leg(miles=1), *[leg] * 9))
    assert trip.arrives is None
    assert 1 <= len(trip.arrivals) < 10
    assert reason in trip.problem


def test_a_load_that_cannot_be_lifted_stops_the_plan_at_once():
    start = routed("rules wsg; set campaign loads=on; character A; stores food=500", Leg())
    assert (plan(start).play.now, plan(start).arrives) == (0, None)
    assert "cannot lift" in plan(start).problem


def test_the_first_legs_can_be_planned_alone():
    start = routed("rules wsg; character A", *[Leg(miles=10)] * 5)
    assert finish(Trip(start, 0).travel(days=1)).arrivals == [
        at for at in plan(start).arrivals if at <= DAY
    ]


@pytest.mark.parametrize(
    ("script", "leg", "tap"),
    [
        (f"rules wsg animals; {MOUNTED}", Leg(miles=30), c.Pass(count=10, unit="hour")),
        ("rules wsg; character Brenna", Leg(miles=28), c.Pass(count=14, unit="hour")),
        (
            f"rules travel-points animals; {MOUNTED}; party cross hills; party cross mountains",
            Leg(land="hills"),
            Cross(land="hills"),
        ),
    ],
)
def test_a_pushed_plans_odds_equal_brute_force_over_its_hours(script, leg, tap):
    start = played(routed(script, leg), c.SetActivity(activity="march"))
    members, cases = odds(start, 2), brute.every_way(brute.begin(start), tap)
    assert [each.end for each in members] == [
        brute.spread(cases, place) for place in range(len(start.members))
    ]
    assert any(0 < each.ever.get("fatigued", 0) < 1 for each in members)


def test_blurring_overwork_changes_no_odds(monkeypatch):
    start = routed(f"rules animals; {MOUNTED}", Leg(miles=90))
    blurred = odds(start, 2)
    monkeypatch.setattr(StaminaTracker, "blur", BeastTracker.blur)
    forget()
    whole = odds(start, 2)
    assert [(each.end, each.ever) for each in whole] == [(each.end, each.ever) for each in blurred]
    assert {status.condition for status in blurred[0].end} >= {"fresh", "exhausted", "dead"}


def test_a_character_with_stacks_of_fatigue_does_not_arrive_fresh():
    start = routed("rules travel-points; character A", Leg(land="road"))
    (arrival,) = odds(played(start, SetHardship(who=1, fatigue=2)))
    assert list(map(str, arrival.end)) == ["Fatigue 2"]


def test_no_route_is_refused():
    with pytest.raises(Refusal, match="no route"):
        Trip(party("rules wsg; character A"), 0)
