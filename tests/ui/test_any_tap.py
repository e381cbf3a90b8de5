"""Whatever is pressed or typed, nothing may go wrong."""

import random
import re

import pytest

from tests.ui.restless import SAMPLE_MIXES, SEED, TAPS, play_at_random, seated

pytestmark = pytest.mark.slow


@pytest.mark.parametrize(
    ("game", "rules"), SAMPLE_MIXES, ids=["+".join(rules) for _, rules in SAMPLE_MIXES]
)
def test_no_tap_goes_wrong(game, rules):
    referee = seated(game, rules, wide=len(rules) > 1)
    for did in play_at_random(referee, random.Random(f"{rules}{SEED}"), TAPS):
        assert "Something went wrong" not in referee.html, did
        assert "does not fit here" not in referee.html, did
        assert "<img src=x" not in referee.html, did
        assert not re.search(r"\b(True|False)\b", referee.page.text), did


@pytest.mark.parametrize("rules", [("one-ring",), ("one-ring", "animals")], ids="+".join)
def test_a_loremaster_never_sees_a_d20_or_a_turn(rules):
    game = "adnd" if "animals" in rules else "one-ring"
    referee, chance = seated(game, rules), random.Random(f"loremaster{SEED}")
    for _ in range(3 * TAPS):
        did = next(play_at_random(referee, chance, 1))
        if not referee.app.in_play or referee.campaign.settings.rules != rules:
            referee = seated(game, rules)
        assert not re.search(r"\b(d20|turns?)\b", referee.page.text, re.IGNORECASE), did
