"""The steps of an unfinished tap."""

from wayworn.saves.to_format_2.plain import Plain, groups, of_kind

CHORES = ("settle", "wandering", "close-day", "hold")
TASKS = ("search", "search-thoroughly", "forage", "hunt", "track")
TASK_COSTS = (2, 4, 2, 2, 2)


def name_chores(campaign: Plain) -> None:
    for step in campaign.get("agenda", []):
        if step["kind"] in CHORES:
            step.update(kind="chore", job=step["kind"])


def complete_finds(campaign: Plain) -> None:
    """The end of a task now says whose it was and what it cost."""
    options = of_kind(campaign["settings"].get("options", []), "travel-points")
    costs = dict(zip(TASKS, options.get("task_costs", TASK_COSTS), strict=True))
    # With every point spent, only a group's activity still shows that it was the one seeking.
    exploring = (one for one in groups(campaign) if one.get("activity") == "explore")
    group = likeliest = next(exploring, {}).get("id", 0)
    for step in campaign.get("agenda", []):
        if step.get("job") == "hold":
            group = likeliest
        elif step["kind"] in ("wait", "spend-point"):
            group = step.get("group") or 0
        elif step["kind"] == "find":
            step.update(group=group, points=costs[step["task"]])
