"""Plays from inside the page, since moving a pointer to a button costs more than its tap does."""

from pathlib import Path

from tests.browser.table import PATIENCE_MS, Table

TAKE_STEPS = Path(__file__).with_suffix(".js").read_text("utf-8")


class QuickTable(Table):
    def _take(self, *steps):
        stuck = self.page.evaluate(TAKE_STEPS, {"steps": steps, "patience": PATIENCE_MS})
        assert not stuck, f"Stuck at {stuck} in:\n{self.live.inner_text()}"
        return self

    def tap(self, *names):
        return self._take(*(["tap", name] for name in names))

    def fill(self, values):
        typed = {label: one if isinstance(one, bool) else str(one) for label, one in values.items()}
        return self._take(*(["fill", *pair] for pair in typed.items()))

    def unfold(self, title):
        return self._take(["unfold", title])

    def roll(self, *faces):
        return self._take(["roll", *map(str, faces)], ["tap", "Done"])

    def sees(self, *texts):
        return self._take(*(["sees", text] for text in texts))

    def shows(self, name, *texts):
        return self._take(*(["shows", name, text] for text in texts))
