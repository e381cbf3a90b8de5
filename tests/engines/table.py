"""Plays by what is on the screen, with WebDriver's real clicks and keys."""

from selenium.common import TimeoutException
from selenium.webdriver import Keys
from selenium.webdriver.support.wait import WebDriverWait

PATIENCE_SECONDS = 30
# A dialog makes the rest of the page inert.
LIVE = "(document.querySelector('dialog') ?? document.getElementById('app'))"
FIND = f"""
const [selector, name] = arguments;
const shown = [...{LIVE}.querySelectorAll(selector)].filter((one) => one.checkVisibility());
const nameOf = (one) => (one.ariaLabel ?? one.textContent).trim();
return shown.find((one) => nameOf(one) === name) ?? shown.find((one) => nameOf(one).includes(name));
"""
OPTION = f"return [...{LIVE}.querySelectorAll('option')].find((one) => one.text === arguments[0])"
RELOAD = "delete document.documentElement.dataset.ready; setTimeout(() => location.reload())"
WATCH = """
window.faults = [];
addEventListener("error", ({ message }) => faults.push(message));
addEventListener("unhandledrejection", ({ reason }) => faults.push(String(reason)));
"""


class Table:
    def __init__(self, driver):
        self.driver = driver
        self.run = driver.execute_script

    def until(self, script, *arguments):
        """The script's first true result. A failure shows what was on the screen."""
        wait = WebDriverWait(self.driver, PATIENCE_SECONDS, poll_frequency=0.05)
        try:
            return wait.until(lambda _: self.run(script, *arguments))
        except TimeoutException:
            screen = self.run("return document.body.innerText").replace("\n", " ")
            raise AssertionError(f"No {arguments or script} in:\n{screen}") from None

    def resize(self, width, height):
        """Sizes the page, whatever frame the window has."""
        self.driver.set_window_size(width, height)
        self.until("return innerWidth === arguments[0]", width)
        self.driver.set_window_size(width, 2 * height - self.run("return innerHeight"))
        self.until("return innerHeight === arguments[0]", height)
        return self

    def visit(self, url):
        """Leaves the page for a blank one, and so loads it afresh."""
        assert self.faults() == []
        self.driver.get("about:blank")
        self.driver.get(url)
        return self.started()

    def reload(self):
        """WebDriver's own refresh is a forced one in Firefox, which skips the service worker."""
        assert self.faults() == []
        self.run(RELOAD)
        return self.started()

    def started(self):
        self.until("return 'ready' in document.documentElement.dataset")
        self.run(WATCH)
        return self

    def cached(self):
        self.until("return document.documentElement.dataset.offline === 'ready'")
        return self

    def faults(self):
        """Errors that nothing caught, since Python started."""
        return self.run("return window.faults ?? []")

    def find(self, selector, name):
        return self.until(FIND, selector, name)

    def tap(self, *names):
        for name in names:
            self.find("button, summary", name).click()
        return self

    def field(self, label):
        return self.run("return arguments[0].parentNode.control", self.find("label > span", label))

    def fill(self, values):
        for label, value in values.items():
            field = self.field(label)
            field.click()
            field.send_keys(Keys.CONTROL, "a")
            field.send_keys(str(value))
        return self

    def choose(self, option):
        self.until(OPTION, option).click()
        return self

    def focused(self):
        return self.run("return document.activeElement")

    def value(self, label):
        return self.run("return arguments[0].value", self.field(label))

    def roll(self, *faces):
        """Types from where the dialog put the focus, with Tab between dice and Enter to end."""
        self.sees("Roll the dice")
        for face, key in zip(faces, [Keys.TAB] * (len(faces) - 1) + [Keys.ENTER], strict=True):
            self.focused().send_keys(str(face), key)
        return self

    def sees(self, *texts):
        for text in texts:
            self.until(f"return {LIVE}.textContent.includes(arguments[0])", text)
        return self

    def shows(self, name, *texts):
        row = self.run(
            "return arguments[0].closest('.member').textContent", self.find(".name", name)
        )
        for text in texts:
            assert text in row
        return self

    def at(self, time):
        assert self.run("return document.querySelector('[role=timer]').textContent") == time
        return self
