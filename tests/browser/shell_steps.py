"""The little play that the shell's tests need."""

import shutil

from playwright.sync_api import expect

from tools.precache import stamp

DROP_CACHES = "async () => { for (const name of await caches.keys()) await caches.delete(name) }"


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def clock(page):
    return page.get_by_role("timer", name="Game time")


def play_a_turn(page):
    """From the first screen to 06:10."""
    button(page, "Try a sample party").click()
    button(page, "+1 turn").click()
    expect(clock(page)).to_contain_text("06:10")


def rebuilt(site, folder, edits, without=()):
    """Another build: a copy of `site`, with a function applied to the text of some files."""
    shutil.copytree(site, folder, ignore=shutil.ignore_patterns(*without))
    for name, edit in edits.items():
        (folder / name).write_text(edit((folder / name).read_text("utf-8")), "utf-8")
    stamp(folder)
    return folder
