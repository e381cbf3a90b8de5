"""Each game's columns of a land become a part, kept only if edited, and the waters are added."""

from wayworn.saves.to_format_2.lands import table
from wayworn.saves.to_format_2.plain import Plain

ADDED = {"points": 1, "track": 3, "hard": False}  # also what a link leaves out
PARTS = {"crossing": ("points", "track"), "ground": ("hard",)}
WATERS = ("river", "lake", "sea")
WATER = {"going": "normal", "lost": 0, "encounter": 2, "forage": 0, "hunt": 0, "grazing": False}


def move_columns(campaign: Plain) -> None:
    built_in = table() | {name: ADDED | {"track": 0} for name in WATERS}
    for land in campaign["settings"].get("lands", []):
        usual, land["parts"] = built_in.get(land["name"], ADDED), []
        for kind, columns in PARTS.items():
            figures = {name: land.pop(name, ADDED[name]) for name in columns}
            if any(figures[name] != usual[name] for name in columns):
                land["parts"].append({"kind": kind} | figures)


def add_waters(campaign: Plain) -> None:
    """A land of the referee's own that has one of the names stays as it is."""
    if lands := campaign["settings"].get("lands"):
        taken = {land["name"] for land in lands}
        lands += [
            WATER | {"name": name, "water": name != "sea", "afloat": True, "parts": []}
            for name in WATERS
            if name not in taken
        ]
