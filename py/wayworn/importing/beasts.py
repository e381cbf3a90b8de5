"""Mounts, pack animals and flying mounts."""

from wayworn.importing import species
from wayworn.importing.people import ARMOUR, HIT_POINTS, with_hit_points
from wayworn.party.beasts import Animal, Flyer
from wayworn.party.bestiary import Bestiary
from wayworn.party.member import Member
from wayworn.rules.api.importing import values
from wayworn.rules.api.importing.columns import Column, Layout, Pieces, Texts, Values, with_common


def _in_any_unit(given: Texts) -> str:
    pounds = given.get("pounds", "")
    return given.get("") or (f"{pounds} lb" if pounds[-1].isdigit() else pounds)


def layout(kind: str, bestiary: Bestiary) -> Layout:
    sheet = Animal if kind == "animal" else Flyer

    def member(read: Values) -> Member:
        return with_hit_points(sheet(species=read["species"], **read["load"]), read)

    pounds = Pieces({"pounds": "loadlb loadlbs loadpounds"}, _in_any_unit)
    columns = {
        "species": Column(
            "Species", "species animal breed", species.species_reader(bestiary, kind), vital=True
        ),
        "hp": HIT_POINTS,
        "ac": ARMOUR._replace(default="7"),
        "load": Column("Load", "load carrying", values.burden, "none", parts=pounds, vague=True),
    }
    return Layout(with_common(columns), member)
