"""A startled animal, on the screen."""

import pytest

from wayworn.core.clock import HOUR


@pytest.fixture
def startled(adnd):
    """Dapple is heading for panic, and Bess for agitation."""
    adnd.roll_at_the_table().with_the_animals("Startle them")
    return adnd.tap("Fire").roll(12, 12).roll(80, 80)


def test_a_fright_uses_up_no_hours_of_work(startled):
    for _ in range(2):
        assert "safe for 6 hours" in startled.row("Bess")
        assert "has done its day" not in startled.html
        startled.tap("+1 round")


def test_a_days_travel_goes_on_through_a_fright_that_comes_to_nothing(adnd):
    adnd.roll_at_the_table().with_the_animals("Startle them").tap("Fire").roll(1, 12).roll(80)
    began = adnd.campaign.now
    adnd.tap("Travel for the day", "Carry on")
    assert "Agitated" in adnd.row("Bess")
    assert adnd.campaign.now - began == 6 * HOUR


def test_the_top_line_says_what_comes_next_and_not_what_is_so(startled):
    startled.tap("+1 round", "+1 round").roll(4)
    assert "Dapple: panic ends in 4 turns" in startled.text
    assert "agitated now" not in startled.html


def test_a_handler_who_is_busy_is_the_reason_that_nobody_can_calm_it(startled):
    startled.tap("+1 round", "+1 round").roll(4).tap("Odo calms it, 55%").roll(3)
    assert "Odo has used this round." in startled.text
    assert "Only a handler" not in startled.html
