"""Random campaigns at dawn of day 1, under every allowed mix of rule sets and switches."""

from contextlib import suppress
from functools import reduce

from tests.fields import TEXTS, any_model
from tests.maps import any_go, any_hex, any_map
from tests.mixes import any_mix
from tests.tables import any_table
from wayworn.campaign import Campaign
from wayworn.commands import AddMembers, SetRoute
from wayworn.core.model import Options, with_kind
from wayworn.core.rulings import Refusal
from wayworn.engine import apply
from wayworn.map_commands import PutAt
from wayworn.party.beasts import Animal, Flyer
from wayworn.party.member import Member
from wayworn.party.people import Character, Monster, Scores
from wayworn.party.supplies import Diet, Stores
from wayworn.registry import covers
from wayworn.rules.adnd.sheet import Spellbook
from wayworn.rules.animals.sheet import Climate, Riding, Temperament
from wayworn.rules.animals.species import FLYING, LAND, flying_species, land_species
from wayworn.rules.common.loads import LoadLimits
from wayworn.rules.one_ring.sheet import Hero
from wayworn.settings import SWITCHES, Settings
from wayworn.world.calendar import SEASONS, Calendar, Daylight, Month, common_months
from wayworn.world.encounters import DUNGEON
from wayworn.world.figures import Figures
from wayworn.world.lands import LANDS, WATERS
from wayworn.world.route import Leg
from wayworn.world.scene import Scene
from wayworn.world.weather import WEATHER_TABLES

TAME_FIGURES = {"dungeon_minutes": 30, "reactions": (3, 3, 9, 12)}
LABELS = ("", "0605", "0606", "0705", "Ford")
EARLY_MONTH = Month(name="Light", days=3, season="summer", daylight=Daylight(sunrise=250))
SHEETS = ("flyer", "animal", "monster", "character")


def rarely(rng):
    return rng.random() < 0.1


def any_settings(rng, rules):
    kinds = (kind for kind in Options.kinds.values() if kind is not LoadLimits)
    options = tuple(any_model(rng, kind) for kind in kinds if rng.random() < 0.6)
    options += (LoadLimits(coins=(0, 9, 900, 900)),) * rarely(rng)
    months = rng.choice([(), common_months(), (EARLY_MONTH,)])
    season, year = rng.choice(SEASONS), sum(month.days for month in months) or 1
    calendar = Calendar(season=season, months=months, offset=rng.randrange(365) % year)
    tables = {"lands": LANDS, "calendar": calendar, "weather_tables": WEATHER_TABLES}
    figures = any_model(rng, Figures, **TAME_FIGURES) if rarely(rng) else Figures()
    switches = {name: rng.random() < 0.5 for name in SWITCHES} | {"table_rolls": rarely(rng)}
    return any_model(
        rng, Settings, rules=rules, options=options, figures=figures, **tables, **switches
    )


def any_leg(rng):
    given = {
        "land": rng.choice(LANDS).name,
        "label": rng.choice(LABELS),
        "miles": rng.choice([0.1, 1, 7, 30]),
    }
    afloat = given["land"] in WATERS
    given["aboard"] = rng.choice([12, 36, 7.5]) if afloat != rarely(rng) else None
    return any_model(
        rng, Leg, at=None, country=None, waypoint=False, **given, parts=(), begun=False, covered=0
    )


def any_scene(rng):
    parts = with_kind((), any_model(rng, Climate))
    lands = [land.name for land in LANDS[1:] if not land.afloat or rarely(rng)]
    return any_model(rng, Scene, land=rng.choice(lands), name=rng.choice(LABELS), parts=parts)


def any_encounter_tables(rng):
    places = (DUNGEON, LABELS[-1], *(land.name for land in LANDS))
    texts = (*TEXTS[:5], "2d6 wolves", "1d4+1 orcs, HD 1", *places[:4])
    keys = [(where, night) for where in places for night in (False, True)]
    return tuple(
        any_table(rng, texts, most=5).but(where=where, night=night)
        for where, night in keys
        if rng.random() < (0.2 if night else 0.5)
    )


def any_stores(rng, carrier=0):
    """Seldom more than a party can lift."""
    if rarely(rng):
        return any_model(rng, Stores, carrier=carrier)
    rations = {
        store: rng.choice([0, 0.5, 1, 3, 8, 20]) for store in ("food", "water", "fodder", "skins")
    }
    small = {"torches": rng.choice([None, 0, 2]), "oil": None, "treasure": rng.choice([0, 0, 500])}
    return any_model(rng, Stores, carrier=carrier, **rations, **small)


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
    max_hp = rng.choice([1, 4, 10, 40])
    return Member(
        name=rng.choice(TEXTS),
        sheet=any_sheet(rng, kind),
        parts=_parts(rng, kind),
        max_hp=max_hp,
        damage=max_hp // 2 * rarely(rng),
        rides=rng.choice([*mounts, None]) if kind in ("character", "monster") else None,
        carries=rng.choice([0, 0, 0, 350, 600, 1050, 2000]),
        food=_diet(rng),
        water=_diet(rng),
        table_rolls=rarely(rng) or None,
        away=rarely(rng),
    )


def any_campaign(rng, rules=None):
    """With every kind of member that its rules cover, in any order."""
    rules = any_mix(rng) if rules is None else rules
    settings, stores = any_settings(rng, rules), any_stores(rng)
    campaign = Campaign(name="Play", settings=settings, stores=stores, seed=str(rng.random()))
    campaign = campaign.but(encounter_tables=any_encounter_tables(rng))
    kinds = [kind for kind in SHEETS if covers(rules, kind)]
    for kind in kinds + rng.choices(kinds, k=rng.randint(0, 2)):
        campaign, _ = apply(campaign, AddMembers(members=(any_member(rng, campaign, kind),)))
    if rng.random() < 0.35:
        for command in any_map(rng, campaign), PutAt(at=any_hex(rng)), any_go(rng, 0):
            with suppress(Refusal):
                campaign, _ = apply(campaign, command)
    elif rng.random() < 0.6:
        campaign, _ = apply(
            campaign, SetRoute(route=[any_leg(rng) for _ in range(rng.randint(1, 4))])
        )
    return campaign.but(members=tuple(rng.sample(campaign.members, len(campaign.members))))
