"""Whatever is pressed or typed, nothing may go wrong."""

import random
import re

import pytest

from tests.ui.restless import SAMPLE_MIXES, SEED, TAPS, play_at_random, seated

pytestmark = pytest.mark.slow


RINGS = [(game, rules) for game, rules in SAMPLE_MIXES if "one-ring" in rules]
OTHERS = [one for one in SAMPLE_MIXES if one not in RINGS]


def assert_nothing_is_wrong(referee, did):
    assert "Something went wrong" not in referee.html, did
    assert "does not fit here" not in referee.html, did
    assert "<img src=x" not in referee.html, did
    assert not re.search(r"\b(True|False)\b", referee.page.text), did


@pytest.mark.parametrize(("game", "rules"), OTHERS, ids=["+".join(rules) for _, rules in OTHERS])
def test_no_tap_goes_wrong(game, rules):
    referee = seated(game, rules, wide=len(rules) > 1)
    for did in play_at_random(referee, random.Random(f"{rules}{SEED}"), TAPS):
        assert_nothing_is_wrong(referee, did)


@pytest.mark.parametrize(("game", "rules"), RINGS, ids=["+".join(rules) for _, rules in RINGS])
def test_nor_for_a_loremaster_who_never_sees_a_d20_or_a_turn(game, rules):
    wide = len(rules) > 1
    referee, chance = seated(game, rules, wide), random.Random(f"loremaster{SEED}")
    for _ in range(3 * TAPS):
        did = next(play_at_random(referee, chance, 1))
        assert_nothing_is_wrong(referee, did)
        if not referee.app.in_play or referee.campaign.settings.rules != rules:
            referee = seated(game, rules, wide)
        assert not re.search(r"\b(d20|turns?)\b", referee.page.text, re.IGNORECASE), did
