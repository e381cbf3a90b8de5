"""No button that passes time lacks a price, if playing it with the worst dice harms someone."""

from random import Random

import pytest

from tests.mixes import MIXES
from tests.plays import any_state
from tests.ui.device import Device
from tests.ui.laws.tour import tour
from tests.ui.referee import sent_by
from tests.ui.restless import SAMPLE_MIXES, SEED, drive_hard, order, running, seated
from wayworn import commands as c
from wayworn.core.clock import DAY
from wayworn.dice import SeededDice
from wayworn.engine import Play, apply
from wayworn.party.standing import RANKS
from wayworn.saves import MemoryStorage
from wayworn.ui.runtime.controller import Controller
from wayworn.ui.runtime.taps import is_asking
from wayworn.world.route import Leg

pytestmark = pytest.mark.slow
NO_TIME_PASSES = ("show", "toggle", "undo", "redo", "close", "leave", "sleep-instead", "secrets")
# These hold no tap that passes time, and are slow to visit.
SKIPPED = ("menu", "member", "odds", "journal", "stores", "overrule", "manage", "clock", "route")
SKIPPED += ("day", "points", "scene", "map", "timers")


def worst(dice, call):
    return (call.sides if call.kindest == "low" else 1,) * call.dice


def foreseeable(campaign):
    """Without the luck that prices say they leave out."""
    off = dict.fromkeys(("weather", "getting_lost", "wandering", "table_rolls"), False)
    members = tuple(one.but(table_rolls=None) for one in campaign.members)
    return campaign.but(settings=campaign.settings.but(**off), members=members)


def ranks(campaign):
    play = Play(campaign)
    return {who: RANKS[play.condition(play.moment(who))] for who in play.members}


def pressed(campaign, path, button):
    """On a copy, which nobody looks at."""
    controller = Controller(MemoryStorage(), Device(wide=False))
    controller.app.take_up(controller.app.repository.create(campaign))
    for does in path:
        controller.handle(does)
    controller.handle(*sent_by(button))
    while controller.app.dialog and controller.app.dialog.name == "long-tap":
        controller.handle("long-tap")
    return controller.app.campaign


def is_harmed(campaign, after):
    """Within a day, and before the referee is asked anything."""
    before = ranks(campaign)
    while campaign.now < after.now <= campaign.now + DAY:
        if any(rank > before[who] for who, rank in ranks(after).items()):
            return True
        if not after.halt or after.halt.kind != "paused" or after.halt.set_aside:
            break
        after, _ = apply(after, c.GoOn())
    return False


def has_a_price(button):
    form = button.within("form")
    marked = {"risky", "deadly"} & {*(button["class"] or "").split()}
    in_sight = "hidden" not in button.attributes  # One that is hidden still has its key.
    return in_sight and bool(marked or (form and "The risk:" in form.text))


def harmful_taps(campaign):
    """Each must have a price."""
    referee, tried, found = running(campaign), set(), set()
    for path in tour(referee, SKIPPED):
        for button in referee.live.all("button"):
            does = button["data-do"] or button.within("form")["data-do"]
            if does in tried or does.startswith(NO_TIME_PASSES) or "disabled" in button.attributes:
                continue
            tried.add(does)
            with pytest.MonkeyPatch.context() as patch:
                patch.setattr(SeededDice, "throw", worst)
                if is_harmed(campaign, pressed(campaign, path, button)):
                    assert has_a_price(button), (path, does)
                    found.add(button.name)
    return found


def test_on_a_pushed_day_with_a_route():
    found = set()
    for game, rules in SAMPLE_MIXES[:-2]:
        referee = seated(game, rules)
        order(referee, c.Mount(mounted=False))
        order(referee, c.SetRoute(route=[Leg(label="Mill", miles=27)] * 2))
        order(referee, c.SetPace(push=2))
        found |= harmful_taps(foreseeable(referee.campaign))
    assert "Travel for the day" in found


def test_when_the_harm_would_come_at_the_very_end_of_a_tap():
    referee = seated("adnd", ("wsg",))
    order(referee, c.Pass(count=5, unit="turn", activity="exert"))
    found = harmful_taps(foreseeable(referee.campaign))
    assert "+1 turn" in found
    assert "+1 round" not in found


@pytest.mark.parametrize("rules", MIXES, ids="+".join)
def test_after_hard_going(rules):
    chance = Random(f"prices{rules}{SEED}")
    referee = running(foreseeable(any_state(chance, rules, settled=True)), patient=False)
    for _ in range(2):
        drive_hard(referee, chance)
        if is_asking(referee.campaign):
            order(referee, c.Stop())
        harmful_taps(referee.campaign)
