"""Each character carried a copy of the day's Travel Points. Now their group has the only one."""

from functools import partial

from wayworn.saves.to_format_2 import plain
from wayworn.saves.to_format_2.lands import COLUMNS, table
from wayworn.saves.to_format_2.plain import Plain, groups, of_kind

DAY = 24 * 3600


def move_to_groups(campaign: Plain) -> None:
    today = campaign.get("now", 0) // DAY + 1
    for group in plain.groups(campaign):
        members = plain.members(campaign, group)
        copies = filter(None, (plain.track(one, "ledger") for one in plain.present(members)))
        if ledger := max(copies, key=partial(_weight, today), default=None):
            plain.add_track(group, ledger)
        for member in members:
            plain.drop_track(member, "ledger")


def _weight(today: int, ledger: Plain) -> tuple[int, ...]:
    """Format 1 went by the copy that had gone furthest today."""
    day = ledger.get("day", 0)
    if day == today:
        return ledger.get("spent", 0), ledger.get("debt", 0), abs(ledger.get("adjustment", 0)), day
    return 0, ledger.get("overspent", 0) if day == today - 1 else 0, 0, day


TASKS = ("search", "search-thoroughly", "forage", "hunt", "track")


TASK_COSTS = (2, 4, 2, 2, 2)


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


def move_land_tables(campaign: Plain) -> None:
    """Costs and chances that the referee had edited go into the table of lands."""
    options = plain.of_kind(campaign["settings"].get("options", []), "travel-points")
    if not options:
        return
    lands = table()
    known = [name for name in lands if name != "jungle"]
    for field, column in (("crossing", "points"), *((task, task) for task in COLUMNS[4:])):
        for name, figure in zip(reversed(known), reversed(options.pop(field, ())), strict=False):
            lands[name][column] = figure
    campaign["settings"]["lands"] = [*lands.values()]
