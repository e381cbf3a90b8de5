"""What the players' window shows. It reads the campaign only as it is with secrets hidden."""

from time import monotonic

import htpy as h
from htpy import Node

from wayworn.core.clock import counted, day_of, time_of
from wayworn.engine.meals import STORES
from wayworn.party.group import Group
from wayworn.ui.journey.picture import country, day_bar, store_gauges
from wayworn.ui.journey.top import day_words
from wayworn.ui.kit.card import Glance
from wayworn.ui.kit.widgets import words
from wayworn.ui.party import rows
from wayworn.ui.runtime.app import App
from wayworn.ui.runtime.jobs import PRICE_SLICE_SECONDS
from wayworn.ui.runtime.screen import Screen


class Audience(App):
    """The same campaign with its secrets hidden, and nothing to tap."""

    takes_taps = False

    def __init__(self, app: App) -> None:
        super().__init__(app.repository, app.device)
        self._save, self.hides_secrets = app.save, True
        self.screen = Screen(group=app.screen.group, charts=app.screen.charts)

    @property
    def unplayed(self) -> bool:
        return False


def audience(app: App) -> App:
    return app.derived.once((Audience, app.group.id), lambda: Audience(app))


def view(app: App) -> str:
    """Each call also works a little on whatever it marks as pending."""
    app = audience(app)
    app.derived.work(monotonic() + PRICE_SLICE_SECONDS)
    now, scene = app.campaign.now, app.group.scene
    glances = rows.glances(app)
    return str(
        h.fragment[
            h.div(".when")[
                h.h1(".unseen")[app.campaign.name],
                h.div(".clock", role="timer", aria_label="Game time")[
                    h.span[f"Day {day_of(now)}"], " ", h.strong[time_of(now)]
                ],
                h.h2[scene.name or words(scene.place)],
                h.p[" · ".join(day_words(app))],
            ],
            h.section(".country", aria_label="The way and the day")[country(app), day_bar(app)],
            h.section(".company", aria_label="The party and its stores", tabindex=0)[
                [_group(app, group, glances) for group in app.campaign.groups], _stores(app)
            ],
        ]
    )


def picture(app: App) -> str:
    """The frame of their map, whatever the window is showing, and its title."""
    from wayworn.ui.map.panel import bare_map

    title = f"{app.campaign.name}, day {day_of(app.campaign.now)}"
    return str(h.div(title=title)[bare_map(audience(app))])


def _group(app: App, group: Group, glances: dict[int, Glance]) -> Node:
    members = (app.play.members[who] for who in glances)
    ours = [one for one in members if one.group == group.id and one.sheet.kind != "monster"]
    return bool(ours) and [
        h.h3[group.name],
        h.ul[[_member(one.name, one.sheet.kind, glances[one.id]) for one in ours]],
    ]


def _member(name: str, kind: str, glance: Glance) -> Node:
    now, most, unit = glance.points
    return h.li(class_=kind)[
        h.span(".name")[name],
        " ",
        h.span(".tags")[[h.span(class_=f"tag {tag.tone}")[tag.text] for tag in glance.tags]],
        " ",
        h.span(".health")[h.b[str(now).replace("-", "−")], f"/{most} {unit}"],
    ]


def _stores(app: App) -> Node:
    held = app.campaign.stores
    rations = {store: held.holds(store) for store in STORES if held.counted}
    said = [
        f"{n:,g} {'ration' if n == 1 else 'rations'} of {store}"
        for store, n in rations.items()
        if n
    ]
    said += (
        [f"{held.torches:,} {'torch' if held.torches == 1 else 'torches'}"] if held.torches else []
    )
    said += [f"{counted(held.oil, 'flask')} of oil"] if held.oil else []
    said += [f"{app.play.loads.in_words(held.treasure)} of treasure"] * bool(held.treasure)
    return bool(said or rations) and [
        h.h3["Stores"],
        h.div(".gauges")[store_gauges(app)],
        h.p[" · ".join(one.replace(" ", "\N{NO-BREAK SPACE}") for one in said)],
    ]
