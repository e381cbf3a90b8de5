"""Random campaigns at dawn of day 1, under every allowed mix of rule sets and switches."""

from functools import reduce
from itertools import combinations

from tests.fields import TEXTS, any_model
from wayworn.campaign import Campaign, Settings
from wayworn.commands import AddMembers
from wayworn.engine import apply
from wayworn.model import Options, with_kind
from wayworn.party.beasts import Animal, Flyer
from wayworn.party.member import Member
from wayworn.party.people import Character, Monster, Scores
from wayworn.party.supplies import Diet, Stores
from wayworn.registry import RULE_SETS, trackers
from wayworn.rules.adnd.sheet import Spellbook
from wayworn.rules.animals.sheet import Riding, Temperament
from wayworn.rules.animals.species import FLYING, LAND, flying_species, land_species
from wayworn.rules.one_ring.sheet import Hero

MIXES = [
    names
    for size in range(1, len(RULE_SETS) + 1)
    for names in combinations(RULE_SETS, size)
    if not any(RULE_SETS[name].excludes.intersection(names) for name in names)
]
ONE_RING_MIXES = [mix for mix in MIXES if "one-ring" in mix]
SHEETS = ("flyer", "animal", "monster", "character")


def rarely(rng):
    return rng.random() < 0.1


def any_mix(rng):
    """The One Ring is in few mixes, and would otherwise seldom come up."""
    return rng.choice(MIXES + ONE_RING_MIXES * 8)


def any_settings(rng, rules):
    options = tuple(any_model(rng, kind) for kind in Options.kinds.values() if rng.random() < 0.6)
    return any_model(rng, Settings, rules=rules, options=options, table_rolls=rarely(rng))


def _character(rng):
    names = ("constitution", "wisdom", "dexterity")
    scores = {name: rng.choice([1, 2, 3, 5, 8, 10, 14, 16, 18, 19, 25]) for name in names}
    scores |= {"strength": 18, "exceptional": rng.choice([0, rng.randint(1, 100)])}
    move = rng.choice([40, 40, 30, 20, 5])
    return any_model(rng, Character, scores=Scores(**scores), move=move)


def any_sheet(rng, kind):
    if kind == "character":
        return _character(rng)
    if kind == "monster":
        return Monster(hit_dice=rng.choice(["1", "1-1", "1/2", "3+1*", "1-9"]))
    load = {
        "load": rng.choice(["none", "normal", "heavy"] * 3 + ["overloaded"]),
        "weight": rng.choice([None, None, None, 0, 1400, 4500]),
    }
    if kind == "animal":
        return any_model(rng, Animal, species=land_species(rng.choice([*LAND])), **load)
    species, yards = flying_species(rng.choice([*FLYING])), rng.choice([0, 100, 105, 150])
    return any_model(rng, Flyer, species=species, altitude_yards=yards, **load)


def _parts(rng, kind):
    if kind != "character":
        return () if kind == "monster" else with_kind((), any_model(rng, Temperament))
    hero = Hero(endurance=rng.choice([25, 25, 6, 1]), load=rng.randint(0, 12))
    return reduce(with_kind, (hero, any_model(rng, Spellbook), any_model(rng, Riding)), ())


def _diet(rng):
    allowed = rng.choice(["full", "full", "full", "short", "none"])
    return Diet(allowed=allowed, days_without=rng.randint(0, 3))


def any_member(rng, campaign, kind):
    mounts = [one.id for one in campaign.members if one.is_beast]
    return Member(
        name=rng.choice(TEXTS),
        sheet=any_sheet(rng, kind),
        parts=_parts(rng, kind),
        max_hp=rng.choice([1, 4, 10, 40]),
        rides=rng.choice([*mounts, None]) if kind in ("character", "monster") else None,
        food=_diet(rng),
        water=_diet(rng),
        table_rolls=rarely(rng) or None,
        away=rarely(rng),
    )


def any_campaign(rng, rules=None):
    """With every kind of member that its rules cover, in any order."""
    rules = rules or any_mix(rng)
    settings, stores = any_settings(rng, rules), any_model(rng, Stores)
    campaign = Campaign(name="Play", settings=settings, stores=stores, seed=str(rng.random()))
    kinds = [kind for kind in SHEETS if kind == "character" or trackers(rules, kind)]
    for kind in kinds + rng.choices(kinds, k=rng.randint(0, 2)):
        campaign, _ = apply(campaign, AddMembers(members=(any_member(rng, campaign, kind),)))
    return campaign.but(members=tuple(rng.sample(campaign.members, len(campaign.members))))
