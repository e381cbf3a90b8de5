"""The pace at which format 1 turned a leg's miles into hours, so that they can be turned back."""

from wayworn.saves.to_format_2 import plain
from wayworn.saves.to_format_2.plain import Plain

ON_FOOT = {"normal": 1, "rugged": 0.75, "very-rugged": 0.5}
PASSIVE = ("rest", "carried", "jostled")
USUAL = 2


def miles_an_hour(campaign: Plain, group: Plain) -> float:
    """Fatigue is left out, since a leg was timed on nobody tiring."""
    terrain = group["scene"].get("terrain", "normal")
    here = plain.present(plain.members(campaign, group))
    mounts = {one.get("id", 0) for one in here if one.get("sheet", {}).get("kind") == "animal"}
    afoot = (one for one in here if not (one.get("rides") in mounts and one.get("mounted", True)))
    speeds = (_speed(one, terrain) for one in afoot if one.get("activity") not in PASSIVE)
    return min(filter(None, speeds), default=USUAL)


def _speed(member: Plain, terrain: str) -> float:
    sheet = member.get("sheet", {})
    if sheet.get("kind") == "flyer":
        return 0  # It counted as resting.
    if sheet.get("kind") != "animal":
        return float(sheet.get("move", 40) / 20 * ON_FOOT[terrain])
    species, hunger = sheet["species"], plain.track(member, "hunger")
    weakened = hunger.get("stage", "sound") != "sound"
    normal = species["normal_load"] // (2 if weakened else 1)
    heavy = (
        sheet.get("load") == "heavy" if sheet.get("weight") is None else sheet["weight"] > normal
    )
    inches = species[terrain.replace("-", "_")][heavy]
    return float(inches / (12 if weakened or hunger.get("famished") else 6))
