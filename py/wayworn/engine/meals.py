"""Serving food and water, and closing the day (C6)."""

from collections.abc import Iterator
from typing import NamedTuple, get_args

from wayworn import events, registry
from wayworn.campaign import Feed, Shortage
from wayworn.clock import day_of
from wayworn.engine.appetite import larder, needed
from wayworn.engine.play import Play
from wayworn.party.supplies import SHARE, Course, Diet, Ration, Store, Stores
from wayworn.rules.api.moment import Moment, Voice
from wayworn.rulings import Refusal

STORES: tuple[Store, ...] = get_args(Store)


class Helping(NamedTuple):
    m: Moment
    course: Course
    store: Store
    full_day: float  # rations

    @property
    def diet(self) -> Diet:
        return self.m.member.food if self.course == "food" else self.m.member.water

    def cost(self, up_to: Ration) -> float:
        return round(max(0, SHARE[up_to] - SHARE[self.diet.had]) * self.full_day, 2)

    @property
    def owed(self) -> float:
        return self.cost(self.diet.by_dawn)

    def change(self, **changes: object) -> None:
        self.m.amend(**{self.course: self.diet.but(**changes)})


def helpings(moments: list[Moment]) -> Iterator[Helping]:
    for m in moments:
        yield Helping(m, "food", larder(m, "food"), needed(m, "food", m.member.food.days_without))
        yield Helping(m, "water", "water", needed(m, "water", m.member.water.days_without))


def waiting_on(play: Play, store: Store) -> list[Helping]:
    return [each for each in helpings(play.moments()) if each.store == store and each.owed]


def left_wanting(play: Play, store: Store) -> list[Helping]:
    """Those who get nothing if the store is served in party order, as far as it goes."""
    left, wanting = play.campaign.stores.holds(store), []
    for each in waiting_on(play, store):
        if each.owed <= left:
            left = round(left - each.owed, 2)
        else:
            wanting.append(each)
    return wanting


def daily_use(play: Play, store: Store) -> float:
    """On an ordinary day, with no lean ones to make up for."""
    every = (each for each in helpings(play.moments()) if each.store == store)
    shares = (needed(each.m, each.course, 0) * SHARE[each.diet.allowed] for each in every)
    return round(sum(round(share, 2) for share in shares), 2)


def days_of(play: Play, store: Store) -> int | None:
    """Days of meals for everyone that a store still holds. None if nobody draws on it."""
    daily = daily_use(play, store)
    if not daily:
        return None
    every = (each for each in helpings(play.moments()) if each.store == store)
    today = sum(each.cost(each.diet.allowed) for each in every)
    left = round(play.campaign.stores.holds(store) - today, 2)
    return 0 if left < 0 else bool(today) + int(round(left / daily, 6))


def going_short(play: Play) -> set[int]:
    """Those who may not have had full food and water by dawn, by their setting or the stores'."""
    short = {m.who for m in play.moments() if not m.member.fed_by_dawn}
    for store in STORES if play.campaign.stores.counted else ():
        if left_wanting(play, store):
            short |= {each.m.who for each in waiting_on(play, store)}
    return short


def shortage(play: Play) -> Shortage | None:
    """What the referee must ration out. A store too low for anybody leaves nothing to choose."""
    if not play.campaign.stores.counted:
        return None
    short: list[Store] = []
    for store in STORES:
        waiting, held = waiting_on(play, store), play.campaign.stores.holds(store)
        if round(sum(each.owed for each in waiting), 2) <= held:
            continue
        if any(each.owed <= held for each in waiting):
            short.append(store)
        else:
            for each in waiting:
                each.change(denied=True)
    return Shortage(stores=tuple(short)) if short else None


def share_out(play: Play) -> None:
    """Food found as the day closes goes to those who were to go without, as far as it will."""
    left = play.campaign.stores.food - sum(each.owed for each in waiting_on(play, "food"))
    for each in helpings(play.moments()):
        cost = each.cost(each.diet.allowed)
        if each.store == "food" and each.diet.denied and cost <= round(left, 2):
            left -= cost
            each.change(denied=False)


def _fed(play: Play, m: Moment) -> None:
    play.each_track(m, lambda tracker, track, m: tracker.fed(track, m))


def _account(play: Play, before: Stores) -> None:
    after = play.campaign.stores
    drawn = {store: round(before.holds(store) - after.holds(store), 2) for store in STORES}
    if any(drawn.values()):
        took = ", ".join(f"{rations:.10g} {store}" for store, rations in drawn.items() if rations)
        left = ", ".join(f"{after.holds(store):.10g} {store}" for store in STORES if drawn[store])
        Voice(play).say(events.C6_MEAL, took=took, left=left)


def serve(play: Play) -> None:
    """Tops everyone up to their setting."""
    before, hungry = play.campaign.stores, [m for m in play.moments() if not m.member.fully_fed]
    for each in helpings(hungry):
        if each.diet.by_dawn != each.diet.had:
            play.stock(each.store, -each.owed)
            each.change(had=each.diet.by_dawn)
    _account(play, before)
    for m in hungry:
        if m.member.fully_fed:
            _fed(play, m)


def feed(play: Play, step: Feed) -> None:
    """Feeding one member who has eaten gives a second ration: a starved animal needs two (B12)."""
    if step.who is None:
        eaters = [m for m in play.moments(step.group) if not m.member.fully_fed]
    else:
        eaters = [m for m in play.moments() if m.who == step.who]
    if not eaters:
        raise Refusal("C6", "There is nobody here who needs a meal.")
    before = play.campaign.stores
    for m in eaters:
        again = m.member.fully_fed
        for each in helpings([m]):
            cost = round(each.full_day, 2) if again else each.cost("full")
            stores = play.campaign.stores
            if stores.counted and cost > stores.holds(each.store):
                raise Refusal("C6", f"There is not enough {each.store} for {m.member.name}.")
            play.stock(each.store, -cost)
            each.change(had="full", denied=False)
    Voice(play, step.who).say(events.C6_FED)
    _account(play, before)
    for m in eaters:
        _fed(play, m)


def close_day(play: Play) -> None:
    serve(play)
    Voice(play).say(events.C2_DAWN, day=day_of(play.now))
    for m in play.moments():
        member = m.member
        if lacked := [each.course for each in helpings([m]) if each.diet.denied]:
            # Running out is news; the days that follow are the rules' to announce.
            new = not (member.food.days_without or member.water.days_without)
            m.say(
                events.C6_WENT_WITHOUT if new else events.C6_STILL_WITHOUT,
                what=" and ".join(lacked),
            )
        food, water = member.food.closed(), member.water.closed()
        m.amend(
            food=member.food.but(days_without=food.days_without),
            water=member.water.but(days_without=water.days_without),
        )
        play.each_track(m, lambda tracker, track, m: tracker.close_day(track, m))
        m.amend(food=food, water=water)
    for group in play.campaign.groups:
        for kind in registry.group_tracks(play.rules):
            play.group_track(group.id, kind).open_day(play, group.id)
