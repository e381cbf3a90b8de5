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
    usual = {"terrain": "normal", "region": "wild", "has_water": False}
    if route := [usual | leg for leg in campaign.pop("route", [])]:
        plain.groups(campaign)[0]["travel"] = {"route": route}


def fill_skins(campaign: Plain) -> None:
    stores = campaign.get("stores", {})
    stores["skins"] = stores.get("water", 0)


def weigh_beasts(campaign: Plain) -> None:
    """So that turning loads on leaves each in its band. A tenth of a normal load is the tack."""
    for member in plain.members(campaign):
        sheet = member.get("sheet", {})
        if species := sheet.get("species"):
            normal, most = species["normal_load"], species["max_load"]
            bands = {"none": 0, "normal": normal // 10, "heavy": normal + 1, "overloaded": most + 1}
            weight = sheet.get("weight")
            member["carries"] = bands[sheet.get("load", "none")] if weight is None else weight
