"""Each group's diary becomes the record of its day."""

from collections.abc import Sequence

from wayworn.campaign import CLOSE_DAY, Campaign
from wayworn.core.clock import day_of
from wayworn.core.model import Step
from wayworn.core.rulings import Ruling
from wayworn.engine.diary_keeping import diary_of
from wayworn.engine.draft import Draft
from wayworn.party.day_record import DayRecord
from wayworn.party.diary import MOST_NOTED, Diary, Spot
from wayworn.party.group import Group
from wayworn.rules.common import events
from wayworn.world.route import MILE, Travel
from wayworn.world.weather import FAIR


def note_met(play: Draft, group_id: int, what: str) -> None:
    group = play.group(group_id)
    diary = group.diary.but(met=(*group.diary.met, what)[-MOST_NOTED:])
    play.put_group(group.but(diary=diary))


def _record(campaign: Campaign, group: Group, day: int) -> DayRecord:
    diary, travel, settings = diary_of(group), group.travel, campaign.settings
    end = diary.landmark.after(travel)
    in_hexes = bool(travel.hexes or (end.hexes and not travel.distance))

    def own_and_other(gone: Spot | Travel) -> tuple[float, float]:
        miles = round(gone.distance / MILE, 4)
        return (gone.hexes, miles) if in_hexes else (miles, gone.hexes)

    distance = own_and_other(travel)
    past_start, past_end = own_and_other(diary.start), own_and_other(end)
    straying = diary.straying if travel.is_astray else None
    return DayRecord(
        day=day,
        group=group.name if len(campaign.groups) > 1 else "",
        group_id=group.id,
        date=str(settings.calendar.date_on(day) or ""),
        weather=campaign.weather.name if settings.weather or campaign.weather != FAIR else "",
        start=diary.start.place,
        past_start=past_start[0],
        reached=diary.reached,
        past_end=past_end[0],
        within=group.scene.place,
        distance=distance[0],
        unit="hex" if in_hexes else "mile",
        other_distance=distance[1],
        other_past_start=past_start[1],
        other_past_end=past_end[1],
        mid_hex=travel.has_set_out and not any(distance),
        encounters=len(diary.met),
        days_astray=diary.days_astray,
        begun_late=diary.begun_late,
        secret_met=tuple(filter(None, diary.met)),
        secret_reached=straying.reached if straying else None,
        secret_days_lost=straying.days if straying else 0,
        secret_truly=straying.truly if straying else (),
    )


def open_day(now: int, agenda: Sequence[Step]) -> int:
    """The clock can wait at dawn, for dice or an answer, with the old day still to close."""
    return day_of(now) - (CLOSE_DAY in agenda)


def write_up(play: Draft, group_id: int, day: int) -> None:
    """Records the group's day, and begins its next."""
    group = play.group(group_id)
    play.record(events.J3_DAY, None, _record(play.campaign, group, day).facts())
    diary = diary_of(group)
    here, straying = diary.landmark.after(group.travel), diary.straying
    if straying:
        straying = straying.but(spot=straying.last_spot(group.travel), truly=())
        straying = straying.but(reached=0, days=straying.days + bool(group.travel.is_astray))
    diary = Diary(start=here, landmark=here, straying=straying)
    if (fresh := group.but(travel=group.travel.next_day(), diary=diary)) != group:
        play.put_group(fresh)


def so_far(campaign: Campaign) -> list[Ruling]:
    """Today's records, as they would stand in the journal."""
    day = open_day(campaign.now, campaign.agenda)
    records = (_record(campaign, group, day) for group in campaign.groups)
    return [
        Ruling(campaign.now, events.J3_DAY.id, "", (), one.facts() | {"unfinished": True})
        for one in records
    ]
