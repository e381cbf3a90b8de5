"""The parties that the benchmarks play."""

from tests.plays import finish
from tests.saves.table import note
from wayworn.campaign import Campaign, Follow
from wayworn.commands import AddMembers, Pass, SetActivity, SetScene, SetStores
from wayworn.engine import apply
from wayworn.party.beasts import Animal
from wayworn.party.member import Member
from wayworn.party.people import Character, Scores
from wayworn.party.supplies import Stores
from wayworn.rules.animals.species import land_species
from wayworn.rules.api.steps import PitchCamp
from wayworn.saves import MemoryStorage, Repository
from wayworn.settings import Settings
from wayworn.world.lands import LANDS
from wayworn.world.scene import Scene

SPECIES = ("Horse, medium war", "Mule", "Horse, light war", "Donkey")


def party(
    characters, animals, activity, terrain="normal", load="normal", rules=("wsg", "animals"), food=0
):
    """Members differ from one another, so that they share as little work as a real party."""
    beasts = [
        Member(
            name=f"Beast {n}",
            max_hp=12 + n % 7,
            sheet=Animal(species=land_species(SPECIES[n % 4]), load=load),
        )
        for n in range(animals)
    ]
    people = [
        Member(
            name=f"Hero {n}",
            max_hp=10 + n,
            sheet=Character(
                level=1 + n % 9, scores=Scores(constitution=8 + n % 10, strength=9 + n % 9)
            ),
        )
        for n in range(characters)
    ]
    # The first few ride.
    people[: animals // 2] = [one.but(rides=n + 1) for n, one in enumerate(people[: animals // 2])]
    # Every journey rule is on, but nothing is ever met, which would cut a long tap short.
    unmet = tuple(land.but(encounter=0) for land in LANDS)
    settings = Settings(rules=rules, lands=unmet).for_a_new_campaign()
    campaign = Campaign(name="Bench", settings=settings, seed="bench")
    beasts = [one.but(carries=one.sheet.least_weight) for one in beasts]
    for command in (
        AddMembers(members=(*beasts, *people)),
        SetScene(scene=Scene(terrain=terrain)),
        SetStores(stores=Stores(counted=bool(food), food=food)),
        SetActivity(activity=activity),
    ):
        campaign, _ = apply(campaign, command)
    return campaign


def stored(campaign):
    """As the contents of localStorage, after one tap, since a first screen has fewer controls."""
    storage = MemoryStorage()
    Repository(storage).create(campaign).record(campaign, [note("They gather.", campaign.now)])
    return {key: storage.get(key) for key in storage.keys()}  # noqa: SIM118


def with_a_long_journal(entries):
    """The same fortnight of hard days, over and over."""
    campaign, taps = party(8, 4, "rest"), []
    day = (Follow(until="dusk"), Pass(count=1, unit="hour", activity="exert"), PitchCamp())
    for command in day * 14:
        campaign, rulings = finish(campaign, command)
        taps.append(rulings)
    storage, fortnight = MemoryStorage(), campaign.now
    save = Repository(storage).create(campaign)
    for round_ in range(entries // sum(map(len, taps)) + 1):
        moved = [one._replace(at=one.at + round_ * fortnight) for tap in taps for one in tap]
        for first in range(0, len(moved), 40):
            save.record(campaign.but(now=moved[-1].at), moved[first : first + 40])
    return dict(storage.items)
