"""Forecasts against brute force, and against simulation where brute force cannot reach."""

from collections import Counter
from fractions import Fraction
from itertools import pairwise, product
from operator import attrgetter

import pytest

from tests.forecast import brute
from tests.forecast.parties import (
    EFFORTS,
    FATIGUED,
    FRESH,
    HORSE,
    MIXES,
    has_animals,
    party,
    worn_party,
)
from wayworn.commands import Pass
from wayworn.core.clock import HOUR, MINUTE, TURN
from wayworn.core.work import finish
from wayworn.dice import SeededDice
from wayworn.forecast.dice import ways_to_total
from wayworn.forecast.span import forecast
from wayworn.party.standing import CONDITIONS, Status
from wayworn.rules.animals.overrule import SetAnimal
from wayworn.rules.die_hard.endurance import DieHardOptions

WORST = attrgetter("worst")


def assert_matches_brute_force(campaign, activity, seconds, driven_on=False, pieces=2):
    told = finish(forecast(campaign, 0, activity, seconds, driven_on=driven_on, secrets=True))
    index = {one.id: place for place, one in enumerate(campaign.members)}
    cases, start = brute.begin(campaign), brute.conditions(campaign)
    whole = [at for at in told.samples[:-1] if not at % MINUTE]
    stops = [*whole[:: -(-len(whole) // pieces)], seconds]
    for before, at in pairwise(stops):
        tap = Pass(count=(at - before) // MINUTE, unit="minute", activity=activity)
        cases = brute.every_way(cases, tap, driven_on)
        for each in told.members:
            assert each.chart[told.samples.index(at)] == brute.spread(cases, index[each.who])
    ends = {case: brute.conditions(case.campaign) for case in cases}
    places = [index[each.who] for each in told.members]
    for condition in CONDITIONS[1:]:

        def odds(places, found, condition=condition):
            def test(one):
                return any(brute.at_least(condition, found(one)[place]) for place in places)

            return brute.odds_of(cases, test)

        better = [place for place in places if not brute.at_least(condition, start[place])]
        # Only a condition that can occur is listed.
        if condition in told.anyone or any(
            case.worst[place] == condition for case in cases for place in better
        ):
            assert told.anyone[condition] == odds(better, WORST)
        for each, place in zip(told.members, places, strict=True):
            assert each.ending(condition) == odds([place], ends.get)
            if condition in each.ever or any(case.worst[place] == condition for case in cases):
                assert each.ever[condition] == odds([place], WORST)
    return told, cases


@pytest.mark.slow
@pytest.mark.parametrize(("rules", "seed"), list(product(MIXES, range(3))))
def test_generated_forecasts_equal_brute_force(rules, seed):
    campaign, rng = worn_party(rules, seed)
    activity = rng.choice(EFFORTS)
    turns = 1 if activity == "fight" else rng.randint(6, 14 if has_animals(rules) else 8)
    assert_matches_brute_force(campaign, activity, turns * TURN, rng.random() < 0.5)


def test_riders_go_on_afoot_when_their_mount_drops():
    campaign = party(
        "rules wsg animals; animal Dapple species=Mule hp=2;"
        "character Brenna con=9 rides=Dapple; character Osk con=15 rides=Dapple",
        SetAnimal(who=1, condition="fatigued"),
    )
    told, _ = assert_matches_brute_force(campaign, "exert", 13 * TURN, pieces=1)
    assert 0 < told.members[1].ever["fatigued"] < told.members[0].ever["exhausted"]


def test_a_riders_death_lets_the_mount_rest():
    campaign = party(
        "rules die-hard animals; animal Dapple species=Mule; character Brenna con=4 rides=Dapple",
        SetAnimal(who=1, condition="fatigued"),
    )
    settings = campaign.settings.with_options(DieHardOptions(driving_costs_con=True))
    told, _ = assert_matches_brute_force(campaign.but(settings=settings), "fight", HOUR, True)
    assert [each.end for each in told.members] == [{FATIGUED: 1}, {Status("dead"): 1}]


def test_a_barred_animal_rests_for_as_long_as_its_overwork_needs():
    campaign = party(f"rules animals; set scene terrain=very-rugged; animal A {HORSE} load=heavy")
    told, _ = assert_matches_brute_force(campaign, "march", 17 * HOUR)
    assert told.members[0].end == {FRESH: Fraction(1, 2), FATIGUED: Fraction(1, 2)}


def test_riders_expected_damage_equals_brute_force():
    campaign = party(
        "rules animals; flyer Smoke species=Dracolisk altitude=120;"
        "character Brenna rides=Smoke; character Osk rides=Smoke straps=full"
    )
    told, cases = assert_matches_brute_force(campaign, "fly", 4 * TURN)
    damage = [each.mean(attrgetter("damage")) for each in told.members]
    for place, mean in enumerate(damage):
        assert mean == sum(case.campaign.members[place].damage * p for case, p in cases.items())
    assert damage[1] > damage[2] > 0


@pytest.mark.parametrize(
    ("rules", "frail"), [("die-hard", "hp=3"), ("one-ring", "endurance=3 load=0")]
)
def test_a_rider_through_several_dives_equals_brute_force(rules, frail):
    flyer = "flyer Smoke species=Dracolisk altitude=110"
    campaign = party(f"rules {rules} animals; {flyer}; character A {frail} rides=Smoke")
    told, _ = assert_matches_brute_force(campaign, "fly", 6 * TURN, driven_on=True)
    assert len(told.members[1].end) > 1


def test_a_rider_is_thrown_only_once_in_a_day_of_dives():
    flyer = "flyer Smoke species=Dracolisk altitude=120"
    campaign = party(f"rules wsg animals; {flyer}; character A hp=50 rides=Smoke straps=none")
    mount, rider = finish(forecast(campaign, 0, "fly", 24 * HOUR)).members
    thrown = Fraction(53, 2)  # 3d10+10
    assert rider.mean(attrgetter("damage")) == mount.ever["fatigued"] * thrown


def test_any_detail_of_a_member_has_exact_odds():
    campaign = party(
        "rules wsg animals; animal Dapple species=Mule; character Brenna rides=Dapple",
        SetAnimal(who=1, condition="fatigued"),
    )
    told, cases = assert_matches_brute_force(campaign, "exert", 2 * HOUR)

    def details(member):
        """Without overwork, which a forecast stops counting once it can change nothing."""
        tracks = [one.model_dump_json(exclude={"overworked"}) for one in member.tracks]
        return member.dead or (member.damage, member.coping, *tracks)

    for place, each in enumerate(told.members):
        ends = Counter()
        for case, chance in cases.items():
            ends[details(case.campaign.members[place])] += chance
        assert len(ends) > 1
        for end, chance in ends.items():
            assert each.mean(lambda member, end=end: details(member) == end) == chance


def test_totals_are_counted_as_their_faces_fall():
    faces = Counter(map(sum, product(range(1, 11), repeat=3)))
    assert dict(ways_to_total(3, 10)) == faces


def test_a_long_forecast_agrees_with_seeded_simulation():
    campaign = party(
        f"rules wsg animals; set scene terrain=rugged; animal Dapple {HORSE} hp=9;"
        "character Brenna con=14 rides=Dapple"
    )
    told, runs = finish(forecast(campaign, 0, "exert", 16 * HOUR)), 150
    tap = Pass(count=16, unit="hour", activity="exert")
    ends = [brute.play_through(campaign, tap, SeededDice(str(seed))) for seed in range(runs)]
    for place, each in enumerate(told.members):
        seen = Counter(brute.statuses(end)[place] for end in ends)
        assert set(seen) <= set(each.end)
        for status, chance in each.end.items():
            spread = (float(chance * (1 - chance)) / runs) ** 0.5
            assert abs(seen[status] / runs - chance) < 3.5 * spread + 1 / runs
