"""A restless referee, who presses everything and types anything."""

import os
import random

from tests.mixes import MIXES, any_mix
from tests.plays import any_state
from tests.ui.referee import Referee
from wayworn.games import games, sample
from wayworn.settings import Settings

TAPS = int(os.environ.get("WAYWORN_TAPS", "150"))
ROUNDS = int(os.environ.get("WAYWORN_ROUNDS", "1"))
SEED = os.environ.get("WAYWORN_SEED", "")
TYPED = ["", " ", "0", "1", "2", "3", "6", "12", "-1", "2.5", "1e9", "9" * 30, "x", "18/76", "4 9"]
TYPED += ["<img src=x>", "3 orcs, HD 1", "Name,CON\nAda,12\nBo,99", "1 Bless", "14:30", "{0}"]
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


def seated(game, rules, wide=False):
    referee = Referee(wide=wide)
    campaign = sample(games()[game]).but(settings=Settings(rules=rules), seed=f"restless{SEED}")
    referee.app.take_up(referee.app.repository.create(campaign))
    return referee.send("resize")


def evenings(law, patient=False):
    """Referees part-way through play, each with the dice of their own whims."""
    for round_ in range(ROUNDS):
        for n, rules in enumerate(MIXES + [None] * len(MIXES)):
            chance = random.Random(f"{law}{rules}{n}{round_}{SEED}")
            campaign = any_state(chance, any_mix(chance) if rules is None else rules)
            referee = Referee(patient=patient)
            referee.app.take_up(referee.app.repository.create(campaign))
            yield referee.send("resize"), chance
