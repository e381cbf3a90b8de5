"""Camps, watches and lights belonged to the whole party, and now belong to a group."""

from wayworn.saves.to_format_2.plain import Plain, groups, members


def share_camp(campaign: Plain) -> None:
    camp, rota = campaign.pop("camp", None), campaign.pop("rota", [])
    named = {who for watch in rota for who in watch}
    for group in groups(campaign):
        group["camp"] = camp
        if not group.get("id") or named & {one.get("id", 0) for one in members(campaign, group)}:
            group["rota"] = rota


def hand_out_lights(campaign: Plain) -> None:
    """One with no bearer lit every group, so it goes to the first that has need of it."""
    below = (one for one in groups(campaign) if one.get("scene", {}).get("place") == "dungeon")
    owner = next(below, {}).get("id", 0)
    for timer in campaign.get("timers", []):
        if timer.get("light"):
            timer["group"] = owner


def mark_fight_orders(campaign: Plain) -> None:
    """End fight ended any order to fight, rest or explore, whenever it had been given."""
    for group in groups(campaign):
        for member in members(campaign, group):
            ordered = member.get("activity") in ("fight", "rest", "explore")
            rotated = member.pop("rotated", False)
            member["for_the_fight"] = rotated or (ordered and group.get("activity") == "fight")
