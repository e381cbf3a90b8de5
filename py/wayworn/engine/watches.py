"""The watch rota: the night of a camp is shared evenly between the watches (C8)."""

from bisect import bisect_right
from collections.abc import Iterable

from wayworn.core.clock import TURN
from wayworn.party.camp import Camp
from wayworn.party.group import Group
from wayworn.party.member import Member
from wayworn.world.calendar import Calendar


def camp_length(calendar: Calendar, group: Group, now: int) -> int:
    """What a tap on Camp would pass: the rest of a standing camp, or the time until morning."""
    return (group.camp.until if group.camp else calendar.next_morning(now)) - now


def pitched(calendar: Calendar, now: int, seconds: int | None) -> Camp:
    until = now + seconds if seconds else calendar.next_morning(now)
    sunset, sunrise = calendar.sun_at(now)[1], calendar.next_sunrise(now)
    nights = [(sunset, sunrise), (calendar.sun_at(sunrise)[1], calendar.next_sunrise(sunrise))]
    within = [(max(dusk, now), min(dawn, until)) for dusk, dawn in nights]
    start, end = max(within, key=lambda night: night[1] - night[0])
    night, morning = (start, end) if start < end else None, None if seconds else until
    return Camp(began=now, until=until, morning=morning, night=night)


def run_on(camp: Camp, seconds: int) -> Camp:
    """The watches stay as they were."""
    return camp.but(until=camp.until + seconds, night=_watched(camp))


def _watched(camp: Camp) -> tuple[int, int]:
    return camp.night or (camp.began, camp.until)


def watch_starts(camp: Camp, watches: int) -> list[int]:
    """Whole turns each where the night is long enough; the last watch takes what is over."""
    start, end = _watched(camp)
    length = (end - start) // max(watches, 1)
    length = length - length % TURN or length
    return [start + length * watch for watch in range(watches)]


def watch_now(group: Group, now: int) -> int | None:
    if not group.camp or not group.rota or now not in range(*_watched(group.camp)):
        return None
    return bisect_right(watch_starts(group.camp, len(group.rota)), now) - 1


def sentries(groups: Iterable[Group], members: dict[int, Member], now: int) -> tuple[int, ...]:
    """A name on the rota of a group that its owner has left counts for nothing."""
    return tuple(
        who
        for group in groups
        if (watch := watch_now(group, now)) is not None
        for who in group.rota[watch]
        if who in members and members[who].group == group.id
    )


def until_change_of_watch(group: Group, now: int) -> int | None:
    if not (camp := group.camp):
        return None
    changes = [*watch_starts(camp, len(group.rota)), _watched(camp)[1], camp.until]
    return min((change - now for change in changes if change > now), default=None)


def until_watch_of(group: Group, who: int, now: int) -> int | None:
    """Until this member is next woken to stand watch, in the camp that stands."""
    starts = watch_starts(group.camp, len(group.rota)) if group.camp else []
    theirs = (start for start, watch in zip(starts, group.rota, strict=False) if who in watch)
    return min((start - now for start in theirs if start > now), default=None)
