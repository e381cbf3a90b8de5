"""Plays in a real browser by what is on the screen."""

from playwright.sync_api import expect

from tests.browser.hosting import wait_until_ready

PATIENCE_MS = 15_000
# A finger that moves on lowers the double-tap shield, as typing does. test_one_tap.py waits it out.
REACH_FOR = """(name) => {
  dispatchEvent(new Event("input"));
  const folded = document.querySelector(".house-rules:not([open])");
  const named = (one) => (one.ariaLabel ?? one.textContent).includes(name);
  const hidden = [...(folded?.querySelectorAll("button") ?? [])].some(named);
  return document.querySelector("dialog") ? "dialog" : hidden ? "folded" : "#app";
}"""
LONG_TAP = "document.querySelector('#dialog-long-tap') !== null"
SETTLED = """() => {
  dispatchEvent(new Event("input"));
  return !document.querySelector("[data-pending], dialog progress");
}"""


class Table:
    def __init__(self, page):
        self.page = page

    @property
    def live(self):
        """A dialog makes the rest of the page inert."""
        dialog = self.page.locator("dialog")
        return dialog if dialog.count() else self.page.locator("#app")

    def button(self, name):
        within = self.page.evaluate(REACH_FOR, name)
        if within == "folded":
            return self.unfold("House rules").button(name)
        live = self.page.locator(within)
        exact = live.get_by_role("button", name=name, exact=True)
        return (exact if exact.count() else live.get_by_role("button", name=name)).first

    def tap(self, *names):
        for name in names:
            self.button(name).click()
            if self.page.evaluate(LONG_TAP):
                self.page.locator("#dialog-long-tap").wait_for(state="detached")
        return self

    def with_the_animals(self, name):
        """A tap that is under any animal's row."""
        return self.open(self.page.locator(".member.animal .name").first.inner_text()).tap(name)

    def field(self, label):
        named = self.live.locator(f'label:has(> span:text-is("{label}")) > :not(span)')
        return (named if named.count() else self.live.get_by_label(label)).first

    def fill(self, values):
        for label, value in values.items():
            field = self.field(label)
            if isinstance(value, bool):
                field.set_checked(value)
            elif field.evaluate("field => field.tagName") == "SELECT":
                field.select_option(label=value)
            else:
                field.fill(str(value))
        return self

    def unfold(self, title):
        self.live.locator("summary", has_text=title).click()
        return self

    def unrouted(self):
        """A sample without its route."""
        self.tap("Route")
        while self.page.locator("dialog button[aria-label^=Remove]").count():
            self.tap("Remove")
        return self.tap("Close")

    def calmly(self, *also_off):
        """With none of the journey's luck, so that a test's results are known."""
        off = ("Rolled weather", "Getting lost", "Encounters", *also_off)
        self.tap("Menu", "Settings", "Journey rules")
        return self.fill(dict.fromkeys(off, False)).tap("Save")

    def roll_at_the_table(self):
        return self.tap("Menu", "Settings").fill({"Who rolls": "The table"}).tap("Save")

    def roll(self, *faces):
        boxes = self.live.get_by_role("textbox")
        expect(boxes).to_have_count(len(faces))
        for index, face in enumerate(faces):
            boxes.nth(index).fill(str(face))
        return self.tap("Done")

    def spend(self, count, unit, doing):
        span = {"How many": count, "Of what": unit, "Doing": doing}
        return self.tap("Time…").fill(span).tap("Pass the time")

    def add(self, kind, values):
        self.tap("Add")
        return (self.tap(kind) if kind else self).fill(values).tap("Add")

    def open(self, name):
        summary = self.row(name).locator(".summary")
        if summary.get_attribute("aria-expanded") == "false":
            summary.click()
        return self

    def row(self, name):
        return self.page.locator(".member", has=self.page.locator(f'.name:text-is("{name}")'))

    def settled(self):
        """Until every price and plan is worked out, which is slow on a busy machine."""
        self.page.wait_for_function(SETTLED, polling=20, timeout=90_000)
        return self

    def sees(self, *texts):
        for text in texts:
            expect(self.live).to_contain_text(text)
        return self

    def shows(self, name, *texts):
        for text in texts:
            expect(self.row(name)).to_contain_text(text)
        return self

    def at(self, time):
        expect(self.page.get_by_role("timer", name="Game time")).to_have_text(time)
        return self

    def reload(self):
        self.page.reload()
        wait_until_ready(self.page)
        return self

    def new_tab(self, url):
        page = self.page.context.new_page()
        page.goto(url)
        wait_until_ready(page)
        return type(self)(page)

    def download(self, name):
        with self.page.expect_download() as started:
            self.tap(name)
        return started.value.path()
