"""A torch or a lantern was known only by its timer's name."""

from wayworn.saves.to_format_2.plain import Plain


def mark_flames(campaign: Plain) -> None:
    for timer in campaign.get("timers", []):
        if timer.get("light") and (name := str(timer["name"]).lower()) in ("torch", "lantern"):
            timer["lit_as"] = name
