"""The route is now a group's, and lands set the scene."""

from wayworn.saves.to_format_2 import plain
from wayworn.saves.to_format_2.plain import Plain


def keep_scenes(campaign: Plain) -> None:
    for group in plain.groups(campaign):
        scene = group.setdefault("scene", {})
        scene |= {"has_water": scene.get("has_water", False), "stands": True}
        if scene.get("land") == "road":
            scene |= {"land": "plains", "on_road": True}


def move_route(campaign: Plain) -> None:
    """A leg in miles had a going but no land to speak of, and no leg had water."""
    route = campaign.pop("route", [])
    for leg in route:
        leg |= {"terrain": leg.get("terrain", "normal"), "has_water": False}
    if route:
        plain.groups(campaign)[0]["travel"] = {"route": route}


def fill_skins(campaign: Plain) -> None:
    stores = campaign.get("stores", {})
    stores["skins"] = stores.get("water", 0)


def weigh_beasts(campaign: Plain) -> None:
    """For the day that loads are turned on."""
    for member in plain.members(campaign):
        member["carries"] = member.get("sheet", {}).get("weight") or 0
