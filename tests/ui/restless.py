"""A restless referee, who presses everything and types anything."""

import os
import random
from contextlib import suppress

from tests.mixes import MIXES, any_mix
from tests.plays import any_command, any_state
from tests.ui.referee import Referee
from wayworn.core.rulings import Refusal
from wayworn.games import games, sample_party
from wayworn.settings import Settings

TAPS = int(os.environ.get("WAYWORN_TAPS", "150"))
EVENING = 15  # taps
ROUNDS = int(os.environ.get("WAYWORN_ROUNDS", "1"))
SEED = os.environ.get("WAYWORN_SEED", "")
TYPED = ["", " ", "0", "1", "2", "3", "6", "12", "-1", "2.5", "1e9", "9" * 30, "x", "18/76", "4 9"]
TYPED += ["<img src=x>", "3 orcs, HD 1", "Name,CON\nAda,12\nBo,99", "1 Bless", "14:30", "{0}"]
TYPED += ["2,5", "1.000", "0605 → 0606", "d4\tDay\tNight\n1-3\t2d6 elk\tplains\n4\tFog (blind)\t-"]
SAMPLE_MIXES = [(game, games()[game].rules) for game in games()] + [
    ("adnd", ("dsg", "ten-rounds", "animals")),
    ("adnd", ("die-hard", "travel-points", "animals")),
    ("adnd", ("one-ring", "animals")),
]


def play_at_random(referee, chance, taps):
    for _ in range(taps):
        controls = referee.live.all("input", "select", "textarea")
        controls = [one for one in controls if one["name"] and one["type"] != "hidden"]
        if controls and chance.random() < 0.45:
            control = chance.choice(controls)
            options = [option.text for option in control.all("option")]
            ticks = [True, False] * (control["type"] == "checkbox")
            did = control["name"], chance.choice(options or ticks or TYPED)
            referee.enter(control, did[1])
        else:
            buttons = [
                one for one in referee.live.all("button") if "disabled" not in one.attributes
            ]
            # Time is what sets the rules going, and leaving ends the fun.
            weights = [
                {"step": 6, "leave": 0.1, "show": 0.7}.get((one["data-do"] or "").split("?")[0], 1)
                * (0.1 if one["class"] == "rule" else 1)
                for one in buttons
            ]
            (button,) = chance.choices(buttons, weights)
            did = button["data-do"] or button.within("form")["data-do"]
            referee.press(button)
        yield did


def drive_hard(referee, chance):
    """Random taps alone seldom tire anyone."""
    doing = chance.choice(["forced-march", "exert", "march"])
    does = f"Pass?count={chance.randint(1, 12)}&unit=hour&activity={doing}"
    referee.send(does)
    return does


def order(referee, *commands):
    """As a form would, for what random taps seldom fill in."""
    referee.app.screen.notice = None
    with suppress(Refusal):
        referee.app.send(*commands)
    referee.wait()
    return commands


def order_anything(referee, chance):
    return order(referee, any_command(chance, referee.campaign))


def running(campaign, **how):
    referee = Referee(**how)
    referee.app.take_up(referee.app.repository.create(campaign))
    return referee.send("resize")


def seated(game, rules, wide=False):
    campaign = sample_party(games()[game]).but(
        settings=Settings(rules=rules), seed=f"restless{SEED}"
    )
    return running(campaign, wide=wide)


def states(law, settled=False, each=2):
    """Campaigns part-way through play, each with the dice of its referee's whims."""
    for round_ in range(ROUNDS):
        for n, rules in enumerate(MIXES + [None] * len(MIXES) * (each - 1)):
            chance = random.Random(f"{law}{rules}{n}{round_}{SEED}")
            mix = any_mix(chance) if rules is None else rules
            yield any_state(chance, mix, settled=settled), chance


def evenings(law, **how):
    for campaign, chance in states(law, **how):
        yield running(campaign, patient=False), chance
