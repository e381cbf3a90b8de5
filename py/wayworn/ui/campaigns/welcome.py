"""The first screen, and the list of campaigns."""

import htpy as h
from htpy import Node

from wayworn.campaign import Campaign
from wayworn.core.text import MOST_BYTES
from wayworn.games import games, sample
from wayworn.journal import when
from wayworn.rules.api.rule_set import Game
from wayworn.saves import Summary
from wayworn.settings import Settings
from wayworn.ui.campaigns.dialogs.backups import ago, backup_picker
from wayworn.ui.campaigns.dialogs.deleting import delete_button
from wayworn.ui.journey.news import notice
from wayworn.ui.kit.controls import file_picker
from wayworn.ui.kit.forms import Fields
from wayworn.ui.kit.widgets import do, hint, show, tap, taps
from wayworn.ui.runtime.app import App
from wayworn.ui.runtime.handlers import handler
from wayworn.ui.runtime.saving import keeping

INSTALL = (
    "On an iPhone or iPad, first tap Share and then Add to Home Screen. Safari forgets a site "
    "after a week away; the Home Screen app does not, but it starts empty."
)


def welcome(app: App) -> Node:
    entries = app.repository.summaries()
    return h.div(".welcome")[
        h.img(src="static/icons/icon.svg", alt="", width=56, height=56),
        h.h1["Wayworn"],
        h.p(".pitch")[
            "Run a journey in one tap a day: miles, fatigue, rations and the odds of pressing on."
        ],
        None if app.dialog else notice(app),
        keeping(app),
        h.div(".banner")[h.p[INSTALL]] if app.device.shouldInstall() else None,
        [h.h2["Your campaigns"], h.ul(".listing")[[_entry(app, each) for each in entries]]]
        if entries
        else None,
        tap(
            "Try a sample party",
            do("sample", game=next(key for key, game in games().items() if game.first_sample)),
            "" if entries else "primary",
        ),
        h.h2["Start a campaign"],
        h.ul(".listing")[_games(house_rules=False)],
        h.details(".house-rules")[
            h.summary["House rules, and your own mix"],
            h.ul(".listing")[
                _games(house_rules=True),
                h.li[
                    tap(
                        [h.strong["Your own mix"], h.small["Choose the rule sets"]],
                        show("mix"),
                        "item",
                    )
                ],
            ],
        ],
        taps(
            backup_picker(),
            file_picker("Open a setting", "open-setting", MOST_BYTES),
            tap("Open a link", show("paste-link")),
            tap("Restore points", show("restore")) if app.repository.restore_points() else None,
        ),
        hint(
            "Everything stays on this device, and works offline. Wayworn is unofficial. ",
            h.a(href="licences.txt")["Licences"],
        ),
    ]


def _games(*, house_rules: bool) -> Node:
    return [
        h.li[
            tap([h.strong[game.title], h.small[game.blurb]], do("start", game=key), "item"),
            tap("Sample", do("sample", game=key), aria_label=f"Sample for {game.title}"),
        ]
        for key, game in games().items()
        if game.house_rule == house_rules
    ]


def _entry(app: App, entry: Summary) -> Node:
    if entry.problem:
        what = h.div(".item")[h.strong[entry.name], h.small[entry.problem]]
        return h.li[what, tap("Download", do("download-raw", id=entry.id)), delete_button(entry)]
    played = f"{when(entry.now)} · played {ago(app.repository.clock() - entry.played)}"
    label = [h.strong[entry.name], h.small[played]]
    return h.li[tap(label, do("open", id=entry.id), "item"), delete_button(entry)]


def unused_name(app: App, name: str) -> str:
    taken = {entry.name for entry in app.repository.summaries()}
    names = (name, *(f"{name} {n}" for n in range(2, len(taken) + 2)))
    return next(each for each in names if each not in taken)


def usual_name(game: Game) -> str:
    return f"{game.title} campaign"


@handler("sample")
def try_sample(app: App, fields: Fields) -> None:
    game = games()[fields["game"]]
    campaign = sample(game)
    app.take_up(app.repository.create(campaign.but(name=unused_name(app, campaign.name))))
    app.tell(game.adventure().hook)


@handler("start")
def start(app: App, fields: Fields) -> None:
    game = games()[fields["game"]]
    name = unused_name(app, usual_name(game))
    settings = Settings(rules=game.rules).for_a_new_campaign()
    app.take_up(app.repository.create(Campaign(name=name, settings=settings)))
    app.tell("The campaign's name, book and house rules are under Menu, Settings.")
