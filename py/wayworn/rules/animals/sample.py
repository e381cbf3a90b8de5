"""The sample party."""

from wayworn.party.beasts import Animal, Flyer
from wayworn.party.member import Member
from wayworn.rules.animals.sheet import Riding
from wayworn.rules.animals.species import flying_species, land_species


def party(others: list[Member]) -> list[Member]:
    """Beasts for the three people that another rule set has given."""
    rider, handler, flyer = others
    horse = Animal(species=land_species("Horse, medium war"), load="normal")
    mule = Animal(species=land_species("Mule"), load="normal")
    griffon = Flyer(species=flying_species("Griffon"), load="normal", altitude_yards=150)
    return [
        rider.but(rides=4),
        handler.with_part(Riding(animal_handling=True)),
        flyer.with_part(Riding(animal_lore=True)).but(rides=6, mounted=False),
        Member(name="Dapple", max_hp=14, ac=7, carries=400, sheet=horse),
        Member(name="Bess", max_hp=13, ac=7, carries=1500, sheet=mule),
        Member(name="Skyreach", max_hp=32, ac=3, carries=200, sheet=griffon),
    ]
