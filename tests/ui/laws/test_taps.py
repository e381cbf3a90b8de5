"""Nothing typed vanishes, and a tap does something or says why not."""

import pytest

from tests.ui.laws.tour import tour
from tests.ui.restless import EVENING, SAMPLE_MIXES, evenings, play_at_random, running, seated

pytestmark = pytest.mark.slow


def text_boxes(referee):
    boxes = [one for one in referee.live.all("input", "textarea") if not one["type"]]
    return [one for one in boxes if one["name"] and one.within("dialog")]


def test_nothing_typed_vanishes():
    kept = 0
    for referee, chance in evenings("typed"):
        for n in range(EVENING):
            boxes = text_boxes(referee)
            if not boxes or not referee.app.in_play:
                next(play_at_random(referee, chance, 1))
                continue
            box, text, dialog = chance.choice(boxes), f"typed{n}", referee.app.dialog
            if box["enterkeyhint"] == "search" and dialog.name == "map":
                referee.send("close")
                continue  # What finds a hex has done its job once they set out.
            referee.enter(box, text)
            buttons = [one for one in referee.live.all("button") if one["data-do"] != "close"]
            button = chance.choice(buttons)
            if "disabled" in button.attributes or dialog.name == "halt":
                continue
            sends = button["type"] == "submit" or "data-fields" in button.attributes
            if sends and button.within("form") is box.within("form"):
                referee.press(button)
                continue
            referee.press(button).send("follow")
            if (button["data-do"] or "").startswith(("set-options", "cancel", "member-kind")):
                continue  # "Back to the defaults" cancels; a kind's own boxes wait on its tab
            while referee.app.dialog not in (dialog, None):
                referee.send("close")
            values = [one.value for one in referee.live.all("input", "textarea")]
            assert text in values, (dialog.name, box["name"], button["data-do"])
            kept += 1
    assert kept > 10


def test_nor_through_any_button_of_a_samples_forms():
    referee, kept = running(seated(*SAMPLE_MIXES[0]).campaign, patient=False), 0
    for path in tour(referee, skipping=("journal",)):
        dialogs, ways = [*referee.app.screen.dialogs], referee.live.all("button")
        ways = [one["data-do"] for one in ways if (one["data-do"] or "").startswith("show?")]
        for does in ways if dialogs and text_boxes(referee) else ():
            box = text_boxes(referee)[0]
            referee.enter(box, f"typed{kept}")
            referee.send(does).send("close")
            assert f"typed{kept}" in [one.value for one in text_boxes(referee)], (path, does)
            kept += 1
    assert kept > 10


def test_a_tap_does_something_or_says_why_not():
    for referee, chance in evenings("something"):
        does = None
        for _ in range(EVENING):
            if not referee.app.in_play:
                break
            buttons = [b for b in referee.live.all("button") if "disabled" not in b.attributes]
            # The same tap again is the likeliest to do nothing.
            again = [b for b in buttons if does and b["data-do"] == does and chance.random() < 0.7]
            button = chance.choice(again or buttons)
            before = referee.html, referee.campaign
            handed = referee.device.handed
            does = button["data-do"] or button.within("form")["data-do"]
            referee.press(button)
            acts_outside = referee.device.handed > handed
            shows_it = button["aria-pressed"] == "true" or does in ("odds", "redraw")
            if referee.app.in_play and not (
                acts_outside or shows_it or 'class="wrong"' in referee.html
            ):
                changed = (referee.html, referee.campaign) != before
                assert changed or referee.app.screen.notice, does
