"""Ways into a format 1 campaign that allow for what a link leaves out."""

from typing import Any

Plain = dict[str, Any]


def groups(campaign: Plain) -> list[Plain]:
    found: list[Plain] = campaign.setdefault("groups", [{}])
    return found


def group_of(campaign: Plain, step: Plain) -> Plain:
    """The first, if the step's own has since rejoined it."""
    own = (one for one in groups(campaign) if one.get("id", 0) == step.get("group", 0))
    return next(own, groups(campaign)[0])


def route(group: Plain) -> list[Plain]:
    found: list[Plain] = group.get("travel", {}).get("route", [])
    return found


def taps(campaign: Plain) -> list[list[Plain]]:
    """The steps of each unfinished tap, the latest first."""
    found: list[list[Plain]] = [[]]
    for step in campaign.get("agenda", []):
        if step.get("job") == "hold":
            found.append([])
        else:
            found[-1].append(step)
    return found


def set_taps(campaign: Plain, taps: list[list[Plain]]) -> None:
    hold = {"kind": "chore", "job": "hold"}
    latest, *older = taps
    campaign["agenda"] = latest + [step for steps in older if steps for step in (hold, *steps)]


def members(campaign: Plain, group: Plain | None = None) -> list[Plain]:
    everyone = campaign.get("members", [])
    return [one for one in everyone if group is None or one.get("group", 0) == group.get("id", 0)]


def present(members: list[Plain]) -> list[Plain]:
    """Those in play, or all of them if none is: a group that is away keeps what it had."""
    return [one for one in members if not (one.get("away") or one.get("dead"))] or members


def of_kind(tagged: list[Plain], kind: str) -> Plain:
    """Empty if there is none."""
    return next((each for each in tagged if each["kind"] == kind), {})


def track(member: Plain, kind: str) -> Plain:
    return of_kind(member.get("tracks", []), kind)


def drop_track(member: Plain, kind: str) -> None:
    member["tracks"] = [each for each in member.get("tracks", []) if each["kind"] != kind]


def add_track(group: Plain, new: Plain) -> None:
    """In the engine's order, so that equal states are equal."""
    group["tracks"] = sorted([*group.get("tracks", []), new], key=lambda each: each["kind"])


def is_blank(track: Plain) -> bool:
    """For a track whose starting values are all zero or empty. The engine leaves such a one out."""
    return not any(value for name, value in track.items() if name != "kind")
