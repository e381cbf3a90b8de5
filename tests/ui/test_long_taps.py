"""A tap of many days is played in slices, and counts whole or not at all."""

import pytest

from tests.ui.referee import Referee
from wayworn.core.clock import DAY, MINUTE, spoken

A_WEEK = {"How many": 7, "Of what": "days", "Doing": "Rest"}


@pytest.fixture
def sliced(monkeypatch):
    monkeypatch.setattr("wayworn.ui.runtime.taps.SLICE_SECONDS", -1)


@pytest.fixture
def midway(adnd, sliced, monkeypatch):
    """The first slice of a week's rest is done, and the browser has yet to ask for the next."""
    adnd.tap("Time…").fill(A_WEEK)
    with monkeypatch.context() as patch:
        patch.setattr(adnd.device, "later", lambda action: None)
        return adnd.tap("Pass the time")


def test_slices_change_nothing(adnd, monkeypatch):
    monkeypatch.setattr("wayworn.ui.runtime.taps.SLICE_SECONDS", 60)
    began = adnd.campaign
    whole = adnd.spend(*A_WEEK.values()).campaign, adnd.html, [*adnd.app.save.journal.lines()]
    assert adnd.tap("Undo").campaign == began
    monkeypatch.setattr("wayworn.ui.runtime.taps.SLICE_SECONDS", -1)
    adnd.spend(*A_WEEK.values())
    assert (adnd.campaign, adnd.html, [*adnd.app.save.journal.lines()]) == whole
    assert adnd.tap("Undo").campaign == began


def test_nothing_counts_until_the_last_slice(midway):
    assert "The days pass" in midway.text
    assert midway.campaign.now == Referee(midway.storage).campaign.now == 0
    midway.send("long-tap")
    assert midway.campaign.now == Referee(midway.storage).campaign.now == 7 * DAY
    assert midway.app.dialog is None


def test_cancel_goes_back_to_the_form_as_it_was_typed(midway):
    midway.tap("Cancel").send("long-tap")
    assert midway.campaign.now == 0
    assert "No time has passed" in midway.text
    assert midway.find("How many", "input").value == "7"


def test_it_is_refused_aloud_if_another_tab_moves_first(midway):
    other = Referee(midway.storage).tap("+1 hour")
    midway.send("follow").send("long-tap")
    assert "that tap was not applied" in midway.text
    assert midway.campaign == other.campaign == Referee(midway.storage).campaign


def test_a_camp_is_never_sliced(adnd, sliced, monkeypatch):
    monkeypatch.setattr(adnd.device, "later", lambda action: None)
    assert adnd.tap("Camp", "Camp").campaign.now == 2 * DAY


def test_a_tap_that_is_too_long_says_so_and_carries_on(adnd, monkeypatch):
    monkeypatch.setattr("wayworn.engine.agenda.MOST_MEMBER_STEPS", 100)
    assert "as much as one tap can play" in adnd.spend(*A_WEEK.values()).text
    monkeypatch.undo()
    assert "as much as one tap" not in adnd.tap("Carry on").text
    assert adnd.campaign.now == 7 * DAY
    assert "as much as one tap" not in adnd.tap("Menu", "Last time").live.text


def test_what_is_left_of_weeks_is_said_in_days():
    assert spoken(60 * DAY - 59 * MINUTE) == "59 days and 23h01"
