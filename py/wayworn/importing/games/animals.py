"""Mounts, pack animals and flying mounts."""

from wayworn.importing import values
from wayworn.importing.columns import Column, Layout, Parts, Texts, Values, with_common
from wayworn.importing.games import species
from wayworn.importing.games.old_school import ARMOUR, HIT_POINTS, with_hit_points
from wayworn.importing.preview import Kind
from wayworn.party.beasts import Animal, Flyer
from wayworn.party.member import Member


def _in_any_unit(given: Texts) -> str:
    pounds = given.get("pounds", "")
    return given.get("") or (f"{pounds} lb" if pounds[-1].isdigit() else pounds)


def _layout(sheet: type[Animal | Flyer], read_species: values.Reader) -> Layout:
    def member(read: Values) -> Member:
        return with_hit_points(sheet(species=read["species"], **read["load"]), read)

    pounds = Parts({"pounds": "loadlb loadlbs loadpounds"}, _in_any_unit)
    columns = {
        "species": Column("Species", "species animal breed", read_species),
        "hp": HIT_POINTS,
        "ac": ARMOUR._replace(default="7"),
        "load": Column("Load", "load carrying", values.burden, "none", parts=pounds),
    }
    return Layout(with_common(columns), member)


LAYOUTS: dict[Kind, Layout] = {
    "animal": _layout(Animal, species.land),
    "flyer": _layout(Flyer, species.flying),
}
