"""Serving food and water, and closing the day (C6)."""

from collections.abc import Iterator
from typing import Literal, NamedTuple, get_args

from wayworn.campaign import Feed, Shortage
from wayworn.clock import day_of
from wayworn.engine.play import Play
from wayworn.party.appetite import food_needed, larder, water_needed
from wayworn.party.supplies import SHARE, Diet, Ration, Store
from wayworn.rules.moment import Moment, Voice
from wayworn.rulings import Refusal

STORES: tuple[Store, ...] = get_args(Store)


class Helping(NamedTuple):
    m: Moment
    course: Literal["food", "water"]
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
        yield Helping(m, "food", larder(m.member), food_needed(m.member, m.scene))
        yield Helping(m, "water", "water", water_needed(m.member, m.scene))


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
    every = helpings(play.moments())
    return sum(each.full_day * SHARE[each.diet.allowed] for each in every if each.store == store)


def days_of(play: Play, store: Store) -> int | None:
    """Whole days of meals that a store holds, today's included; None if nobody draws on it."""
    daily = daily_use(play, store)
    if not daily:
        return None
    left = play.campaign.stores.holds(store) - sum(each.owed for each in waiting_on(play, store))
    return 0 if left < 0 else 1 + int(round(left / daily, 6))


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


def serve(play: Play) -> None:
    """Tops everyone up to their setting."""
    for m in play.moments():
        hungry = not m.member.fully_fed
        for each in helpings([m]):
            if each.diet.by_dawn != each.diet.had:
                play.stock(each.store, -each.owed)
                each.change(had=each.diet.by_dawn)
        if hungry and m.member.fully_fed:
            play.each_track(m, "fed")


def feed(play: Play, step: Feed) -> None:
    """Feeding one member who has eaten gives a second ration: a starved animal needs two (B12)."""
    if step.who is None:
        eaters = [m for m in play.moments(step.group) if not m.member.fully_fed]
    else:
        eaters = [m for m in play.moments() if m.who == step.who]
    if not eaters:
        raise Refusal("C6", "There is nobody here who needs a meal.")
    for m in eaters:
        again = m.member.fully_fed
        for each in helpings([m]):
            cost = round(each.full_day, 2) if again else each.cost("full")
            stores = play.campaign.stores
            if stores.counted and cost > stores.holds(each.store):
                raise Refusal("C6", f"There is not enough {each.store} for {m.member.name}.")
            play.stock(each.store, -cost)
            each.change(had="full", denied=False)
    Voice(play, step.who).say("C6.fed")
    for m in eaters:
        play.each_track(m, "fed")


def close_day(play: Play) -> None:
    serve(play)
    stores = play.campaign.stores
    facts = {store: stores.holds(store) for store in STORES} if stores.counted else {}
    Voice(play).say("C6.stores" if facts else "C2.dawn", day=day_of(play.now), **facts)
    for m in play.moments():
        member = m.member
        if lacked := [each.course for each in helpings([m]) if each.diet.denied]:
            # Running out is news; the days that follow are the rules' to announce.
            new = not (member.food.days_without or member.water.days_without)
            (m.warn if new else m.say)("C6.went-without", what=" and ".join(lacked))
        food, water = member.food.closed(), member.water.closed()
        m.amend(
            food=member.food.but(days_without=food.days_without),
            water=member.water.but(days_without=water.days_without),
        )
        play.each_track(m, "close_day")
        m.amend(food=food, water=water)
