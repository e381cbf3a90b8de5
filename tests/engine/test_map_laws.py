"""What always holds on a map, under random play."""

from collections import Counter
from itertools import pairwise
from random import Random

import pytest

from tests.maps import any_go, any_hex, any_map
from tests.mixes import MIXES
from tests.parties import any_campaign
from tests.plays import any_command, tap
from wayworn import commands as c
from wayworn.campaign import Follow
from wayworn.engine import Play
from wayworn.engine.map.reading import as_known, atlas_of
from wayworn.map_commands import PutAt, SetMap


def crawl(rules, seed):
    """Mostly travel, and easily lost."""
    chance = Random(f"crawl{rules}{seed}")
    campaign = any_campaign(chance, rules)
    lands = tuple(land.but(lost=4) for land in campaign.settings.lands)
    campaign = campaign.but(settings=campaign.settings.but(getting_lost=True, lands=lands))
    for command in (any_map(chance, campaign), PutAt(at=any_hex(chance))):
        campaign = tap(campaign, command).after
    for _ in range(30):
        onward = Follow(until="leg") if campaign.groups[0].travel.route else any_go(chance, 0)
        if campaign.groups[0].travel.is_turned and chance.random() < 0.2:
            onward = c.FindTheWay()
        other = campaign.halt or chance.random() < 0.4
        made = tap(campaign, any_command(chance, campaign) if other else onward)
        campaign = made.after
        yield made


pytestmark = [pytest.mark.slow, pytest.mark.xdist_group("crawls")]


@pytest.fixture(scope="module")
def taps():
    return [one for rules in MIXES for seed in range(3) for one in crawl(rules, seed)]


def test_it_reaches_the_map(taps):
    events = Counter(ruling.event for one in taps for ruling in one.rulings)
    assert min(events[each] for each in ("M2.notes", "M5.truly", "M5.revealed", "M5.found")) > 2


def test_nothing_of_being_lost_outlasts_it(taps):
    for one in taps:
        for group in one.after.groups:
            assert group.travel.lost or group.travel == group.travel.on_course(), one.command
            assert not (group.travel.lost and group.scene.place == "town"), one.command


def test_a_way_leads_on_from_where_they_believe_they_are(taps):
    for one in taps:
        for travel in (group.travel for group in one.after.groups):
            path = [travel.believed, *(leg.at for leg in travel.route if leg.at)]
            apart = [a.distance(b, one.after.map.layout) for a, b in pairwise(path)]
            assert {*apart} <= {1}, one.command


def test_a_hex_is_entered_only_by_going_there_and_stays_entered(taps):
    for one in taps:
        before, after = (atlas_of(each).entered for each in (one.before, one.after))
        if not isinstance(one.command, SetMap):
            assert before <= after, one.command
        for group in one.after.groups:
            assert group.travel.at in {*after, None}, one.command
        if one.after.now == one.before.now and not isinstance(one.command, PutAt | c.SetScene):
            assert len(after - before) <= 1 + bool(Play(one.after).way.own_dialog), one.command


def test_the_players_are_shown_no_hex_beyond_their_sight(taps):
    for one in taps[::5]:
        known = atlas_of(one.after, secrets=False)
        for group in as_known(one.after).groups:
            ahead = [leg for leg in group.travel.route if leg.at and not leg.begun]
            assert all(known.land(leg.at) for leg in ahead), one.command
        assert not any(
            "A secret" in known.notes(at) and not known.mark(at).notes_shown for at in known.hexes()
        )
