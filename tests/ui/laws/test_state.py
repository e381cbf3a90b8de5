"""A reload changes nothing, and one thing happens at a time."""

from tests.ui.laws.changes import SHARING_CHANGES
from tests.ui.referee import Referee
from wayworn.engine import remainders
from wayworn.saves import MemoryStorage

pytestmark = SHARING_CHANGES
ENDINGS = ("arrive", "find", "journey-day")


def test_a_reload_changes_nothing(changes):
    for change in changes[::6]:
        again = Referee(MemoryStorage(change.storage), patient=False)
        again.app.screen.group, again.app.screen.opened = (
            change.screen.group,
            change.screen.opened,
        )
        again.send("resize")
        assert again.campaign == change.after, change.did
        # A notice is about one tap, and covers the news in the dock.
        for region in ("top", "main", *["dock"] * (not change.screen.notice)):
            assert again.regions[region] == change.painted.regions[region], change.did


def test_one_hex_or_leg_at_a_time(changes):
    for change in changes:
        taps = remainders.split(change.after.agenda)
        assert sum(any(step.kind in ENDINGS for step in tap) for tap in taps) <= 1, change.did


def test_no_two_buttons_stand_out(changes):
    for change in changes:
        buttons = (one for one in change.painted.page.all("button") if not one.within("dialog"))
        filled = [one.text for one in buttons if "primary" in (one["class"] or "")]
        assert len(filled) <= 1, (change.did, filled)
