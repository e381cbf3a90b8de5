"""The watch rota: a camp is shared evenly between the watches (C8)."""

from bisect import bisect_right

from wayworn.campaign import Camp, Campaign
from wayworn.clock import TURN, until_dawn


def camp_length(campaign: Campaign) -> int:
    """What a tap on Camp would pass: the rest of a standing camp, or the time until dawn."""
    return campaign.camp.until - campaign.now if campaign.camp else until_dawn(campaign.now)


def watch_starts(camp: Camp, watches: int) -> list[int]:
    """Whole turns each where the camp is long enough; the last watch takes what is over."""
    length = (camp.until - camp.began) // max(watches, 1)
    length = length - length % TURN or length
    return [camp.began + length * watch for watch in range(watches)]


def watch_now(campaign: Campaign, now: int) -> int | None:
    if not campaign.camp or not campaign.rota:
        return None
    return bisect_right(watch_starts(campaign.camp, len(campaign.rota)), now) - 1


def sentries(campaign: Campaign, now: int) -> tuple[int, ...]:
    watch = watch_now(campaign, now)
    return () if watch is None else campaign.rota[watch]


def until_change_of_watch(campaign: Campaign, now: int) -> int | None:
    if not campaign.camp:
        return None
    changes = [*watch_starts(campaign.camp, len(campaign.rota)), campaign.camp.until]
    return min((change - now for change in changes if change > now), default=None)


def until_watch_of(campaign: Campaign, who: int) -> int | None:
    """Until this member is next woken to stand watch, in the camp that stands."""
    starts = watch_starts(campaign.camp, len(campaign.rota)) if campaign.camp else []
    theirs = (start for start, watch in zip(starts, campaign.rota, strict=False) if who in watch)
    return min((start - campaign.now for start in theirs if start > campaign.now), default=None)
