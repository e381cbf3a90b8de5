"""Format 1 could not tell a fighter who was rotated out from one who was told to rest."""

from wayworn.saves.to_format_2 import plain
from wayworn.saves.to_format_2.plain import Plain


def mark_rotated(campaign: Plain) -> None:
    """End fight brought both back, so both count as rotated."""
    for group in plain.groups(campaign):
        for member in plain.members(campaign, group):
            if group.get("activity") == "fight" and member.get("activity") == "rest":
                member["rotated"] = True
