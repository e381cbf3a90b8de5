from fractions import Fraction
from itertools import product

import pytest

from tests.examples.driver import Game
from tests.forecast import brute
from tests.forecast.parties import EFFORTS, HORSE, MIXES, party, worn_party
from wayworn.commands import Cope, Pass, SetRota, SetStores
from wayworn.core.rulings import Harm, Refusal
from wayworn.dice import ScriptedDice
from wayworn.forecast.prices import Prices, harm_of
from wayworn.party.standing import CONDITIONS
from wayworn.party.supplies import Stores
from wayworn.rules.animals.overrule import SetAnimal
from wayworn.rules.api.steps import PitchCamp
from wayworn.rules.die_hard.endurance import DieHardOptions
from wayworn.rules.one_ring.rests import TakeRest
from wayworn.rules.travel_points.travel import Cross, Seek

HOUR = Pass(count=1, unit="hour")


def price(campaign, tap, secrets=False):
    return Prices(campaign, secrets=secrets).of(tap)


def harms(campaign, case):
    """The name and harm of all that befell anyone."""
    names = {one.id: one.name for one in campaign.members}
    marks = {(names[who], event) for who, event in case.harms if who is not None}
    for one, now, worst in zip(
        campaign.members, brute.conditions(campaign), case.worst, strict=True
    ):
        reached = CONDITIONS[CONDITIONS.index(now) + 1 : CONDITIONS.index(worst) + 1]
        marks |= {(one.name, each) for each in reached}
    return {(name, harm_of(mark)) for name, mark in marks}


def assert_priced_as_brute_force(campaign, tap):
    risk = price(campaign, tap, secrets=True)
    try:
        cases = brute.every_way(brute.begin(campaign), tap)
    except Refusal:
        assert risk is None
        return
    befell = {case: harms(campaign, case) for case in cases}
    met = (harm for each in befell.values() for _, harm in each)
    worst = max(met, key=lambda harm: (harm.rank, harm.words), default=None)
    assert (risk and risk.harm) == worst
    if risk:
        assert risk.chance == brute.odds_of(cases, lambda case: (risk.name, worst) in befell[case])
        assert risk.anyone == brute.odds_of(cases, lambda c: any(h == worst for _, h in befell[c]))


@pytest.mark.slow
@pytest.mark.parametrize(("rules", "seed"), list(product(MIXES, range(3))))
def test_generated_prices_equal_brute_force(rules, seed):
    campaign, rng = worn_party(rules, seed)
    taps = [Pass(count=1, unit=unit) for unit in ("round", "turn")]
    taps += [Pass(count=1, unit="hour", activity=rng.choice(EFFORTS[:3]))]
    # Hours of AD&D checks, whether to rally or on a forced march, are beyond brute force.
    adnd = rules.startswith(("wsg", "dsg"))
    tired = adnd and rules != "dsg" and set(brute.conditions(campaign)) != {"fresh"}
    if not tired:
        taps += [PitchCamp()]
    if "travel-points" in rules:
        taps += [Seek(task="search")]
        if not (tired or (adnd and campaign.groups[0].activity == "forced-march")):
            taps += [Cross(land="plains"), Cross(land="hills")]
    if "one-ring" in rules:
        hero = campaign.members[-1].id
        taps += [TakeRest(length="short"), TakeRest(length="prolonged", who=hero)]
    for tap in taps:
        assert_priced_as_brute_force(campaign, tap)


def test_a_step_that_reaches_a_check_names_who_is_likeliest_to_fail():
    campaign = party("rules wsg; character A con=14; character B con=10; pass 5 turns exert")
    assert price(campaign, Pass(count=1, unit="round")) is None
    risk = price(campaign, Pass(count=1, unit="turn"))
    assert risk == (Harm("fatigued", 30), "B", Fraction(1, 2), 1, Fraction(13, 20))


def test_only_an_overspent_hex_has_a_price():
    campaign = party(
        f"rules travel-points animals; animal Dapple {HORSE}; character A rides=Dapple;"
        "party cross mountains; party cross hills"
    )
    assert price(campaign, Cross(land="plains")) is None
    assert price(campaign, Cross(land="hills")).harm.words == "exhausted"
    assert_priced_as_brute_force(campaign, Cross(land="hills"))


def test_a_camp_says_who_the_stores_will_fail():
    stores = SetStores(stores=Stores(counted=True, food=1, water=9))
    risk = price(party("rules wsg; character A; character B", stores), PitchCamp())
    assert (risk.harm.words, risk.name, risk.chance) == ("going without", "B", 1)


def test_a_long_flight_is_priced():
    campaign = party(
        "rules wsg animals; flyer Smoke species=Dracolisk altitude=120; character A rides=Smoke"
    )
    assert price(campaign, Pass(count=12, unit="hour", activity="fly")).name == "Smoke"


def test_a_watch_in_a_dungeon_costs_its_rests():
    rota = SetRota(rota=((1,), (2,)))
    campaign = party("rules travel-points; character A; character B; set scene place=dungeon", rota)
    assert price(campaign, PitchCamp()).harm.words == "short of a rest"
    assert_priced_as_brute_force(campaign, PitchCamp())


def test_an_answer_to_force_someone_on_stands():
    game = "rules die-hard; character A con=4; pass 4 rounds fight"
    campaign = party(game, Cope(answers=((1, "force"),)))
    settings = campaign.settings.with_options(DieHardOptions(driving_costs_con=True))
    assert price(campaign.but(settings=settings), Pass(count=1, unit="turn")).harm.words == "dead"


def test_a_price_keeps_the_secret_of_a_doomed_horse():
    tired = party(
        f"rules animals; animal Dapple {HORSE} hp=40", SetAnimal(who=1, condition="fatigued")
    )
    doomed = brute.play_through(
        tired, Pass(count=1, unit="hour", activity="march"), ScriptedDice([1] * 4)
    )
    assert price(doomed, HOUR) is None
    assert price(doomed, HOUR, secrets=True).harm.words == "dead"


def test_a_price_keeps_the_secret_of_a_coming_panic():
    campaign = party(f"rules animals; animal Dapple {HORSE}; dice 12 1; do Dapple startle fire")
    assert price(campaign, HOUR) is None
    assert price(campaign, HOUR, secrets=True).harm.words == "panicked"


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
    assert (risk.name, risk.harm.words, risk.chance) == ("Hild", "weary", 1)
