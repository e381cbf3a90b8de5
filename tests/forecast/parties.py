"""Small parties for every rule set, worn by a seeded stretch of play."""

from itertools import combinations
from random import Random

from tests.examples.driver import Game
from tests.forecast.brute import play_through
from wayworn import commands as c
from wayworn import registry
from wayworn.dice import SeededDice
from wayworn.party.standing import Status
from wayworn.party.supplies import Stores
from wayworn.registry import RULE_SETS, trackers
from wayworn.rules.die_hard.endurance import DieHardOptions

HORSE = 'species="Horse, medium war"'
FRESH, FATIGUED = Status("fresh"), Status("fatigued")
# Every rule set alone, and every pair that can be played together.
MIXES = [
    *RULE_SETS,
    *(
        f"{one.name} {other.name}"
        for one, other in combinations(RULE_SETS.values(), 2)
        if not registry.clash(one.name, other.name)
    ),
]
EFFORTS = ("march", "forced-march", "exert", "fight")


def party(script, *commands):
    game = Game(script)
    for command in commands:
        game.send(command)
    return game.campaign


def has_animals(rules):
    return bool(trackers(tuple(rules.split()), "animal"))


def worn_party(rules, seed):
    rng = Random(f"{rules} {seed}")
    lines = [f"rules {rules}", f"set scene terrain={rng.choice(['normal', 'rugged'])}"]
    rides = ""
    if has_animals(rules):
        load = rng.choice(["none", "normal", "heavy"])
        lines.append(f"animal Dapple species=Mule hp={rng.randint(2, 5)} load={load}")
        rides = rng.choice(["", "rides=Dapple", "rides=Dapple"])
    diet = rng.choice(["", "", "water=none", "food=none"])
    lines.append(f"character Brenna con={rng.randint(3, 17)} {rides} {diet}")
    if not has_animals(rules):
        lines.append(f"character Osk con={rng.randint(3, 17)}")
    if "one-ring" in rules:
        lines.append(f"do Brenna lose {rng.choice([5, 25])}")
    if "travel-points" in rules:
        lines.append(f"set scene place={rng.choice(['dungeon', 'wilderness'])}")
    campaign = party("; ".join(lines))
    options = DieHardOptions(
        when_down=rng.choice(["crawls", "passes-out"]), driving_costs_con=rng.random() < 0.5
    )
    stores = Stores(counted=rng.random() < 0.3, food=1, water=rng.choice([1, 9]))
    campaign = campaign.but(settings=campaign.settings.with_options(options), stores=stores)
    dice = SeededDice(str(seed))
    for count, unit, activity in (
        (rng.choice([1, 20, 23, 46]), "hour", "rest"),
        (rng.randint(1, 24 if has_animals(rules) else 5), "turn", rng.choice(EFFORTS[:3])),
        (rng.randint(1, 5), "round", rng.choice(EFFORTS)),
    ):
        campaign = play_through(campaign, c.Pass(count=count, unit=unit, activity=activity), dice)
    members = tuple(one.but(coping=None) for one in campaign.members)
    return campaign.but(members=members), rng
