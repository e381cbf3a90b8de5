"""The steps of an unfinished tap."""

from wayworn.saves.to_format_2.plain import Plain

CHORES = ("settle", "wandering", "close-day", "hold")


def name_chores(campaign: Plain) -> None:
    for step in campaign.get("agenda", []):
        if step["kind"] in CHORES:
            step.update(kind="chore", job=step["kind"])
