"""The lands as format 2 first had them."""

from wayworn.saves.to_format_2.plain import Plain

COLUMNS = ("points", "going", "lost", "encounter", "forage", "hunt", "track")
ROWS = {
    "road": (1, "normal", 0, 1, 0, 0, 0),
    "plains": (1, "normal", 1, 1, 4, 3, 3),
    "hills": (2, "rugged", 2, 2, 3, 3, 3),
    "forest": (2, "rugged", 2, 2, 5, 3, 3),
    "swamp": (2, "very-rugged", 3, 3, 5, 2, 2),
    "jungle": (3, "very-rugged", 3, 3, 5, 3, 3),
    "mountains": (3, "very-rugged", 2, 3, 2, 2, 2),
    "desert": (3, "rugged", 3, 2, 1, 1, 2),
}


def table() -> dict[str, Plain]:
    return {
        name: dict(zip(COLUMNS, row, strict=True))
        | {"name": name, "hard": row[1] != "normal"}
        | dict.fromkeys(("water", "grazing"), name != "desert")
        for name, row in ROWS.items()
    }


def enter(scene: Plain, name: str) -> None:
    """A road runs on through the land that was there, whose water and going stand."""
    if name == "road":
        scene["on_road"] = True
        return
    land = table()[name]
    scene |= {"land": name, "on_road": False, "stands": False, "terrain": land["going"]}
    scene |= {"has_water": land["water"], "grazing": land["grazing"]}
