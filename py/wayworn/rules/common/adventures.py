"""Small adventures that suit more than one game's sample."""

from wayworn.rules.api.samples import Adventure
from wayworn.world.hexes import Hex
from wayworn.world.key import Entry
from wayworn.world.route import Leg

LANDS = {".": "plains", "f": "forest", "h": "hills", "m": "mountains", "s": "swamp", "l": "lake"}
VALE = (
    "ffh.hhmmm",
    "ff..fhhmm",
    "f...ffhhm",
    "...sffhhm",
    "..ssl.fhh",
    ".fsll..fh",
    "ff.ss..ff",
)
ROAD = ((2, 4), (3, 4), (3, 3), (4, 2), (5, 3), (6, 2))
RIVER = ((8, 3), (7, 4), (6, 4), (5, 5))
PLACES = {
    (2, 4): ("Alder Cross", "A market town. The smith's son went to the old mine, and is overdue."),
    (4, 2): ("The Toll Oak", "The tollman saw the boy pass, and two men following him."),
    (6, 2): ("Last Hearth", "A shepherds' hut, with dry wood and a view of the peaks."),
    (8, 2): ("The Old Mine", "Fresh tracks go in, and none come out."),
    (4, 5): ("Heron Stilts", "Eel-catchers, who will lend a boat for a share of anything found."),
    (7, 6): ("The Leaning Tower", "Its door is ten feet above the ground."),
}
MET = {
    "plains": ("1d4 drovers with news", "A pedlar whose cart has lost a wheel", "2d4 wild dogs"),
    "forest": ("2d6 wolves", "1d6 charcoal burners", "A boar in a poacher's snare", "2d4 bandits"),
    "hills": ("1d4 shepherds", "A rockfall across the path", "2d4 bandits", "A bear, just woken"),
}


def vale() -> Adventure:
    hexes = {}
    for row, line in enumerate(VALE, 1):
        for column, letter in enumerate(line, 1):
            at = column, row
            name, *notes = PLACES.get(at, ("",))
            hexes[Hex(*at)] = Entry(
                LANDS[letter], name, (*notes,), at == ROAD[0], road=at in ROAD, river=at in RIVER
            )
    return Adventure(
        "The smith's son has not come back from the Old Mine.",
        {"food": 48, "water": 16, "fodder": 8, "skins": 16, "torches": 6},
        MET,
        hexes=hexes,
        way=(Hex(*ROAD[0]), Hex(8, 2)),
    )


def bandit_hunt() -> Adventure:
    return Adventure(
        "There is a price on the bandits of Crow Rock, and they will not come quietly.",
        {"food": 33, "water": 6, "skins": 6, "torches": 4},
        MET,
        (
            Leg(land="plains", miles=18, label="Burnt Farm"),
            Leg(land="forest", miles=12),
            Leg(land="hills", miles=9, label="Crow Rock", ends_in="dungeon"),
        ),
    )
