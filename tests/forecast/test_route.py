from fractions import Fraction

import pytest

from tests.forecast import brute
from tests.forecast.parties import HORSE, party
from wayworn.campaign import Campaign
from wayworn.clock import DAY, HOUR
from wayworn.commands import SetRoute, SetScene, SetStores
from wayworn.engine import Play, apply
from wayworn.forecast.dice import KindDice
from wayworn.forecast.route import next_leg, plan_route
from wayworn.forecast.transitions import forget
from wayworn.forecast.work import finish
from wayworn.party.route import Leg
from wayworn.party.scene import Scene
from wayworn.party.supplies import Stores
from wayworn.rules.animals.stamina import StaminaTracker
from wayworn.rules.api.tracker import Tracker
from wayworn.rules.travel_points.hardship import SetHardship
from wayworn.rules.travel_points.points import budget
from wayworn.rulings import Refusal

MOUNTED = f"animal Dapple {HORSE} hp=3; character Brenna rides=Dapple"
LANDS = ("plains", "hills", "mountains", "forest", "road", "swamp")
PLENTY = Stores(counted=True, food=50, water=99)


def routed(script, legs=None, stores=PLENTY):
    legs = legs or [Leg(label=land, land=land, miles=11) for land in LANDS]
    return party(script, SetRoute(route=legs), SetStores(stores=stores))


def ever(plan):
    return [each.ever for each in plan.members]


def follow(campaign, push):
    arrivals = []
    while campaign.route:
        tap = next_leg(campaign, 0, push)
        for command in tap.commands:
            campaign = brute.play_through(campaign, command, KindDice())
        assert campaign.now == tap.arrives
        arrivals += [campaign.now] * tap.moves_on
    return campaign, tuple(arrivals)


@pytest.mark.parametrize("push", [0, 1])
@pytest.mark.parametrize(
    "script",
    [
        "rules travel-points; character A; character B move=30; party cross hills",
        f"rules travel-points animals; {MOUNTED}",
        "rules one-ring; character A endurance=20 load=18",
        "rules one-ring animals; animal Bill species=Pony hp=3; character A rides=Bill",
        f"rules wsg animals; {MOUNTED}; pass 7 hours march",
        "rules dsg; character A; character B move=30",
        "rules die-hard; character A",
    ],
)
def test_following_a_route_does_what_its_plan_said(script, push):
    start = routed(script)
    plan = finish(plan_route(start, 0, push))
    end, arrivals = follow(start, push)
    assert plan.problem is None
    assert (plan.arrivals, plan.arrives) == (arrivals, end.now)
    for supply in plan.supplies:
        assert supply.needed == supply.held - end.stores.holds(supply.store)
    for each, status in zip(plan.members, brute.statuses(end), strict=True):
        assert each.end[status] == 1 or (push and each.end[status] > 0)
    if plan.measure == "points":
        assert plan.debt == budget(Play(end), 0).ledger.overspent


@pytest.mark.parametrize(
    ("script", "leg"),
    [
        (f"rules wsg animals; {MOUNTED}", Leg(miles=33)),
        ("rules wsg; character Brenna", Leg(miles=28)),
        (
            f"rules travel-points animals; {MOUNTED}; party cross hills; party cross hills",
            Leg(land="desert"),
        ),
    ],
)
def test_a_pushed_plans_odds_equal_brute_force(script, leg):
    start = routed(script, [leg])
    plan = finish(plan_route(start, 0, 2))
    cases = brute.every_way(brute.begin(start), *next_leg(start, 0, 2).commands)
    assert [each.end for each in plan.members] == [
        brute.spread(cases, place) for place in range(len(start.members))
    ]
    assert any(0 < each.ever.get("fatigued", 0) < 1 for each in plan.members)


def test_blurring_overwork_changes_no_odds(monkeypatch):
    start = routed(f"rules animals; {MOUNTED}", [Leg(miles=90)])
    blurred = finish(plan_route(start, 0, 2))
    monkeypatch.setattr(StaminaTracker, "blur", Tracker.blur)
    forget()
    whole = finish(plan_route(start, 0, 2))
    assert [each.end for each in whole.members] == [each.end for each in blurred.members]
    assert ever(whole) == ever(blurred)
    assert {status.condition for status in blurred.members[0].end} == {"fresh", "exhausted", "dead"}


