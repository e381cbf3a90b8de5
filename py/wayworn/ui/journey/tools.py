"""What stands above and below the party: urgent banners, panels, and the everyday tools."""

import htpy as h
from htpy import Node

from wayworn import registry
from wayworn.core.clock import counted
from wayworn.engine import sites
from wayworn.engine.encounters import details
from wayworn.engine.timers import seen_by
from wayworn.rules.common.map_events import M2_NOTES
from wayworn.ui.games import own_taps
from wayworn.ui.journey.outlook import next_tap
from wayworn.ui.journey.panel import journey_panel, pace_line
from wayworn.ui.kit.widgets import do, explained, show, tap, taps
from wayworn.ui.runtime.app import App
from wayworn.ui.runtime.saving import keeping
from wayworn.world.encounters import Encounter
from wayworn.world.entry_dice import as_foes


def banners(app: App) -> Node:
    # A stable wrapper lets the page be patched around it.
    return h.div("#banners")[
        keeping(app),
        [_encounter(app, each, n) for n, each in enumerate(app.campaign.encounters)],
        _arrival(app),
        own_taps(app, "banner"),
        _recap(app),
    ]


def _has_just_arrived(app: App) -> bool:
    """In a hex with notes."""
    mapped = app.group.travel.believed
    return bool(mapped) and any(one.event == M2_NOTES.id for one in app.latest_rulings)


def _arrival(app: App) -> Node:
    if not _has_just_arrived(app):
        return None
    from wayworn.ui.map.panel import notes_on_arrival

    return notes_on_arrival(app)


def _recap(app: App) -> Node:
    if not app.screen.recap:
        return None
    from wayworn.ui.journey.recap import banner

    return banner(app)


def _as_foes(app: App, met: Encounter) -> Node:
    if not (met.what and registry.covers(app.play.rules, "monster")):
        return None
    entry = f"{met.what}, {met.note}" if "HD" in met.note else met.what
    return tap("Add as foes", show("foes", who=as_foes(entry, met.totals), group=met.group))


def _encounter(app: App, met: Encounter, card: int) -> Node:
    more: Node
    if app.hides_secrets:
        said, more = "", tap("Show secrets", "secrets")
    else:
        fight = do("SetActivity", activity="fight", group=met.group)
        way = f" By way of {', then '.join(met.by_way_of)}." * bool(met.by_way_of)
        said = f" {met.note.rstrip('.')}." * bool(met.note) + f"{way} {details(met)}"
        fighting = app.play.group(met.group).activity == "fight"
        foes = (m for m in app.play.moments(met.group) if m.member.sheet.kind == "monster")
        joined = fighting and any(not app.play.is_felled(m) for m in foes)
        more = [not fighting and tap("Fight it", fight), not joined and _as_foes(app, met)]
    split = len(app.campaign.groups) > 1
    whose = f"{app.play.group(met.group).name}: " * split
    what = "an encounter." if split else "An encounter."
    if met.what and not app.hides_secrets:
        what = met.told + "." * (met.told[-1] not in '.!?…”"')
    return h.section(".panel.alert", aria_label="An encounter")[
        explained([("J6", [h.strong[whose + what], said])]),
        taps(more, tap("It is over", do("PutAwayEncounters", card=card))),
    ]


def tools(app: App) -> Node:
    panels = own_taps(app, "panel") if app.here else []
    mapped = app.group.travel.believed and not (app.wide or app.unplayed)
    return h.div("#taps")[
        _site(app),
        _dungeon(app),
        journey_panel(app),
        panels,
        h.nav("#tools.taps.even", aria_label="Tools")[
            tap("Add", show("member", kind="character"), data_key="a"),
            tap("Journal", show("journal"), data_key="j"),
            _stores(app),
            None if app.route_is_in_the_picture else tap("Route", show("route")),
            tap("Map", show("map")) if mapped else None,
        ],
    ]


def _site(app: App) -> Node:
    name = app.group.scene.name
    site = sites.named(app.campaign, name) if name and not _has_just_arrived(app) else None
    known = site and " · ".join(filter(None, (app.notes_on(site), *reversed(site.finds))))
    return tap(h.span[f"{name}: {known}"], show("site", name=name), "site") if known else None


def _stores(app: App) -> Node:
    """It names the store that will run out first."""
    lasting = app.derived.days_in_store
    if not lasting:
        return tap("Stores", show("stores"))
    store = min(lasting, key=lasting.__getitem__)
    label = f"Stores: {counted(lasting[store], 'day')}"
    return tap(label, show("stores"), data_note=f"of {store}", aria_label=f"{label} of {store}")


def _dungeon(app: App) -> Node:
    timers, underground = seen_by(app.play, app.group.id), app.group.scene.place == "dungeon"
    if not underground and not timers:
        return None
    finite = (timer for timer in timers if not timer.endless)
    running = [
        tap(f"{timer.name}: {app.span(timer.left) if timer.running else 'stopped'}", show("timers"))
        for timer in sorted(finite, key=lambda one: (not one.running, one.left))[:3]
    ]
    torches = app.campaign.stores.torches
    pace = underground and app.play.uses_loads and app.here and pace_line(app, app.group.id)
    left = None if torches is None else f"{torches} left"
    return h.section(".panel", aria_label="Lights and timers")[
        h.p(".hint")[pace] if pace else None,
        h.div(".taps.even")[
            running,
            underground
            and tap(
                "Light a torch",
                "Light",
                "primary" * (next_tap(app) == "light"),
                data_note=left,
                aria_label="Light a torch",
            ),
            tap("Timers", show("timers")),
        ],
    ]
