"""A leg left the route as it started, so what was left of it was only steps on the agenda.

Travel now takes ground off the route. Carrying on with those steps would eat the next leg, and
stopping would skip this one, so what is left goes back at the front of the route.
"""

from wayworn.saves.to_format_2 import plain
from wayworn.saves.to_format_2.lands import enter
from wayworn.saves.to_format_2.pace import miles_an_hour
from wayworn.saves.to_format_2.plain import Plain

PLAIN_STEPS = ("wait", "pitch-camp", "chore", "feed", "take-up")
MOST_MILES = 200  # of a leg


def put_back(campaign: Plain) -> None:
    taps = plain.taps(campaign)
    for steps in taps:
        for step in list(steps):
            if mend := MENDS.get(step["kind"]):
                mend(campaign, steps, step)
    for group in plain.groups(campaign):
        _miles(campaign, group, [steps for steps in taps if _marches(steps, group)])
    plain.set_taps(campaign, taps)


def _prepend(campaign: Plain, group: Plain, legs: list[Plain]) -> None:
    """The route was nobody's in particular, so it goes to the group that was following it."""
    route = plain.groups(campaign)[0].pop("travel", {}).get("route", [])
    group["travel"] = {"route": [*legs, *route, *plain.route(group)]}


def _has_route(campaign: Plain) -> bool:
    return any(map(plain.route, plain.groups(campaign)))


def _here(group: Plain, label: str = "") -> Plain:
    scene = group["scene"]
    return {
        "label": label,
        "land": "road" if scene.get("on_road") else scene.get("land", "plains"),
        "terrain": scene.get("terrain", "normal"),
        "has_water": scene["has_water"],
    }


def _goal(group: Plain) -> str:
    """Setting out named the scene for the leg's end, where they have not yet arrived."""
    scene = group["scene"]
    on_the_way = scene.get("place", "wilderness") == "wilderness" and not scene.get("safe")
    return str(scene.pop("name", "")) if on_the_way else ""


def _marches(steps: list[Plain], group: Plain) -> list[Plain]:
    """Only a leg's waits named their activity."""
    if any(step["kind"] not in PLAIN_STEPS for step in steps):
        return []
    own = (step for step in steps if (step.get("group") or 0) == group.get("id", 0))
    waits = (step for step in own if step["kind"] == "wait" and step["seconds"])
    return [step for step in waits if step.get("activity") in ("march", "forced-march")]


def _miles(campaign: Plain, group: Plain, taps: list[list[Plain]]) -> None:
    """A leg could start over an unfinished one. Both were walked in one scene, so they join."""
    if not taps:
        return
    hours = sum(step["seconds"] for steps in taps for step in _marches(steps, group)) / 3600
    miles = min(max(round(hours * miles_an_hour(campaign, group), 2), 0.01), MOST_MILES)
    _prepend(campaign, group, [_here(group, _goal(group)) | {"miles": miles, "begun": True}])
    follow = {
        "kind": "follow",
        "group": group.get("id", 0),
        "until": "leg",
        "legs_after": len(plain.route(group)) - 1,
    }
    latest, *older = taps
    marches = [any(step is one for one in _marches(latest, group)) for step in latest]
    latest[marches.index(True) : len(latest) - marches[::-1].index(True)] = [follow]
    for steps in older:
        steps.clear()


def _hex(campaign: Plain, steps: list[Plain], step: Plain) -> None:
    """A hex that was tapped by itself, and not from the route, set the scene only at its end."""
    group, land, label = plain.group_of(campaign, step), step["land"], step.get("label", "")
    here = _here(group, group["scene"].get("name", ""))
    from_route = here["label"] == label and land in ("road", here["land"])
    if from_route and (label or _has_route(campaign)):
        _prepend(campaign, group, [_here(group, _goal(group) or label) | {"land": land}])
    if step["kind"] == "arrive" and land != here["land"]:
        enter(group["scene"], land)


def _hex_in_days(campaign: Plain, steps: list[Plain], step: Plain) -> None:
    """One hex of the route, which waits for a night's camp."""
    group = plain.group_of(campaign, step)
    _prepend(campaign, group, [_here(group, _goal(group))])
    step["hexes"] = 1


def _days(campaign: Plain, steps: list[Plain], step: Plain) -> None:
    """How many hexes they stood for was not kept, so each day's march that is left becomes one."""
    group, kinds = plain.group_of(campaign, step), [one["kind"] for one in steps]
    today = "night" in kinds
    if not (hexes := step["days"] + today) or not _has_route(campaign):
        return
    # A leg that ends in an event came from the form, which left the scene's name alone.
    label = "" if "face-event" in kinds else _goal(group)
    _prepend(campaign, group, [*(_here(group) for _ in range(hexes - 1)), _here(group, label)])
    step["hexes"] = [1] * step["days"]
    if today:
        advance = {"kind": "advance", "group": group.get("id", 0), "hexes": 1}
        steps.insert(kinds.index("night"), advance)


MENDS = {"cross": _hex, "arrive": _hex, "journey-leg": _hex_in_days, "journey-day": _days}
