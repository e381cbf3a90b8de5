"""The parties that the benchmarks play."""

from wayworn.campaign import new_campaign
from wayworn.commands import AddMembers, SetActivity, SetScene
from wayworn.engine import apply
from wayworn.party.beasts import Animal
from wayworn.party.member import Member
from wayworn.party.people import Character, Scores
from wayworn.party.scene import Scene
from wayworn.rules.animals.species import land_species
from wayworn.saves import MemoryStorage, Repository

SPECIES = ("Horse, medium war", "Mule", "Horse, light war", "Donkey")


def party(characters, animals, activity, terrain="normal", load="normal", rules=("wsg", "animals")):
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
    campaign = new_campaign("Bench", *rules).but(seed="bench")
    for command in (
        AddMembers(members=(*beasts, *people)),
        SetScene(scene=Scene(terrain=terrain)),
        SetActivity(activity=activity),
    ):
        campaign, _ = apply(campaign, command)
    return campaign


def stored(campaign):
    """As the contents of localStorage."""
    storage = MemoryStorage()
    Repository(storage).create(campaign)
    return {key: storage.get(key) for key in storage.keys()}  # noqa: SIM118
