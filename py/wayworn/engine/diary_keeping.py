"""A group's diary follows it through the day, whatever moves it."""

from wayworn.party.day_record import ANY_TOWN
from wayworn.party.diary import MOST_NOTED, Diary, Spot, Straying
from wayworn.party.group import Group
from wayworn.world.scene import Scene


def _place(scene: Scene) -> str:
    return scene.name or ANY_TOWN * (scene.place == "town")


def diary_of(group: Group) -> Diary:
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


def truly_reaching(group: Group, place: str) -> Group:
    """On a map, a lost group is always somewhere."""
    diary = diary_of(group)
    assert diary.straying
    truly = (*diary.straying.truly, place)[-MOST_NOTED:]
    return group.but(diary=diary.but(straying=diary.straying.but(truly=truly)))


def _back_on_course(diary: Diary, straying: Straying, group: Group) -> Diary:
    """The ground gone astray brought them no further."""
    return diary.but(
        start=straying.spot if straying.days else diary.start,
        reached=(*diary.reached[: straying.reached], *straying.truly)[-MOST_NOTED:],
        landmark=straying.last_spot(group.travel).before(group.travel),
        days_astray=max(diary.days_astray, straying.days + 1),
    )


def kept_up(old: Group, new: Group) -> Group:
    """`new`, with any change of place noted, whatever brought it about."""
    moved = _place(old.scene) != _place(new.scene)
    if not moved and old.travel.lost == new.travel.lost:
        return new
    diary = diary_of(old)
    if diary.straying and not new.travel.lost:
        if old.travel.is_astray:
            diary = _back_on_course(diary, diary.straying, new)
        diary, moved = diary.but(straying=None), moved or new.scene.place == "town"
    if moved:
        diary = _reaching(diary, new)
    return new.but(diary=diary_of(new.but(diary=diary)) if new.travel.lost else diary)
