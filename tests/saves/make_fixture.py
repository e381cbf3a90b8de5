"""Marks the present format as released: `PYTHONPATH=py python -m tests.saves.make_fixture`.

It writes the format's fixture and digest. Neither changes again: referees' browsers hold that form.
"""

import json
from pathlib import Path

from tests.maps import at, hexes, vale
from tests.plays import finish
from tests.saves.schema import digest
from tests.saves.table import DAY, Clock, note
from tests.tables import table_of
from wayworn import commands as c
from wayworn.campaign import Campaign, Follow, Timer
from wayworn.core.model import Options
from wayworn.engine import apply
from wayworn.map_commands import EditHex, Reveal
from wayworn.party.beasts import Animal, Flyer
from wayworn.party.member import Member
from wayworn.party.people import Monster
from wayworn.party.supplies import Stores
from wayworn.rules.animals.species import FLYING, LAND, flying_species, land_species
from wayworn.rules.fifth_edition.exhaustion import SetLevel
from wayworn.rules.one_ring.harm import Wound
from wayworn.saves import MemoryStorage, Repository
from wayworn.saves.backup import write_backup
from wayworn.saves.format import VERSION
from wayworn.saves.link import write_link
from wayworn.settings import Settings
from wayworn.world.calendar import Calendar, common_months
from wayworn.world.figures import Figures
from wayworn.world.lands import LANDS, Land
from wayworn.world.route import Leg
from wayworn.world.scene import Scene
from wayworn.world.weather import Weather

FIXTURES = Path(__file__).parent / "fixtures"
DIGESTS = FIXTURES / "released.json"
BEASTS = (
    Member(name="Dobbin", sheet=Animal(species=land_species(next(iter(LAND))))),
    Member(name="Gale", sheet=Flyer(species=flying_species(next(iter(FLYING))))),
)
GOBLIN = (Member(name="Goblin", sheet=Monster(hit_dice="1-1")),)
GAMES = {
    ("wsg", "die-hard", "travel-points", "animals"): [c.AddMembers(members=BEASTS + GOBLIN)],
    ("dsg", "ten-rounds"): [c.StartTimer(timer=Timer(name="Oil", left=10**6, light=True))],
    ("one-ring",): [Wound(who=1)],
    ("ose",): [vale(), EditHex(at=at("0302"), name="Ash Peak"), Reveal(hexes=hexes("0402"))],
    ("5e",): [SetLevel(who=1, level=2), c.SetPace(pace="fast", foraging=True)],
}
ROUTE = (
    Leg(label="0605", land="forest", miles=2.5, has_water=False),
    Leg(label="0606", land="road", miles=40, terrain="rugged", grazing=False, ends_in="town"),
)
JOURNEY = [
    c.SetStores(stores=Stores(counted=True, food=9, water=6, fodder=9, torches=2, treasure=120)),
    c.SetScene(scene=Scene(name="0604", land="hills", on_road=True)),
    c.NoteSite(name="0604", notes="A standing stone"),
    c.SetEncounterTables(tables=(table_of("hills", "Wolves\nPilgrims"),)),
    c.SetRoute(route=ROUTE),
    c.SetPace(push=1, guided=True),
    c.Light(bearer=1),
    Follow(until="leg"),
    c.SetWeather(weather=Weather(name="fog", effects=("blind",))),
]
TABLES = {
    "calendar": Calendar(months=common_months(), offset=70),
    "lands": (*LANDS, Land(name="tundra", grazing=False)),
    "figures": Figures(checks_a_day=2),
}
PLAY = [
    c.Pass(count=2, unit="turn", activity="fly"),
    c.Pass(count=3, unit="hour", activity="march"),
    c.Pass(count=2, unit="turn", activity="exert"),
    c.Pass(count=12, unit="round", activity="fight"),
]


def played(repository, rules, own):
    settings = Settings(rules=rules, options=tuple(kind() for kind in Options.kinds.values()))
    settings = settings.for_a_new_campaign().but(**TABLES)
    save = repository.create(Campaign(name=" + ".join(rules), settings=settings, seed="fixture"))
    party = c.AddMembers(members=(Member(name="Éowyn", carries=200, weight=1400),), count=2)
    for command in [party, *JOURNEY, *own, *PLAY]:
        if getattr(command, "activity", None) != "fly" or "animals" in rules:
            save.record(*finish(save.campaign, command, force=True))
    save.record(save.campaign, [note("Enough to seal a chunk. " * 50, save.campaign.now)] * 30)
    repository.clock.now += DAY
    by_hand = c.Configure(name=save.campaign.name, settings=settings.but(table_rolls=True))
    for command in by_hand, c.Pass(count=9, unit="turn"), None:
        save.record(
            *apply(save.campaign, command) if command else (save.campaign, [note("Undone")])
        )
    save.undo()
    return {
        "id": save.id,
        "entries": len(list(save.rulings())),
        "backup": write_backup(save),
        "link": write_link(save).fragment,
    }


def present_fixture():
    repository = Repository(MemoryStorage(), Clock())
    campaigns = [played(repository, rules, own) for rules, own in GAMES.items()]
    return {"campaigns": campaigns, "storage": repository.storage.items}


def released():
    """The digest of each released format's schema."""
    return {int(version): each for version, each in json.loads(DIGESTS.read_text()).items()}


if __name__ == "__main__":
    if VERSION in released():
        raise SystemExit(f"Format {VERSION} has been released already.")
    fixture = json.dumps(present_fixture(), indent=1)
    (FIXTURES / f"format-{VERSION}.json").write_text(fixture + "\n")
    DIGESTS.write_text(json.dumps(released() | {VERSION: digest()}, indent=1) + "\n")
