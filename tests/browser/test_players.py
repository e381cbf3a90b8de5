"""The players' window, beside the referee's."""

from base64 import b64encode

import pytest
from playwright.sync_api import expect

from tests.browser.looks import AXE, load_axe
from tests.browser.mapped import touch
from tests.browser.visits import opened
from tests.marches import in_the_marches

pytestmark = pytest.mark.usefixtures("watched")
GONE = "The referee's window has gone."
COLOURS = """async base64 => {
  const image = await createImageBitmap(await (await fetch(`data:;base64,${base64}`)).blob());
  const pen = new OffscreenCanvas(image.width, image.height).getContext("2d");
  pen.drawImage(image, 0, 0);
  const counts = new Map();
  const { data } = pen.getImageData(0, 0, image.width, image.height);
  for (const pixel of new Uint32Array(data.buffer)) {
    counts.set(pixel, (counts.get(pixel) ?? 0) + 1);
  }
  return [...counts.values()].filter((count) => count > 6000).length;
}"""


def window_of(table):
    with table.page.context.expect_page() as new:
        table.tap("Menu", "Players' window")
    new.value.set_viewport_size({"width": 1280, "height": 720})
    expect(new.value.get_by_role("timer")).to_have_text("Day 1 06:00")
    return new.value


def test_it_opens_offline_follows_each_tap_and_holds_no_secret(page, server):
    table = opened(page, server, in_the_marches())
    window = window_of(table)
    expect(window.locator(".map")).to_contain_text("Oakhurst")
    assert "Gallows" not in window.content()
    touch(table, "0404").sees("Crows keep watch.")
    expect(window.get_by_role("timer")).to_have_text("Day 1 09:00")
    expect(window.locator(".map")).to_contain_text("Gallows Oak")
    assert not any(secret in window.content() for secret in ("Crows", "Chapel", "Greyford"))
    expect(window.get_by_role("button")).to_have_text(["Save the map as a picture"])
    loaded = window.evaluate("performance.getEntriesByType('resource').map(one => one.name)")
    assert not [name for name in loaded if "pyodide" in name]

    load_axe(window)
    for width, height, scheme in (1280, 720, "dark"), (320, 568, "light"):
        window.set_viewport_size({"width": width, "height": height})
        window.emulate_media(color_scheme=scheme)
        assert window.evaluate(AXE) == []
        assert window.evaluate("document.documentElement.scrollWidth <= innerWidth")


def test_it_says_when_the_referee_has_gone_and_takes_up_again(page, server, warm):
    table = opened(page, server, in_the_marches())
    window = window_of(table)
    table.tap("Menu", "Campaigns")
    expect(window.get_by_text(GONE)).to_be_visible()
    table.tap("Brenna's company")
    expect(window.get_by_text(GONE)).to_be_hidden()
    page.close()
    expect(window.get_by_text(GONE)).to_be_visible()
    opened(warm.new_page(), server).tap("+1 hour")
    expect(window.get_by_role("timer")).to_have_text("Day 1 07:00")
    expect(window.get_by_text(GONE)).to_be_hidden()


def test_either_window_saves_their_map_as_a_picture(page, server):
    table = opened(page, server, in_the_marches())
    window = window_of(table)
    with window.expect_download() as theirs:
        window.get_by_role("button", name="Save the map").click()
    assert theirs.value.suggested_filename == "brenna-s-company-day-1.png"
    png = theirs.value.path().read_bytes()
    assert png == table.tap("Menu").download("Their map, as a picture").read_bytes()
    # The paper, the plains and the sea.
    assert page.evaluate(COLOURS, b64encode(png).decode()) == 3
