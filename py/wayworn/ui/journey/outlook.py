"""What lies ahead of the group on show: today's travel, its camps, and the likely next tap."""

from typing import Literal, NamedTuple

from wayworn.campaign import DiceOwed, Follow
from wayworn.core.clock import DAY
from wayworn.core.rulings import Refusal
from wayworn.core.work import Work
from wayworn.engine import following, remainders
from wayworn.engine.timers import is_dark
from wayworn.ui.runtime.app import App

DAYS_SEEN = 12  # The Route dialog plans further.


class Today(NamedTuple):
    """Travel for the day, if nobody tires and nothing is met."""

    distance: int
    ends: int
    marched: int  # by then, since dawn
    legs: int  # that it finishes


class Ahead(NamedTuple):
    arrivals: list[int]  # at the end of each leg that is in sight
    camps: list[int]  # the distance still to go at each
    problem: str
    is_too_soon: bool = False  # to foresee anything, with dice owed or a hex or leg unfinished


def goal(app: App) -> str:
    """The route's end: a hex by its name, if it has one that may be shown."""
    last = app.group.travel.route[-1]
    named = last.at and app.atlas.name(last.at)
    return named or last.label or "go"


def why_not_today(app: App) -> str:
    """Why the group should camp before it travels any further, if it should."""
    return app.derived.once(
        (why_not_today, app.group.id), lambda: following.why_day_is_done(app.play, app.group.id)
    )


def needs_a_goal(app: App) -> bool:
    """On a key, marching with no route never leaves the hex."""
    travel = app.group.travel
    return bool(app.campaign.map.key.digest and travel.believed and not travel.route)


def next_tap(app: App) -> Literal["carry-on", "light", "choose", "travel", "camp", ""]:
    """The one that stands out."""
    group = app.group
    if app.campaign.halt:
        return "carry-on"
    if app.play.members and is_dark(app.play, group) and app.campaign.stores.torches != 0:
        return "light"
    if not app.here or group.activity == "fight" or group.scene.place == "dungeon":
        return ""
    travel = group.travel
    home = group.scene.place == "town" and (travel.distance or travel.hexes) and not travel.route
    if (home or why_not_today(app)) and not app.play.way.own_dialog:
        return "camp"
    return "choose" if needs_a_goal(app) else "travel"


def lead(app: App) -> str:
    """The style of a panel's own main button. An unfinished tap, or the dark, comes first."""
    return "" if next_tap(app) in ("carry-on", "light") else "primary"


def today(app: App) -> Today | None:
    """None until it has been worked out."""
    campaign, group = app.play.campaign, app.group

    def work() -> Work[Today]:
        from wayworn.forecast.rehearsal import Rehearsal, answers_for, uninterrupted

        try:
            rehearsal = Rehearsal(uninterrupted(campaign), answers_for(campaign))
            play = rehearsal.play
            play.restows = play.leaves_behind = True
            for _ in rehearsal.run(Follow(group=group.id, until="dusk")):
                yield 0
        except Refusal:
            return Today(0, campaign.now, 0, 0)
        before, after = group.travel, play.group(group.id).travel
        so_far = before.distance * (play.now // DAY == campaign.now // DAY)
        legs = len(before.route) - len(after.route)
        return Today(after.distance - so_far, play.now, after.marched, legs)

    found = app.derived.eventually((today, group.id), work)
    return found and found[0]


def ahead(app: App) -> Ahead | None:
    campaign, group = app.as_shown, app.group.id

    def work() -> Work[Ahead]:
        from wayworn.forecast.route import Trip

        if isinstance(campaign.halt, DiceOwed) or remainders.has_unfinished_travel(campaign.agenda):
            return Ahead([], [], "", is_too_soon=True)
        try:
            trip = yield from Trip(campaign, group).travel(days=DAYS_SEEN)
        except Refusal as why:
            return Ahead([], [], why.reason)
        return Ahead(trip.arrivals, trip.camps, trip.problem)

    found = app.derived.eventually((ahead, group), work) if app.group.travel.route else None
    return found and found[0]
