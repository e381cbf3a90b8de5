"""The lines about the map."""

from wayworn.core.rulings import Refusal
from wayworn.engine.map.reading import atlas_of
from wayworn.map_commands import Go, PutAt
from wayworn.world.hexes import read_label

REVEALED = ("M5.revealed", "M5.found-out")


def hex_called(label):
    found = read_label(label)
    assert found, f"{label} is no label"
    assert not found.rest, f"{label} is no label"
    return found.at


def put_at(label):
    return PutAt(at=hex_called(label))


def go(*labels):
    return Go(through=[*map(hex_called, labels)])


def hex_value(campaign, label, key):
    atlas, at = atlas_of(campaign), hex_called(label)
    if not (cell := atlas.cell(at)):
        raise Refusal("M1", f"{label} is not on the map.")
    return {
        "land": cell.land,
        "name": cell.name,
        "town": cell.town,
        "roads": " ".join(map(atlas.label, cell.roads)),
        "notes": len(atlas.notes(at)),
    }[key]


def _label(play, at):
    return play.campaign.map.labels.of(at) if at else ""


PARTY_KEYS = {
    "hex": lambda play, journal: _label(play, play.group(0).travel.at),
    "believes": lambda play, journal: _label(play, play.group(0).travel.believed),
    "route": lambda play, journal: " ".join(
        leg.label for leg in play.group(0).travel.route if leg.label
    ),
}
