"""One day closes, and the next opens (C6, J1, J4, L6)."""

from wayworn import registry
from wayworn.campaign import SumUpStay
from wayworn.core.clock import DAY, counted, day_of
from wayworn.dice import Call
from wayworn.engine import diaries, meals, stowage
from wayworn.engine.play import Play
from wayworn.engine.tables import roll_on
from wayworn.party.supplies import Store
from wayworn.rules.api.moment import Moment, Voice
from wayworn.rules.common import events
from wayworn.world.calendar import SEASONS
from wayworn.world.weather import FAIR


def turn_of_day(play: Play) -> None:
    _close(play)
    if play.moves:
        _open(play)
    for group in play.campaign.groups:
        for kind in registry.group_tracks(play.rules):
            play.group_track(group.id, kind).open_day(play, group.id)


def _close(play: Play) -> None:
    play.closing = True
    meals.serve(play)
    play.closing = False
    for m in play.moments():
        member = m.member
        if lacked := [each for each in meals.helpings(play, [m]) if each.diet.denied]:
            # Running out of either is news; the days that follow are the rules' to announce.
            new = not all(each.diet.days_without for each in lacked)
            event = events.C6_WENT_WITHOUT if new else events.C6_STILL_WITHOUT
            m.say(event, what=" and ".join(each.course for each in lacked))
        food, water = member.food.closed(), member.water.closed()
        m.amend(
            food=member.food.but(days_without=food.days_without),
            water=member.water.but(days_without=water.days_without),
        )
        play.each_track(m, lambda tracker, track, m: tracker.close_day(track, m))
        _heal(play, m)
        m.amend(food=food, water=water, stirred=False)


def note_stirring(play: Play, m: Moment) -> None:
    """Called as time passes, for those who have rested all day so far."""
    mending = all(
        tracker.heals_by_rest(track, m) for tracker, track in play.tracked_as_beast(m.who)
    )
    if not (mending and (m.resting or m.on_watch)):
        m.amend(stirred=True)


def _heal(play: Play, m: Moment) -> None:
    member = m.member
    rested = member.fully_fed and not (member.stirred or member.dead)
    if not (play.healing_die and member.damage and rested) or member.sheet.kind == "monster":
        return
    call = Call(m.who, "L6", "Healing", 1, play.healing_die, kindest="high", daily=True)
    points = min(play.dice.total(call), member.damage)
    play.heal(m, points)
    m.say(events.L6_HEALED, points=points, hp=m.standing.hp)


def _open(play: Play) -> None:
    voice, day, settings = Voice(play), day_of(play.now), play.settings
    for group in play.campaign.groups:
        diaries.write_up(play, group.id, day - 1)
    weather = FAIR
    if settings.weather:
        table = settings.weather_tables[SEASONS.index(play.season)]
        call = Call(None, "J4", "Weather", 0, 0, kindest="high", daily=True)
        weather = table.entries[roll_on(table.rolls, play.dice, call)]
    play.change(weather=weather)
    stowage.stow(play)
    voice.say(
        events.J1_DAY,
        day=day,
        date=str(settings.calendar.date_on(day) or ""),
        weather=weather.name if settings.weather else "",
        stores=_stores(play),
    )


def _stores(play: Play) -> str:
    lasts = meals.days_in_store(play).items()
    said = ", ".join(_lasting(play, store, days) for store, days in lasts)
    return f"{said.capitalize()}." if said else ""


def _lasting(play: Play, store: Store, days: int) -> str:
    if days:
        return f"{store} for {counted(days, 'day')}"
    return f"{store} for less than a day" if play.campaign.stores.holds(store) else f"no {store}"


def sum_up_stay(play: Play, step: SumUpStay) -> None:
    healed = [
        f"{member.name} heals {was - member.damage} hp"
        for who, was in step.wounds
        if (member := play.members.get(who)) and member.damage < was
    ]
    Voice(play).say(
        events.J3_STAY,
        days=max(0, play.now - step.began) // DAY,
        place=play.group(step.group).scene.name or "town",
        healed=f"{', '.join(healed)}." if healed else "",
    )
