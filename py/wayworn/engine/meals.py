"""Serving food and water (C6)."""

from collections.abc import Container, Iterator
from typing import NamedTuple, get_args

from wayworn.campaign import Feed, Shortage
from wayworn.core.rulings import Refusal
from wayworn.engine import stowage
from wayworn.engine.appetite import larder, needed
from wayworn.engine.play import Play
from wayworn.party.supplies import SHARE, Course, Diet, Ration, Store, Stores
from wayworn.rules.api.moment import Moment, Voice
from wayworn.rules.common import events
from wayworn.world.weather import FAIR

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


def helpings(play: Play, moments: list[Moment], store: Store | None = None) -> Iterator[Helping]:
    """From one store, or from all."""
    for m in moments:
        member, weather = m.member, play.weather
        if store != "water" and store in (None, eats := larder(m, "food")):
            yield Helping(
                m, "food", eats, needed(play, m, "food", member.food.days_without, weather)
            )
        if store in (None, "water"):
            water = needed(play, m, "water", member.water.days_without, weather)
            yield Helping(m, "water", "water", water)


def waiting_on(play: Play, store: Store) -> list[Helping]:
    return [each for each in helpings(play, play.moments(), store) if each.owed]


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
    """On a fair day, with no lean ones to make up for."""
    every = helpings(play, play.moments(), store)
    shares = (
        needed(play, each.m, each.course, 0, FAIR) * SHARE[each.diet.allowed] for each in every
    )
    return round(sum(round(share, 2) for share in shares), 2)


def days_of(play: Play, store: Store) -> int | None:
    """Days of meals for everyone that a store still holds. None if nobody draws on it."""
    daily, today = daily_use(play, store), owed_today(play, store)
    left = round(play.campaign.stores.holds(store) - today, 2)
    if left < 0 or not daily:
        return 0 if left < 0 else None
    return bool(today) + int(round(left / daily, 6))


def days_in_store(play: Play) -> dict[Store, int]:
    """For each counted store that someone draws on."""
    stores = STORES if play.campaign.stores.counted else ()
    return {store: days for store in stores if (days := days_of(play, store)) is not None}


def owed_today(play: Play, store: Store) -> float:
    return sum(each.cost(each.diet.allowed) for each in helpings(play, play.moments(), store))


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


def _fed(play: Play, m: Moment) -> None:
    for tracker, track in play.tracked_as_beast(m.who):
        if (after := tracker.fed(track, m)) is not track:
            m.put(after)


def _account(play: Play, before: Stores) -> None:
    after = play.campaign.stores
    drawn = {store: round(before.holds(store) - after.holds(store), 2) for store in STORES}
    if any(drawn.values()):
        took = ", ".join(f"{rations:.10g} {store}" for store, rations in drawn.items() if rations)
        left = ", ".join(f"{after.holds(store):.10g} {store}" for store in STORES if drawn[store])
        Voice(play).say(events.C6_MEAL, took=took, left=left)


def _refill(play: Play, eaters: list[Moment]) -> None:
    """A meal by water fills the skins, but never so far as to slow the party."""
    stores = play.campaign.stores
    by_water = play.group(stores.carrier).scene.by_water
    ate_here = any(m.member.group == stores.carrier for m in eaters)
    if not (stores.counted and stores.water < stores.skins and by_water and ate_here):
        return
    room = stowage.spare_waters(play) if play.uses_loads else stores.skins
    if gain := min(stores.skins - stores.water, room):
        play.change(stores=stores.changed("water", gain))
        stowage.stow(play)
        Voice(play).say(events.C6_REFILLED, water=play.campaign.stores.water)


def serve(play: Play, groups: Container[int] | None = None) -> None:
    """Tops everyone up to their setting, in these groups or in all."""
    here = (m for m in play.moments() if groups is None or m.member.group in groups)
    before, hungry = play.campaign.stores, [m for m in here if not m.member.fully_fed]
    for each in helpings(play, hungry):
        if each.diet.by_dawn != each.diet.had:
            play.stock(each.store, -each.owed)
            each.change(had=each.diet.by_dawn)
    _account(play, before)
    if play.campaign.unstowed and play.campaign.stores != before:
        stowage.stow(play)  # What has been eaten need not be lifted.
    _refill(play, hungry)
    for m in hungry:
        if m.member.fully_fed:
            _fed(play, m)


def _full_meal(play: Play, m: Moment) -> list[tuple[Helping, float]]:
    again = m.member.fully_fed
    return [
        (each, round(each.full_day, 2) if again else each.cost("full"))
        for each in helpings(play, [m])
    ]


def lacking(play: Play, m: Moment) -> Store | None:
    """A store that is too low to feed this member now."""
    stores = play.campaign.stores
    short = (each.store for each, cost in _full_meal(play, m) if cost > stores.holds(each.store))
    return next(short, None) if stores.counted else None


def feed(play: Play, step: Feed) -> None:
    """Feeding one member who has eaten gives a second ration: a starved animal needs two (B12)."""
    if step.who is None:
        eaters = [m for m in play.moments(step.group) if not m.member.fully_fed]
    else:
        eaters = [m for m in play.moments() if m.who == step.who]
    if not eaters:
        raise Refusal("C6", "There is nobody here who needs a meal.")
    before, members = play.campaign.stores, dict(play.members)
    for m in eaters:
        if store := lacking(play, m):
            raise Refusal("C6", f"There is not enough {store} for {play.name_of(m)}.")
        for each, cost in _full_meal(play, m):
            play.stock(each.store, -cost)
            each.change(had="full", denied=False)
    Voice(play, step.who).say(events.C6_FED)
    _account(play, before)
    _refill(play, eaters)
    for m in eaters:
        _fed(play, m)
    if (before, members) == (play.campaign.stores, play.members):
        raise Refusal("C6", f"{play.name_of(eaters[0])} has eaten, and more would change nothing.")
