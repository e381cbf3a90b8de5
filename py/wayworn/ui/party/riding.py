"""Who rides what, in any game that has a beast."""

from htpy import Node

from wayworn.rules.api.moment import Moment
from wayworn.ui.kit.controls import picker
from wayworn.ui.kit.widgets import do, tap
from wayworn.ui.runtime.app import App


def mounts(app: App) -> dict[int | None, str]:
    """Empty if there is nothing to ride."""
    nothing: dict[int | None, str] = {None: "Nothing"}
    members = app.campaign.members
    # A dead one stays only while a rider's box must still show it.
    had = {one.rides for one in members}
    beasts = {
        one.id: one.name for one in members if one.is_beast and (one.id in had or not one.dead)
    }
    return nothing | beasts if beasts else {}


def saddle(app: App, m: Moment) -> Node:
    member, choices = m.member, mounts(app)
    if not choices or member.sheet.kind != "character":
        return None
    toggle = do("amend", who=m.who, mounted=not member.mounted)
    return [
        picker("Rides", "rides", choices, member.rides, do("amend", who=m.who, mounted=True)),
        member.rides is not None and tap("Dismount" if member.mounted else "Mount", toggle),
    ]


def mounting(app: App, beast: Moment) -> Node:
    """For every rider at once, under any beast that has one."""
    riders = [m.member for m in app.here if m.member.rides is not None]
    mounted = any(rider.mounted for rider in riders)
    return (
        tap("Dismount" if mounted else "Mount up", do("Mount", mounted=not mounted))
        if any(rider.rides == beast.who for rider in riders)
        else None
    )
