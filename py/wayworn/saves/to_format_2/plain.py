"""Ways into a format 1 campaign that allow for what a link leaves out."""

from typing import Any

Plain = dict[str, Any]


def groups(campaign: Plain) -> list[Plain]:
    found: list[Plain] = campaign.setdefault("groups", [{}])
    return found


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
