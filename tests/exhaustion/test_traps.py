"""Five ways in which a travel rule that follows the manual could be silently wrong."""

from dataclasses import replace

import pytest

from tests.examples.driver import Game
from tests.exhaustion.rules import EXHAUSTION, Exhaustion, ExhaustionTracker
from tests.exhaustion.test_way import A_DAY, route, travellers
from tests.forecast import brute
from tests.forecast.parties import party
from tests.forecast.test_prices import assert_priced_as_brute_force
from wayworn import registry
from wayworn.commands import Pass, SetPace
from wayworn.core.clock import HOUR, TURN
from wayworn.core.work import finish
from wayworn.engine import Play, apply
from wayworn.forecast.dice import KindDice
from wayworn.forecast.route import Trip, odds_of
from wayworn.forecast.span import forecast
from wayworn.journal import working


@pytest.fixture
def with_tracker(monkeypatch, request):
    """The name of a rule set that has this tracker, and travels the default way."""

    def register(tracker):
        name = request.node.name.removeprefix("test_")[:30]  # The registry remembers by name.
        rules = replace(EXHAUSTION, name=name, trackers=(tracker,), way=None)
        monkeypatch.setitem(registry.RULE_SETS, name, rules)
        return name

    return register


def test_a_steady_day_stops_short_of_every_save():
    ((end, chance),) = brute.every_way(brute.begin(travellers(route(99))), A_DAY).items()
    assert (end.campaign.now, chance) == (8 * HOUR, 1)
    assert Play(end.campaign).track(1, Exhaustion).saves == 0


class CountsItsOwnHours(ExhaustionTracker):
    """Safe for 8 hours of marching, and after that for no time at all."""

    def due(self, track, m):
        return None

    def spend(self, track, m, seconds):
        return track.but(further=track.further + seconds * m.travelling)

    def settle(self, track, m):
        return track

    def safe_for(self, track, m):
        return max(0, 8 * HOUR - track.further) if m.travelling else None


@pytest.mark.parametrize("push", [0, 1])
def test_a_limit_of_zero_ends_a_steady_day_under_the_default_way(with_tracker, push):
    rules = with_tracker(CountsItsOwnHours())
    start = party(f"rules {rules}; character A", route(99), SetPace(push=push))
    marched = brute.play_through(start, A_DAY, KindDice()).groups[0].travel.marched
    if push:
        assert marched == (Play(start).way.hours(Play(start)) + push) * HOUR
    else:
        assert 8 * HOUR - TURN <= marched <= 8 * HOUR


@pytest.mark.parametrize("push", [0, 1])
def test_a_plan_says_if_nobody_tires_when_only_troubles_are_at_stake(push):
    start = travellers(route(27), SetPace(push=push))
    odds = finish(odds_of(finish(Trip(start, 0).travel()), start))
    assert {status.condition for status in odds.members[0].end} == {"fresh"}
    assert any("if nobody tires" in each for each in odds.assumptions) == bool(push)


class ReadsEverything(ExhaustionTracker):
    """Notes all that its `Moment` tells, at each save."""

    # Who the member is, and a refusal in a forecast, which the next test holds.
    UNREAD = ("who", "member", "until_dawn", "animal", "flyer")

    def __init__(self):
        self.readings = []

    def settle(self, track, m):
        if track.further // HOUR > track.saves and not track.level:
            names = (name for name in dir(m) if name[0] != "_" and name not in self.UNREAD)
            told = {name: getattr(m, name) for name in names}
            self.readings.append({name: one for name, one in told.items() if not callable(one)})
        return super().settle(track, m)


def test_a_tracker_reads_the_same_in_a_forecast_as_in_play(with_tracker):
    tracker = ReadsEverything()
    here = "set scene land=hills name=Weathertop weather=downpour; set campaign loads=on"
    game = Game(f"rules {with_tracker(tracker)}; character A carries=300; {here}; stores food=5")
    start, hours = game.campaign, game.play.way.hours(game.play) + 1
    march = Pass(count=hours, unit="hour", activity="march")
    brute.play_through(start, march, KindDice())
    (played,) = tracker.readings
    finish(forecast(start, 0, "march", hours * HOUR))
    assert played["overlong"]
    assert tracker.readings[1:]
    assert all(each == played for each in tracker.readings)
    assert_priced_as_brute_force(start, march)


class ReadsTheClock(ExhaustionTracker):
    def due(self, track, m):
        return m.until_dawn


def test_the_hour_is_refused_to_a_tracker_that_a_forecast_cannot_give_it_to(with_tracker):
    start = party(f"rules {with_tracker(ReadsTheClock())}; character A")
    with pytest.raises(TypeError, match="at_dawn"):
        finish(forecast(start, 0, "march", HOUR))


@pytest.mark.parametrize(("face", "level"), [(20, 0), (9, 0), (8, 1), (1, 1)])
def test_a_save_is_rolled_high_and_shows_its_dc(face, level):
    start = brute.play_through(travellers(route(99)), A_DAY, KindDice())
    hour = Pass(count=1, unit="hour", activity="march")
    after, rulings = apply(start, hour, brute.Faces([(face,)]))
    (roll,) = (roll for ruling in rulings for roll in ruling.rolls)
    assert working(roll).endswith(f"d20 showed {face}, +2 makes {face + 2} against DC 11")
    assert Play(after).track(1, Exhaustion).level == level


def test_nothing_is_weighed_unasked():
    start = travellers(route(24), who="character A str=3 carries=5000; stores food=500")
    start = start.but(settings=start.settings.for_a_new_campaign())
    assert not Play(start).uses_loads
    assert finish(Trip(start, 0).travel()).arrives == 8 * HOUR
