"""The first screen, and the list of campaigns."""

import htpy as h
from htpy import Node

from wayworn.campaign import new_campaign
from wayworn.journal import when
from wayworn.saves import Entry
from wayworn.ui.desk import Desk
from wayworn.ui.forms import Fields
from wayworn.ui.keeping import keeping
from wayworn.ui.news import notice
from wayworn.ui.routes import action
from wayworn.ui.samples import GAMES, sample
from wayworn.ui.sheets.backups import ago, backup_picker
from wayworn.ui.sheets.deleting import delete_button
from wayworn.ui.widgets import do, hint, show, tap, taps

INSTALL = (
    "On an iPhone or iPad, first tap Share and then Add to Home Screen. Safari forgets a site "
    "after a week away; the Home Screen app does not, but it starts empty."
)


def welcome(desk: Desk) -> Node:
    entries = desk.shelf.entries()
    return h.div(".welcome")[
        h.img(src="static/icons/icon.svg", alt="", width=56, height=56),
        h.h1["Wayworn"],
        h.p(".pitch")["Fatigue, travel, rations and mounts: one tap, every ruling explained."],
        None if desk.sheet else notice(desk),
        keeping(desk),
        h.div(".banner")[h.p[INSTALL]] if desk.device.shouldInstall() else None,
        [h.h2["Your campaigns"], h.ul(".listing")[[_entry(desk, each) for each in entries]]]
        if entries
        else None,
        tap("Try a sample party", do("sample", game="adnd"), "" if entries else "primary"),
        h.h2["Start a campaign"],
        h.ul(".listing")[
            [
                h.li[
                    tap([h.strong[game.title], h.small[game.blurb]], do("start", game=key), "item"),
                    tap("Sample", do("sample", game=key), aria_label=f"Sample for {game.title}"),
                ]
                for key, game in GAMES.items()
            ],
            h.li[
                tap(
                    [h.strong["Your own mix"], h.small["Choose the rule sets"]], show("mix"), "item"
                )
            ],
        ],
        taps(
            backup_picker(),
            tap("Open a link", show("paste-link")),
            tap("Restore points", show("restore")) if desk.shelf.restore_points() else None,
        ),
        hint(
            "Everything stays on this device, and works offline. Wayworn is unofficial. ",
            h.a(href="licences.txt")["Licences"],
        ),
    ]


def _entry(desk: Desk, entry: Entry) -> Node:
    if entry.problem:
        what = h.div(".item")[h.strong[entry.name], h.small[entry.problem]]
        return h.li[what, tap("Download", do("download-raw", id=entry.id)), delete_button(entry)]
    played = f"{when(entry.now)} · played {ago(desk.shelf.clock() - entry.played)}"
    label = [h.strong[entry.name], h.small[played]]
    return h.li[tap(label, do("open", id=entry.id), "item"), delete_button(entry)]


def unused_name(desk: Desk, name: str) -> str:
    taken = {entry.name for entry in desk.shelf.entries()}
    names = (name, *(f"{name} {n}" for n in range(2, len(taken) + 2)))
    return next(each for each in names if each not in taken)


@action("sample")
def try_sample(desk: Desk, fields: Fields) -> None:
    campaign = sample(GAMES[fields["game"]])
    desk.take_up(desk.shelf.create(campaign.but(name=unused_name(desk, campaign.name))))
    desk.tell("Pick what they are doing, then pass some time. Tap a row for the reasons.")


@action("start")
def start(desk: Desk, fields: Fields) -> None:
    game = GAMES[fields["game"]]
    name = unused_name(desk, f"{game.title} campaign")
    desk.take_up(desk.shelf.create(new_campaign(name, *game.rules)))
    desk.tell("The campaign's name, book and house rules are under Menu, Settings.")