def test_a_rate_in_inches_is_miles_in_half_a_day():
    plan = finish(plan_route(routed("rules wsg; character A", [Leg(miles=24), Leg(miles=12)]), 0))
    assert (plan.arrivals, plan.days) == ((12 * HOUR, DAY + 6 * HOUR), 2)


def test_pushing_saves_a_night_at_a_risk():
    start = routed(f"rules animals; {MOUNTED}", [Leg(miles=30)])
    steady, pushed = (finish(plan_route(start, 0, push)) for push in (0, 2))
    assert (steady.arrives, ever(steady)) == (DAY + HOUR, [{}, {}])
    assert (pushed.arrives, ever(pushed)) == (10 * HOUR, [{"fatigued": Fraction(1, 5)}, {}])


def test_a_laden_walker_takes_breathers_and_never_rolls():
    start = routed("rules wsg; character A", [Leg(miles=30)])
    (walker,) = start.members
    laden = walker.but(sheet=walker.sheet.but(encumbrance="severe"))
    plan = finish(plan_route(start.but(members=(laden,)), 0))
    assert ever(plan) == [{}]
    assert plan.arrives > finish(plan_route(start, 0)).arrives


@pytest.mark.parametrize(("push", "days"), [(0, 10), (1, 7)])
def test_hexes_add_up_to_the_books_days(push, days):
    plan = finish(plan_route(routed("rules one-ring; character A"), 0, push))
    assert plan.days == days
    assert plan.fatigue == {1: plan.days * push}


def test_a_plan_tells_the_day_on_which_a_store_runs_out():
    stores = Stores(counted=True, food=5, water=99)
    plan = finish(plan_route(routed("rules one-ring; character A; character B", stores=stores), 0))
    assert plan.supplies == (("food", 20, 5, 3), ("water", 20, 99, None))


@pytest.mark.parametrize(
    ("script", "leg", "reason"),
    [
        ("rules travel-points; character A move=10", Leg(land="desert"), "only 2 a day"),
        ("rules animals; animal Bill species=Pony load=heavy", Leg(terrain="very-rugged"), "Bill"),
        ("rules wsg; character A move=1", Leg(miles=200), "60 days ahead"),
    ],
)
def test_a_leg_that_cannot_be_done_is_reported(script, leg, reason):
    plan = finish(plan_route(routed(script, [Leg(miles=1), leg], Stores()), 0))
    assert (plan.problem.leg, plan.arrivals) == (1, (plan.arrives,))
    assert reason in plan.problem.reason


def test_a_leg_that_pauses_midway_survives_a_save_and_goes_on_in_order():
    start = routed(f"rules animals; {MOUNTED}", [Leg(miles=30), Leg()])
    paused, _ = apply(start, *next_leg(start, 0).commands)
    assert paused.halt
    saved = Campaign.model_validate_json(paused.model_dump_json())
    end = brute.play_through(saved, brute.answer(saved))
    assert (end.now, len(end.route)) == (DAY + HOUR, 1)


def test_a_night_by_water_is_a_tap_of_its_own():
    late = routed("rules wsg; character A; pass 13 hours rest")
    late, _ = apply(late, SetScene(scene=Scene(has_water=True)))
    assert not next_leg(late, 0).moves_on
    assert follow(late, 0)[1] == finish(plan_route(late, 0)).arrivals


def test_a_character_with_stacks_of_fatigue_does_not_arrive_fresh():
    start, _ = apply(
        routed("rules travel-points; character A", [Leg(land="road")]),
        SetHardship(who=1, fatigue=2),
    )
    (arrival,) = finish(plan_route(start, 0)).members
    assert list(map(str, arrival.end)) == ["Fatigue 2"]


def test_no_route_is_refused():
    with pytest.raises(Refusal, match="no route"):
        plan_route(party("rules wsg; character A"), 0)
