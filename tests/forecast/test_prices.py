from fractions import Fraction
from itertools import product

import pytest

from tests.examples.driver import Game
from tests.forecast import brute
from tests.forecast.parties import EFFORTS, HORSE, MIXES, party, worn_party
from wayworn.commands import Cope, Pass, SetRota, SetStores
from wayworn.dice import ScriptedDice
from wayworn.forecast.prices import price
from wayworn.forecast.wording import HARMS, harm_of
from wayworn.party.standing import CONDITIONS
from wayworn.party.supplies import Stores
from wayworn.rules.animals.overrule import SetAnimal
from wayworn.rules.die_hard.endurance import DieHardOptions
from wayworn.rules.one_ring.rests import TakeRest
from wayworn.rules.steps import PitchCamp
from wayworn.rules.travel_points.travel import Cross, Seek
from wayworn.rulings import Refusal

HOUR = Pass(count=1, unit="hour")


def harms(campaign, case):
    """The name and harm of all that befell anyone."""
    marks = set(case.alarms)
    for one, now, worst in zip(
        campaign.members, brute.conditions(campaign), case.worst, strict=True
    ):
        reached = CONDITIONS[CONDITIONS.index(now) + 1 : CONDITIONS.index(worst) + 1]
        marks |= {(one.name, each) for each in reached}
    return {(name, harm_of(mark)) for name, mark in marks if harm_of(mark)}


def assert_priced_as_brute_force(campaign, tap):
    risk = price(campaign, tap, secrets=True)
    try:
        cases = brute.every_way(brute.begin(campaign), tap)
    except Refusal:
        assert risk is None
        return
    befell = {case: harms(campaign, case) for case in cases}
    worst = max(
        (harm for each in befell.values() for _, harm in each), key=HARMS.index, default=None
    )
    assert (risk and risk.what) == worst
    if risk:
        assert risk.chance == brute.odds_of(cases, lambda case: (risk.name, worst) in befell[case])
        assert risk.anyone == brute.odds_of(cases, lambda c: any(h == worst for _, h in befell[c]))


@pytest.mark.parametrize(("rules", "seed"), list(product(MIXES, range(3))))
def test_generated_prices_equal_brute_force(rules, seed):
    campaign, rng = worn_party(rules, seed)
    taps = [Pass(count=1, unit=unit) for unit in ("round", "turn")]
    taps += [Pass(count=1, unit="hour", activity=rng.choice(EFFORTS[:3]))]
    if all(each == "fresh" for each in brute.conditions(campaign)) or "wsg" not in rules:
        taps += [PitchCamp()]
    if "travel-points" in rules:
        taps += [Cross(land="plains"), Cross(land="hills"), Seek(task="search")]
    if rules == "one-ring":
        taps += [TakeRest(length="short"), TakeRest(length="prolonged", who=1)]
    for tap in taps:
        assert_priced_as_brute_force(campaign, tap)


def test_a_step_that_reaches_a_check_names_who_is_likeliest_to_fail():
    campaign = party("rules wsg; character A con=14; character B con=10; pass 5 turns exert")
    assert price(campaign, Pass(count=1, unit="round")) is None
    risk = price(campaign, Pass(count=1, unit="turn"))
    assert risk == ("fatigued", 2, "B", Fraction(1, 2), 1, Fraction(13, 20))


def test_only_an_overspent_hex_has_a_price():
    campaign = party(
        f"rules travel-points animals; animal Dapple {HORSE}; character A rides=Dapple;"
        "party cross mountains; party cross hills"
    )
    assert price(campaign, Cross(land="plains")) is None
    assert price(campaign, Cross(land="hills")).what == "exhausted"
    assert_priced_as_brute_force(campaign, Cross(land="hills"))


def test_a_camp_says_who_the_stores_will_fail():
    stores = SetStores(stores=Stores(counted=True, food=1, water=9))
    risk = price(party("rules wsg; character A; character B", stores), PitchCamp())
    assert (risk.what, risk.name, risk.chance) == ("going without", "B", 1)


def test_a_watch_in_a_dungeon_costs_its_rests():
    rota = SetRota(rota=((1,), (2,)))
    campaign = party("rules travel-points; character A; character B; set scene place=dungeon", rota)
    assert price(campaign, PitchCamp()).what == "short of a rest"
    assert_priced_as_brute_force(campaign, PitchCamp())


def test_an_answer_to_force_someone_on_stands():
    game = "rules die-hard; character A con=4; pass 4 rounds fight"
    campaign = party(game, Cope(answers=((1, "force"),)))
    settings = campaign.settings.with_options(DieHardOptions(driving_costs_con=True))
    assert price(campaign.but(settings=settings), Pass(count=1, unit="turn")).what == "dead"


def test_a_price_keeps_the_secret_of_a_doomed_horse():
    tired = party(
        f"rules animals; animal Dapple {HORSE} hp=40", SetAnimal(who=1, condition="fatigued")
    )
    doomed = brute.play_through(
        tired, Pass(count=1, unit="hour", activity="march"), ScriptedDice([1] * 4)
    )
    assert price(doomed, HOUR) is None
    assert price(doomed, HOUR, secrets=True).what == "dead"


def test_a_price_keeps_the_secret_of_a_coming_panic():
    campaign = party(f"rules animals; animal Dapple {HORSE}; dice 12 1; do Dapple startle fire")
    assert price(campaign, HOUR) is None
    assert price(campaign, HOUR, secrets=True).what == "panicked"


@pytest.mark.parametrize("rides", ["none", "Bill"])
@pytest.mark.parametrize(
    ("so_far", "tap"),
    [
        ("pass 2 hours forced-march", PitchCamp()),
        ("pass 23 hours rest", Pass(count=1, unit="hour", activity="forced-march")),
    ],
)
def test_the_fatigue_of_a_heros_forced_march_is_priced(so_far, tap, rides):
    hero = f"character Hild endurance=20 load=19 rides={rides}"
    game = Game(f"rules one-ring animals; animal Bill species=Pony; {hero}; {so_far}")
    risk = price(game.campaign, tap)
    assert (risk.name, risk.what, risk.chance) == ("Hild", "weary", 1)
