"""What must be bought, for a route or for so many days (L4)."""

from math import ceil
from typing import NamedTuple

from wayworn.campaign import Campaign
from wayworn.core.clock import DAY
from wayworn.core.work import Work, share
from wayworn.engine import Play, meals, stowage
from wayworn.forecast.route import Trip
from wayworn.party.supplies import Store
from wayworn.world.calendar import Season

MOST_TRIES = 12


class Outfit(NamedTuple):
    to_buy: dict[Store, int]
    stocked: Campaign
    trip: Trip | None  # with the stores bought, if there is a route
    short_of: tuple[Store, ...] = ()  # however much is bought


def with_bought(campaign: Campaign, to_buy: dict[Store, int]) -> Campaign:
    stores = campaign.stores
    if not stores.counted:
        stores = stores.but(counted=True, food=0, water=0, fodder=0)
    for store, rations in to_buy.items():
        stores = stores.changed(store, rations)
    if "water" in to_buy:
        stores = stores.but(
            skins=max(stores.skins, stores.water)
        )  # as entering it by hand does (C6)
    play = Play(campaign.but(stores=stores))
    play.lift_denials()
    stowage.stow(play)
    return play.frozen()


def for_days(campaign: Campaign, group: int, days: int) -> Outfit:
    """Of meals out in the land where they are."""
    play = Play(with_bought(campaign, {}))
    play.set_scene(group, play.scene_on(group, None))
    to_buy = {}
    for store in meals.STORES:
        today = meals.owed_today(play, store)
        eaten = not today and meals.daily_use(play, store) > 0
        wanted = today + _for_later(play, store, days - (not eaten))
        if (lack := ceil(round(wanted - play.campaign.stores.holds(store), 2))) > 0:
            to_buy[store] = lack
    return Outfit(to_buy, with_bought(campaign, to_buy), None)


def _for_later(play: Play, store: Store, days: int) -> float:
    """From tomorrow. Grazing comes and goes with the season."""
    later, daily, wanted = play.draft(), dict[Season, float](), 0.0
    for _ in range(days):
        later.now += DAY
        if later.season not in daily:
            daily[later.season] = meals.daily_use(later, store)
        wanted += daily[later.season]
    return wanted


class _OnCredit(Trip):
    """Nobody goes without. It counts the most that is lacking between one refill and the next."""

    def __init__(self, campaign: Campaign, group: int) -> None:
        super().__init__(campaign, group)
        self.owed: dict[Store, float] = dict.fromkeys(meals.STORES, 0)
        self.most_owed = dict(self.owed)

    def share_out(self) -> None:
        if self.play.group(self.play.campaign.stores.carrier).scene.by_water:
            self.owed["water"] = 0  # the skins, once bought, would be filled here
        self.play.lift_denials()
        for store in meals.STORES:
            held = self.play.campaign.stores.holds(store)
            lack = max(0, round(meals.owed_today(self.play, store) - held, 2))
            self.owed[store] = lack + (0 if held else self.owed[store])
            self.most_owed[store] = max(self.most_owed[store], self.owed[store])
            self.play.change(stores=self.play.campaign.stores.changed(store, lack))


def for_route(campaign: Campaign, group: int) -> Work[Outfit]:
    """Each purchase may slow them and so call for another, until one is enough."""
    to_buy: dict[Store, int] = {}
    lacks: dict[Store, int] = {}
    were_full = False
    for tried in range(MOST_TRIES):
        stocked, lacked = with_bought(campaign, to_buy), lacks if were_full else {}
        were_full = stocked.stores.water >= stocked.stores.skins
        trip = _OnCredit(stocked, group)
        yield from share(trip.travel(), tried / MOST_TRIES, (tried + 1) / MOST_TRIES)
        lacks = {store: ceil(round(owed, 2)) for store, owed in trip.most_owed.items() if owed}
        # Skins are never refilled so far as to slow the party, so more of them may be no help.
        if not lacks or trip.problem or (lacks == lacked and [*lacks] == ["water"]):
            break
        to_buy = {store: to_buy.get(store, 0) + lacks.get(store, 0) for store in to_buy | lacks}
    else:
        stocked = with_bought(campaign, to_buy)
    return Outfit(to_buy, stocked, trip, tuple(lacks))
