"""Looks at a screen on each kind of device, without playing up to it again."""

from collections import deque
from typing import NamedTuple

import pytest

from tests.browser.table import SETTLED
from tools import NODE_MODULES

FAULTS = """() => {
  const faults = [];
  const root = document.querySelector("dialog") ?? document.getElementById("app");
  const name = (element) => (element.ariaLabel ?? element.textContent).slice(0, 30);
  if (document.documentElement.scrollWidth > innerWidth) faults.push("the page scrolls sideways");
  const sized = "button, select, input:not([type=checkbox]), table";
  for (const element of root.querySelectorAll(sized)) {
    const box = element.getBoundingClientRect();
    if (!element.checkVisibility()) continue;
    if (box.left < 0 || box.right > innerWidth + 0.5) faults.push(`clipped: ${name(element)}`);
    if (Math.min(box.width, box.height) < 43.5) faults.push(`small: ${name(element)}`);
  }
  for (const button of document.querySelectorAll("#dock button, #top button")) {
    const box = button.getBoundingClientRect();
    if (box.top < 0 || box.bottom > innerHeight) faults.push(`out of reach: ${name(button)}`);
  }
  return faults;
}"""
BROKEN_WORDS = """() => {
  const root = document.querySelector("dialog") ?? document.getElementById("app");
  const [texts, range, found] = [document.createTreeWalker(root, 4), new Range(), []];
  for (let text; (text = texts.nextNode()); ) {
    if (text.parentElement.closest(".unseen, textarea, select")) continue;
    for (const { 0: word, index } of text.data.matchAll(/[A-Za-z]+/g)) {
      range.setStart(text, index);
      range.setEnd(text, index + word.length);
      if (new Set([...range.getClientRects()].map(({ top }) => top)).size > 1) found.push(word);
    }
  }
  for (const button of root.querySelectorAll("button")) {
    if (button.scrollWidth > button.clientWidth + 1) found.push(`spills: ${button.textContent}`);
  }
  return found;
}"""
AXE = """async () => {
  const found = await axe.run({ resultTypes: ["violations"], selectors: false, preload: false });
  return found.violations.map(({ id, nodes }) => `${id}: ${nodes[0].html.slice(0, 150)}`);
}"""
# The page hears of a new size at its next frame, and the map redraws in the one after.
LOOK = f"""async () => {{
  const since = await new Promise(requestAnimationFrame);
  do {{
    if ((await new Promise(requestAnimationFrame)) > since + 90_000) throw new Error("Not settled");
  }} while (!({SETTLED})());
  const scheme = matchMedia("(prefers-color-scheme: dark)").matches ? "dark" : "light";
  const textSize = parseFloat(getComputedStyle(document.documentElement).fontSize);
  const faults = [...({FAULTS})(), ...({BROKEN_WORDS})()];
  return [[innerWidth, innerHeight, scheme, textSize], faults];
}}"""


class Device(NamedTuple):
    width: int
    height: int
    scheme: str = "light"
    audited: bool = False
    text_size: int = 16


DEVICES = (
    Device(320, 568, audited=True),
    Device(844, 390),
    Device(1180, 820, "dark", audited=True),
    Device(390, 844, text_size=32),
)


def load_axe(page):
    page.evaluate((NODE_MODULES / "axe-core/axe.min.js").read_text("utf-8"))


def faults_along(table, steps):
    """Each step is taken on the device that looked last, which is another each time."""
    page, devices, faults, last = table.page, deque(DEVICES), {}, None
    devtools = page.context.new_cdp_session(page)
    load_axe(page)
    for step in steps:
        for device in devices:
            _change(devtools, last, device)
            last = device
            if found := _faults_on(page, device):
                faults[str(step), device] = found
        devices.rotate()
    return faults


def _change(devtools, old, new):
    """Only what differs, since the page is laid out afresh for each."""
    if old == new:
        return
    if not old or old.scheme != new.scheme:
        scheme = {"name": "prefers-color-scheme", "value": new.scheme}
        devtools.send("Emulation.setEmulatedMedia", {"features": [scheme]})
    if not old or old.text_size != new.text_size:
        devtools.send("Page.setFontSizes", {"fontSizes": {"standard": new.text_size}})
    size = {"width": new.width, "height": new.height, "deviceScaleFactor": 1, "mobile": False}
    devtools.send("Emulation.setDeviceMetricsOverride", size)


def _faults_on(page, device):
    looked_on, faults = page.evaluate(LOOK)
    text_size = pytest.approx(device.text_size, rel=0.1)
    assert looked_on == [device.width, device.height, device.scheme, text_size], looked_on
    if device.text_size > 16:
        assert looked_on[-1] == 34
        # The whole page scrolls then.
        faults = [one for one in faults if not one.startswith("out of reach")]
    return faults + (page.evaluate(AXE) if device.audited else [])
