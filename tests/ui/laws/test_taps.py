"""Nothing typed vanishes, and a tap does something or says why not."""

import pytest

from tests.ui.restless import EVENING, evenings, play_at_random

pytestmark = pytest.mark.slow


def test_nothing_typed_vanishes():
    kept = 0
    for referee, chance in evenings("typed"):
        for n in range(EVENING):
            boxes = [one for one in referee.live.all("input", "textarea") if not one["type"]]
            boxes = [one for one in boxes if one["name"] and one.within("dialog")]
            if not boxes or not referee.app.in_play:
                next(play_at_random(referee, chance, 1))
                continue
            box, text, dialog = chance.choice(boxes), f"typed{n}", referee.app.dialog
            referee.enter(box, text)
            buttons = [one for one in referee.live.all("button") if one["data-do"] != "close"]
            button = chance.choice(buttons)
            if "disabled" in button.attributes or dialog.name == "halt":
                continue
            sends = button["type"] == "submit" or "data-fields" in button.attributes
            if sends and button.within("form") is box.within("form"):
                referee.press(button)
                continue
            referee.press(button).send("work").send("follow")
            if (button["data-do"] or "").startswith(("set-options", "cancel", "member-kind")):
                continue  # "Back to the defaults" cancels; a kind's own boxes wait on its tab
            while referee.app.dialog not in (dialog, None):
                referee.send("close")
            values = [one.value for one in referee.live.all("input", "textarea")]
            assert text in values, (dialog.name, box["name"], button["data-do"])
            kept += 1
    assert kept > 10


def test_a_tap_does_something_or_says_why_not():
    for referee, chance in evenings("something"):
        for _ in range(EVENING):
            if not referee.app.in_play:
                break
            buttons = [b for b in referee.live.all("button") if "disabled" not in b.attributes]
            button = chance.choice(buttons)
            before = referee.html, referee.campaign, referee.app.screen.notice
            does = button["data-do"] or button.within("form")["data-do"]
            referee.press(button)
            acts_outside = does.startswith(("export", "print", "download", "copy"))
            shows_it = button["aria-pressed"] == "true" or does in ("odds", "redraw")
            if referee.app.in_play and not (
                acts_outside or shows_it or 'class="wrong"' in referee.html
            ):
                changed = (referee.html, referee.campaign) != before[:2]
                assert changed or referee.app.screen.notice, does
