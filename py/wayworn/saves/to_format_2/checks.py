"""Outdoor checks for wandering monsters fell at dusk, and now fall at a secret hour."""

from wayworn.saves.to_format_2 import plain
from wayworn.saves.to_format_2.plain import Plain

HOUR = 3600
OLD_NAME = "Wandering monsters"


def keep_those_due(campaign: Plain) -> None:
    """Otherwise the table would be asked for a roll that nothing then reads."""
    agenda = campaign.get("agenda", [])
    place = next((n for n, step in enumerate(agenda) if step.get("job") == "wandering"), None)
    if place is None:
        return
    due = [group for group in plain.groups(campaign) if _is_due(campaign, group)]
    agenda[place : place + 1] = [
        {"kind": "check-encounter", "group": group.get("id", 0)} for group in due
    ] or [{"kind": "chore", "job": "settle"}]
    # Each group's roll had the same name, and they came in order.
    names = (_name(campaign, group) for group in due)
    for thrown in campaign["halt"].get("given", []):
        if thrown[1] == OLD_NAME:
            thrown[1] = next(names, OLD_NAME)
    for call in campaign["halt"].get("calls", []):
        if call[2] == OLD_NAME:
            call[1:3] = "J6", next(names, OLD_NAME)


def _is_due(campaign: Plain, group: Plain) -> bool:
    scene, now = group.get("scene", {}), campaign.get("now", 0)
    here = any(not (one.get("away") or one.get("dead")) for one in plain.members(campaign, group))
    if not here or scene.get("safe") or scene.get("place") == "town":
        return False
    underground = scene.get("place") == "dungeon"
    return bool(now % (HOUR // 3) == 0 if underground else now % (24 * HOUR) == 12 * HOUR)


def _name(campaign: Plain, group: Plain) -> str:
    alone = len(plain.groups(campaign)) == 1
    return "Encounter" if alone else f"Encounter ({group.get('name', 'The party')})"
