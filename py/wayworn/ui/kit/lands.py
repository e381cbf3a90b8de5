"""How a land is drawn, whatever the referee has called it."""

from wayworn.world.lands import Land

DRAWN = (
    *("road", "plains", "hills", "forest", "swamp", "jungle", "mountains", "desert"),
    *("river", "lake", "sea"),
)


def look_of(land: Land) -> str:
    """A class in static/lands.css. One that was added looks like its going."""
    if land.name in DRAWN:
        return land.name
    return {"normal": "plains", "rugged": "hills", "very-rugged": "mountains"}[land.going]
