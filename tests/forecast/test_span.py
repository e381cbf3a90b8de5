from fractions import Fraction

import pytest

from tests.forecast.parties import FATIGUED, FRESH, HORSE, party
from wayworn.commands import SetScene, SetStores, Split
from wayworn.core.clock import DAY, HOUR, TURN
from wayworn.core.rulings import Refusal
from wayworn.core.work import finish
from wayworn.forecast.safe_pace import safe_pace
from wayworn.forecast.span import forecast
from wayworn.forecast.transitions import forget
from wayworn.forecast.wording import percent
from wayworn.party.supplies import Stores
from wayworn.rules.adnd.fatigue import FatigueTracker
from wayworn.rules.travel_points.hardship import SetHardship
from wayworn.world.scene import Scene

CLIMBERS = "rules wsg; character Brenna con=14; character Osk con=10"


@pytest.mark.parametrize(
    ("chance", "words"),
    [(0, "0%"), ("1/100000", "<1%"), ("1/8", "13%"), ("99999/100000", ">99%"), (1, "100%")],
)
def test_only_certainty_is_written_as_none_or_all(chance, words):
    assert percent(Fraction(chance)) == words


def test_the_chart_runs_from_now_to_the_end_in_turns():
    told = finish(forecast(party(CLIMBERS), 0, "exert", HOUR))
    assert told.samples == tuple(range(0, HOUR + 1, TURN))
    assert told.members[0].chart[-2:] == (
        {FRESH: 1},
        {FRESH: Fraction(7, 10), FATIGUED: Fraction(3, 10)},
    )
    assert told.anyone == {"fatigued": Fraction(13, 20)}


def test_a_forecast_owes_nothing_to_the_campaigns_dice():
    campaign = party(CLIMBERS)
    other = campaign.but(seed="another", dice_position=7)
    assert finish(forecast(campaign, 0, "exert", DAY)) == finish(forecast(other, 0, "exert", DAY))


def test_a_forecast_covers_one_group():
    campaign = party(CLIMBERS, Split(name="Scouts", members=(2,)))
    assert [each.name for each in finish(forecast(campaign, 3, "exert", HOUR)).members] == ["Osk"]


def test_progress_rises_in_many_slices():
    forget()
    campaign = party(f"rules animals; animal Dapple {HORSE} hp=20")
    progress = list(forecast(campaign, 0, "march", DAY))
    assert len(progress) > 10
    assert progress == sorted(progress)
    assert 0 <= progress[0] <= progress[-1] <= 1


@pytest.mark.parametrize(
    ("activity", "seconds"), [("exert", DAY + 1), ("rest", 8 * DAY), ("rest", 0)]
)
def test_a_span_past_the_limit_is_refused_before_any_work(activity, seconds):
    with pytest.raises(Refusal, match="covers from a round"):
        forecast(party(CLIMBERS), 0, activity, seconds)


@pytest.mark.parametrize(("rules", "falls_in"), [("die-hard", 12), ("ten-rounds", 120)])
def test_the_round_of_going_down_is_told_however_short_the_span(rules, falls_in):
    campaign = party(f"rules {rules}; character Brenna con=12")
    assert finish(forecast(campaign, 0, "fight", 60)).goes_down == {1: {falls_in: 1}}


def test_short_stores_are_served_in_party_order():
    stores = SetStores(stores=Stores(counted=True, food=99, water=1))
    campaign = party("rules travel-points; character A; character B; set scene water=no", stores)
    told = finish(forecast(campaign, 0, "rest", 4 * DAY))
    assert [list(map(str, each.end)) for each in told.members] == [["Fatigue 3"], ["comatose"]]
    assert "The water runs short on day 1, and is served in party order." in told.assumptions


def test_a_character_with_stacks_of_fatigue_is_not_called_fresh():
    campaign = party("rules travel-points; character A", SetHardship(who=1, fatigue=2))
    (told,) = finish(forecast(campaign, 0, "rest", DAY)).members
    assert str(told.now) == "Fatigue 2"
    assert {str(status) for tally in told.chart[:-1] for status in tally} == {"Fatigue 2"}
    assert list(map(str, told.end)) == ["Fatigue 1"]


def test_the_headline_has_the_worst_that_is_certain():
    told = finish(forecast(party("rules die-hard; character A con=4"), 0, "fight", TURN))
    assert told.anyone == {"exhausted": 1, "down": 1}


def test_a_tracker_is_shown_the_real_land(monkeypatch):
    usual = FatigueTracker.spend

    def twice_as_tiring_in_a_swamp(self, track, m, seconds):
        return usual(self, track, m, seconds * (2 if m.scene.land == "swamp" else 1))

    monkeypatch.setattr(FatigueTracker, "spend", twice_as_tiring_in_a_swamp)
    forget()
    parties = [party(CLIMBERS, SetScene(scene=Scene(land=land))) for land in ("plains", "swamp")]
    odds = [finish(forecast(each, 0, "exert", 3 * TURN)).anyone for each in parties]
    forget()
    assert odds == [{}, {"fatigued": Fraction(13, 20)}]


def test_the_safe_pace_of_climbers_is_five_turns_on_and_two_off():
    (pace,) = safe_pace(party(f"{CLIMBERS}; pass 2 turns exert"), 0, "exert")
    assert pace == (3 * TURN, 2 * TURN, 5 * TURN, (1, 2))


def test_the_first_animal_to_its_limit_sets_the_safe_pace():
    campaign = party(
        f"rules wsg animals; animal Dapple {HORSE}; animal Bray species=Mule; character A"
    )
    paces = safe_pace(campaign, 0, "march")
    assert [(pace.who, pace.safe, pace.rest) for pace in paces] == [
        ((2,), 6 * HOUR, 8 * HOUR),
        ((1,), 9 * HOUR, 8 * HOUR),
        ((3,), 12 * HOUR + 5 * TURN, 2 * TURN),
    ]


def test_a_plain_march_is_safe_until_it_has_been_a_forced_one_for_five_turns():
    (pace,) = safe_pace(party(CLIMBERS), 0, "march")
    assert pace == (12 * HOUR + 5 * TURN, 2 * TURN, 5 * TURN, (1, 2))
