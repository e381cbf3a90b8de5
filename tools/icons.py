"""Redraws the PNG icons after a change to icon.svg: `python -m tools.icons`."""

from playwright.sync_api import sync_playwright

from tools import ROOT, chromium

ICONS = ROOT / "static/icons"

if __name__ == "__main__":
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(**chromium.launch_options())
        for size in (180, 192, 512):
            page = browser.new_page(viewport={"width": size, "height": size})
            page.goto((ICONS / "icon.svg").as_uri())
            page.screenshot(path=ICONS / f"icon-{size}.png")
