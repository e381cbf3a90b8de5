"""The watch rota: the night of a camp is shared evenly between the watches (C8)."""

from bisect import bisect_right

from wayworn.campaign import Camp, Campaign
from wayworn.clock import TURN
from wayworn.party.calendar import Calendar


def camp_length(campaign: Campaign) -> int:
    """What a tap on Camp would pass: the rest of a standing camp, or the time until sunrise."""
    until = (
        campaign.camp.until
        if campaign.camp
        else campaign.settings.calendar.next_sunrise(campaign.now)
    )
    return until - campaign.now


def pitched(calendar: Calendar, now: int, seconds: int | None) -> Camp:
    until = now + seconds if seconds else calendar.next_sunrise(now)
    sunset, sunrise = calendar.sun_at(now)[1], calendar.next_sunrise(now)
    nights = [(sunset, sunrise), (calendar.sun_at(sunrise)[1], calendar.next_sunrise(sunrise))]
    within = [(max(dusk, now), min(dawn, until)) for dusk, dawn in nights]
    start, end = max(within, key=lambda night: night[1] - night[0])
    return Camp(began=now, until=until, night=(start, end) if start < end else None)


def _watched(camp: Camp) -> tuple[int, int]:
    return camp.night or (camp.began, camp.until)


def watch_starts(camp: Camp, watches: int) -> list[int]:
    """Whole turns each where the night is long enough; the last watch takes what is over."""
    start, end = _watched(camp)
    length = (end - start) // max(watches, 1)
    length = length - length % TURN or length
    return [start + length * watch for watch in range(watches)]


def watch_now(campaign: Campaign, now: int) -> int | None:
    if not campaign.camp or not campaign.rota or now not in range(*_watched(campaign.camp)):
        return None
    return bisect_right(watch_starts(campaign.camp, len(campaign.rota)), now) - 1


def sentries(campaign: Campaign, now: int) -> tuple[int, ...]:
    watch = watch_now(campaign, now)
    return () if watch is None else campaign.rota[watch]


def until_change_of_watch(campaign: Campaign, now: int) -> int | None:
    if not campaign.camp:
        return None
    changes = [
        *watch_starts(campaign.camp, len(campaign.rota)),
        _watched(campaign.camp)[1],
        campaign.camp.until,
    ]
    return min((change - now for change in changes if change > now), default=None)


def until_watch_of(campaign: Campaign, who: int) -> int | None:
    """Until this member is next woken to stand watch, in the camp that stands."""
    starts = watch_starts(campaign.camp, len(campaign.rota)) if campaign.camp else []
    theirs = (start for start, watch in zip(starts, campaign.rota, strict=False) if who in watch)
    return min((start - campaign.now for start in theirs if start > campaign.now), default=None)
