"""Each group's diary follows it through the day, and becomes the day's record."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from wayworn.campaign import CLOSE_DAY, Campaign
from wayworn.core.clock import day_of
from wayworn.core.model import Step
from wayworn.core.rulings import Ruling
from wayworn.party.day_record import DayRecord
from wayworn.party.diary import MOST_NOTED, Diary, Spot, Straying
from wayworn.party.group import Group
from wayworn.rules.common import events
from wayworn.world.route import MILE
from wayworn.world.scene import Scene
from wayworn.world.weather import FAIR

if TYPE_CHECKING:
    from wayworn.engine.play import Play


def _place(scene: Scene) -> str:
    return scene.name or "town" * (scene.place == "town")


def _diary(group: Group) -> Diary:
    """One that is not yet begun starts from where the group is."""
    diary, travel = group.diary, group.travel
    if not diary.landmark.place:
        diary = _reaching(diary, group)
    if travel.lost and not diary.straying:
        spot = diary.landmark.after(travel)
        diary = diary.but(straying=Straying(spot=spot, reached=len(diary.reached)))
    return diary


def _reaching(diary: Diary, group: Group) -> Diary:
    spot, travel = Spot(place=_place(group.scene)), group.travel
    if not spot.place or diary.landmark.after(travel) == spot:
        return diary
    if not (diary.landmark.place or travel.distance or travel.hexes):
        return diary.but(start=spot, landmark=spot)
    reached = (*diary.reached, spot.place)[-MOST_NOTED:]
    return diary.but(reached=reached, landmark=spot.before(travel))


def _back_on_course(diary: Diary, straying: Straying, group: Group) -> Diary:
    """The ground gone astray brought them no further."""
    return diary.but(
        start=straying.spot if straying.days else diary.start,
        reached=diary.reached[: straying.reached],
        landmark=straying.spot.before(group.travel),
        days_astray=max(diary.days_astray, straying.days + 1),
    )


def kept_up(old: Group, new: Group) -> Group:
    """`new`, with any change of place noted, whatever brought it about."""
    moved = _place(old.scene) != _place(new.scene)
    if not moved and old.travel.lost == new.travel.lost:
        return new
    diary = _diary(old)
    if diary.straying and not new.travel.lost:
        if old.travel.strayed:
            diary = _back_on_course(diary, diary.straying, new)
        diary, moved = diary.but(straying=None), moved or new.scene.place == "town"
    if moved:
        diary = _reaching(diary, new)
    return new.but(diary=_diary(new.but(diary=diary)) if new.travel.lost else diary)


def note_met(play: "Play", group_id: int, what: str) -> None:
    group = play.group(group_id)
    diary = group.diary.but(met=(*group.diary.met, what)[-MOST_NOTED:])
    play.put_group(group.but(diary=diary))


def _record(campaign: Campaign, group: Group, day: int) -> DayRecord:
    diary, travel, settings = _diary(group), group.travel, campaign.settings
    end = diary.landmark.after(travel)
    in_hexes = bool(travel.hexes or (end.hexes and not travel.distance))

    def length(distance: int, hexes: int) -> float:
        return hexes if in_hexes else round(distance / MILE, 4)

    straying = diary.straying if travel.strayed else None
    return DayRecord(
        day=day,
        group=group.name if len(campaign.groups) > 1 else "",
        group_id=group.id,
        date=str(settings.calendar.date_on(day) or ""),
        weather=campaign.weather.name if settings.weather or campaign.weather != FAIR else "",
        start=diary.start.place,
        past_start=length(diary.start.distance, diary.start.hexes),
        reached=diary.reached,
        past_end=length(end.distance, end.hexes),
        within=group.scene.place,
        distance=length(travel.distance, travel.hexes),
        unit="hex" if in_hexes else "mile",
        encounters=len(diary.met),
        days_astray=diary.days_astray,
        begun_late=diary.begun_late,
        secret_met=tuple(filter(None, diary.met)),
        secret_reached=straying.reached if straying else None,
        secret_days_lost=straying.days if straying else 0,
    )


def open_day(now: int, agenda: Sequence[Step]) -> int:
    """The clock can wait at dawn, for dice or an answer, with the old day still to close."""
    return day_of(now) - (CLOSE_DAY in agenda)


def write_up(play: "Play", group_id: int, day: int) -> None:
    """Records the group's day, and begins its next."""
    group = play.group(group_id)
    play.record(events.J3_DAY, None, _record(play.campaign, group, day).facts())
    diary = _diary(group)
    here, straying = diary.landmark.after(group.travel), diary.straying
    if straying:
        straying = straying.but(reached=0, days=straying.days + bool(group.travel.strayed))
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
