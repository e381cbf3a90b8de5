"""A region to play the map's screens on: a road east to a river, which runs back to the start."""

from itertools import pairwise

from tests.maps import at, hexes, keyed
from wayworn.commands import SetStores
from wayworn.engine import apply
from wayworn.games import games, sample_party
from wayworn.map_commands import PutAt
from wayworn.world.hexes import Hex
from wayworn.world.key import Entry

LANDS = {"p": "plains", "h": "hills", "f": "forest", "m": "mountains", "s": "swamp"}
LANDS |= {"d": "desert", "j": "jungle", "l": "lake", "w": "sea"}
ROWS = """
    wwffhhmmmmmhdd
    wwpffhhmmhhhdd
    wppffffhhhphdd
    wpppffffhppphd
    wwppffffppfphh
    wwpppffspfffph
    wwppsssslfjjpp
    wwwpsspllfjjjp
    wwwwpppppjjjjj
"""
ROAD = "0305 0304 0403 0503 0602 0703 0803 0904 1004 1104"
RIVER = "1002 1003 1104 1105 1005 0906 0806 0707 0606 0506 0405 0305 0205"
PLACES = {
    "0305": Entry(name="Oakhurst", town=True),
    "1104": Entry(name="Greyford", town=True),
    "0709": Entry(name="Eel Quay", town=True),
    "0404": Entry(name="Gallows Oak", notes=("A <b>noose</b> & no body.", "Crows keep watch.")),
    "0902": Entry(name="Wyrm Peak", notes=("The wyrm sleeps.",)),
    "0705": Entry(name="The Drowned Chapel", notes=("A bell rings under the water.",)),
    "1208": Entry(name="Ape Temple"),
}


def entries():
    found = {}
    for row, line in enumerate(ROWS.split(), 1):
        for column, letter in enumerate(line, 1):
            entry = PLACES.get(f"{column:02}{row:02}", Entry())
            found[Hex(column, row)] = entry._replace(land=LANDS[letter])
    for kind, path in ("roads", hexes(ROAD)), ("rivers", hexes(RIVER)):
        for one, after in pairwise(path):
            found[one] = found[one]._replace(**{kind: (after,)})
    return found


def spreadsheet():
    """The same, but that a road or river joins every neighbour that has one."""
    rows = ["Hex,Terrain,Name,Notes"]
    for one, entry in entries().items():
        words = {"town": entry.town, "road": one in hexes(ROAD), "river": one in hexes(RIVER)}
        terrain = ", ".join((entry.land, *(word for word, holds in words.items() if holds)))
        notes = " ".join(entry.notes)
        rows.append(f'{one.column:02}{one.row:02},"{terrain}",{entry.name},{notes}')
    return "\n".join(rows)


def in_the_marches(game="adnd", food=40, start="0305", key=None, **settings):
    """A sample party, with none of the road's luck but what is asked for."""
    campaign = sample_party(games()[game])
    calm = {"weather": False, "getting_lost": False, "wandering": False} | settings
    campaign = campaign.but(settings=campaign.settings.but(**calm), seed="marches")
    stores = campaign.stores.but(counted=True, food=food)
    for command in (SetStores(stores=stores), (key or keyed(entries())).but(afresh=True)):
        campaign, _ = apply(campaign, command)
    return apply(campaign, PutAt(at=at(start)))[0] if start else campaign
