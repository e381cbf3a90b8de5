"""Finds every screen by the buttons that lead to it, so that a new dialog is visited too."""

from unittest.mock import patch

from wayworn.ui.runtime import page

LOOKS = ("show?", "toggle?", "group?", "turn-to?", "odds")
DEEPEST = 4


def _follow(referee, does, beneath):
    """Opening a dialog leaves the page beneath as it is, and that is most of a paint."""
    if not does.startswith("show?"):
        return referee.send(does).painted
    with patch.object(page, "beneath_the_dialog", lambda app: beneath):
        return referee.send(does).painted


def tour(referee, skipping=()):
    """Yields the taps that led to each screen, while it is on show."""
    seen, screen = set(), referee.app.screen
    skipped = tuple(f"show?dialog={name}&" for name in ("rule", "rules", *skipping))

    def is_new(way, path):
        """One that was met too deep to look beyond is visited again from nearer by."""
        return (way, True) not in seen and (way, len(path) + 1 < DEEPEST) not in seen

    def visit(path):
        ways = [one["data-do"] or "" for one in referee.live.all("button")]
        here, beneath = ([*screen.dialogs], screen.opened, screen.group), referee.regions
        yield path
        for does in ways if len(path) < DEEPEST else ():
            way = does.replace("&instead=1", "")
            if does.startswith(LOOKS) and is_new(way, path) and not f"{way}&".startswith(skipped):
                seen.add((way, len(path) + 1 < DEEPEST))
                screen.dialogs[:], screen.opened, screen.group = here
                _follow(referee, does, beneath)
                yield from visit((*path, does))

    yield from visit(())
    screen.dialogs.clear()
    referee.send("resize")
