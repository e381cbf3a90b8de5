"""Plays from inside the page, since moving a pointer to a button costs more than its tap does."""

from playwright.sync_api import TimeoutError as NeverFound

from tests.browser.table import Table

# As for a finger, the button must be on show, enabled and uncovered. Until then it tries again.
PRESS = """(wanted) => {
  if (document.querySelector("#dialog-long-tap")) return false;
  dispatchEvent(new Event("input"));
  const live = document.querySelector("dialog") ?? document.getElementById("app");
  const name = (one) => (one.ariaLabel ?? (one.innerText || one.textContent)).replace(/\\s+/g, " ");
  const near = [...live.querySelectorAll("button")].filter((one) => name(one).includes(wanted));
  near[0]?.closest(".house-rules:not([open])")?.querySelector("summary").click();
  const shown = near.filter((one) => one.checkVisibility());
  const button = shown.find((one) => name(one).trim() === wanted) ?? shown[0];
  const reached = () => {
    const { x, y, width, height } = button.getBoundingClientRect();
    return button.contains(document.elementFromPoint(x + width / 2, y + height / 2));
  };
  if (!button || button.disabled) return false;
  if (!reached()) button.scrollIntoView({ block: "center" });
  if (!reached()) return false;
  button.focus({ preventScroll: true });
  button.click();
  return document.querySelector("#dialog-long-tap") ? "long" : "done";
}"""


class QuickTable(Table):
    def tap(self, *names):
        for name in names:
            if (outcome := self.page.evaluate(PRESS, name)) is False:
                outcome = self._tap_when_it_can_be(name)
            if outcome == "long":
                self.page.locator("#dialog-long-tap").wait_for(state="detached")
        return self

    def _tap_when_it_can_be(self, name):
        try:
            return self.page.wait_for_function(PRESS, arg=name).json_value()
        except NeverFound:
            raise AssertionError(f"No {name!r} to tap in:\n{self.live.inner_text()}") from None
