"""One long record of random play, which several laws read."""

from copy import copy
from itertools import chain
from random import Random
from typing import NamedTuple

import pytest

from tests.parties import any_leg
from tests.ui.referee import Painted
from tests.ui.restless import (
    SAMPLE_MIXES,
    SEED,
    drive_hard,
    evenings,
    order,
    order_anything,
    play_at_random,
    running,
    seated,
)
from wayworn import commands as c
from wayworn.campaign import Campaign, Follow, Timer
from wayworn.core.clock import TURN
from wayworn.rules.api.steps import PitchCamp
from wayworn.ui.journey import news
from wayworn.ui.runtime.screen import Screen

SHARING_CHANGES = [pytest.mark.slow, pytest.mark.xdist_group("changes")]
HISTORY = ("undo", "redo", "sleep-instead", "roll-back", "take-in", "restore", "sample", "start")
TAPS = 80


class Change(NamedTuple):
    """A tap that changed the campaign, and all that the screen then held."""

    did: object
    before: Campaign
    after: Campaign
    painted: Painted
    screen: Screen
    storage: dict
    rulings: list
    news: list

    @property
    def told(self):
        """The news as it is painted."""
        return next(one.text for one in self.painted.page.all("div") if one["class"] == "news")


def any_tap(referee, chance):
    return next(play_at_random(referee, chance, 1))


def crowd_the_news(referee, chance):
    """More ends at one instant than the news has room for."""
    names = (f"The long watch fire at gate {chance.randrange(10**6)}" for _ in range(6))
    timers = (Timer(name=name, left=TURN, light=chance.random() < 0.5) for name in names)
    return order(referee, *(c.StartTimer(timer=timer) for timer in timers))


def give_or_end_an_order(referee, chance):
    """The causes and effects of C12."""
    group, here = referee.app.group, [m.who for m in referee.app.here]
    someone, doing = tuple(chance.sample(here, len(here))[:1]), chance.choice(["rest", "explore"])
    own = c.SetOwnActivity(members=someone, activity=doing)
    push, fight = c.SetPace(group=group.id, push=1), c.SetActivity(group=group.id, activity="fight")
    orders = [
        [own],
        [fight, own],
        [c.EndFight(group=group.id)],
        [push],
        [push, c.SetRoute(group=group.id, route=[any_leg(chance).but(miles=1)])],
        [Follow(group=group.id)],
        [PitchCamp(group=group.id)],
        [c.SetScene(group=group.id, scene=group.scene.but(safe=True))],
        [c.SetRoute(group=group.id, route=()), push],
    ]
    return order(referee, *chance.choice(orders))


def go_elsewhere(referee, chance):
    place = chance.choice(["Town", "Dungeon", "Wilderness"])
    referee.send("show?dialog=scene").tap(place)
    return place


def restock(referee, chance):
    stores, store = referee.campaign.stores, chance.choice(["food", "water", "fodder"])
    return order(referee, c.SetStores(stores=stores.but(**{store: chance.choice([1.0, 9.0])})))


def a_turn_of_rest(referee, chance):
    return order(referee, c.Pass(count=1, unit="turn", activity="rest"))


def play_evenings():
    ways = {any_tap: 8, drive_hard: 4, order_anything: 3, give_or_end_an_order: 5}
    ways |= {go_elsewhere: 1, restock: 0.5, crowd_the_news: 0.3}
    # Random play seldom leaves anyone fresh, and a sample starts so.
    fresh = running(seated(*SAMPLE_MIXES[0]).campaign, patient=False), Random(f"fresh{SEED}")
    for referee, chance in chain([fresh], evenings("laws")):
        app = referee.app
        for _ in range(TAPS):
            before, save = referee.campaign, app.save.id
            (way,) = chance.choices([*ways], [*ways.values()]) if before.now else [a_turn_of_rest]
            if app.dialog:
                asked = app.dialog is app.screen.halt and chance.random() < 0.5
                way = order_anything if asked else any_tap
                if not asked and chance.random() < 0.3:
                    referee.send("close")
                    continue
            did = way(referee, chance)
            if not app.in_play or app.save.id != save or app.hides_secrets:
                break
            assert "Something went wrong" not in referee.html, did
            if app.campaign != before and not str(did).startswith(HISTORY):
                shown = referee.painted, copy(app.screen), dict(referee.storage.items)
                told = app.save.last_tap, news.headlines(app, app.latest_rulings)[0]
                yield Change(did, before, app.campaign, *shown, *told)
