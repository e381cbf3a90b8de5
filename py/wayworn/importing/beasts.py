"""Mounts, pack animals and flying mounts."""

from wayworn.importing import species
from wayworn.importing.people import ARMOUR, HIT_POINTS, POUNDS, with_hit_points
from wayworn.party.beasts import Animal, Flyer
from wayworn.party.bestiary import Bestiary
from wayworn.party.member import Member
from wayworn.rules.api.importing import values
from wayworn.rules.api.importing.columns import Column, Layout, Values, with_common


def layout(kind: str, bestiary: Bestiary) -> Layout:
    sheet = Animal if kind == "animal" else Flyer

    def member(read: Values) -> Member:
        beast = sheet(species=read["species"], **read["load"])
        return with_hit_points(beast, read).but(carries=beast.least_weight)

    columns = {
        "species": Column(
            "Species", "species animal breed", species.species_reader(bestiary, kind), vital=True
        ),
        "hp": HIT_POINTS,
        "ac": ARMOUR._replace(default="7"),
        "load": Column("Load", "load carrying", values.burden, "none", parts=POUNDS, vague=True),
    }
    return Layout(with_common(columns), member)
