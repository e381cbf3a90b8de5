"""No diary was kept, so the places of a day that is under way are only in its rulings."""

from wayworn.saves.to_format_2.plain import Plain, groups


def mark_begun_late(campaign: Plain) -> None:
    for group in groups(campaign):
        travel = group.get("travel", {})
        if travel.get("distance") or travel.get("hexes"):
            group["diary"] = {"begun_late": True}
