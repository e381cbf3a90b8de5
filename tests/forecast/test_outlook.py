from fractions import Fraction

import pytest

from tests.forecast.parties import HORSE, party
from wayworn.clock import DAY, HOUR, TURN
from wayworn.commands import SetStores, Split
from wayworn.forecast.moves import forget
from wayworn.forecast.outlook import forecast
from wayworn.forecast.pace import safe_pace
from wayworn.forecast.wording import percent
from wayworn.forecast.work import finish
from wayworn.party.supplies import Stores
from wayworn.rulings import Refusal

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
        {"fresh": 1},
        {"fresh": Fraction(7, 10), "fatigued": Fraction(3, 10)},
    )
    assert told.anyone.ever == {"fatigued": Fraction(13, 20)}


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


def test_a_doomed_horse_and_a_spared_one_look_alike_without_secrets():
    tire = f"rules wsg animals; animal Dapple {HORSE}; character A rides=Dapple; dice 1 1 1"
    doomed, spared = (party(f"{tire} {dice}; pass 11 hours march") for dice in ("1 2", "99"))
    hidden = finish(forecast(doomed, 0, "exert", DAY))
    assert hidden == finish(forecast(spared, 0, "exert", DAY))
    assert hidden.withheld == ("Dapple",)
    assert finish(forecast(doomed, 0, "rest", DAY, secrets=True)).members[0].death == 1


def test_short_stores_are_served_in_party_order():
    stores = SetStores(stores=Stores(counted=True, food=99, water=1))
    campaign = party("rules travel-points; character A; character B", stores)
    told = finish(forecast(campaign, 0, "rest", 4 * DAY))
    assert [each.end for each in told.members] == [{"fresh": 1}, {"comatose": 1}]
    assert "The water runs short on day 1, and is served in party order." in told.assumptions


def test_the_safe_pace_of_climbers_is_five_turns_on_and_two_off():
    (pace,) = safe_pace(party(f"{CLIMBERS}; pass 2 turns exert"), 0, "exert")
    assert pace == (3 * TURN, 2 * TURN, 5 * TURN, (1, 2), ("Brenna", "Osk"))


def test_the_first_animal_to_its_limit_sets_the_safe_pace():
    campaign = party(
        f"rules wsg animals; animal Dapple {HORSE}; animal Bray species=Mule; character A"
    )
    paces = safe_pace(campaign, 0, "march")
    assert [(pace.names, pace.safe, pace.rest) for pace in paces] == [
        (("Bray",), 6 * HOUR, 8 * HOUR),
        (("Dapple",), 9 * HOUR, 8 * HOUR),
    ]


def test_a_plain_march_has_no_limit():
    assert safe_pace(party(CLIMBERS), 0, "march") == []
