"""The journey at a glance: where the party is, how the day stands, and what is in the packs."""

import htpy as h
from htpy import Node

from wayworn.core.clock import DAY, HOUR, counted, day_of, spoken, time_of
from wayworn.engine import Play, meals, watches
from wayworn.engine.pace import is_timed
from wayworn.party.supplies import Store
from wayworn.ui.journey import outlook
from wayworn.ui.journey.strip import strip
from wayworn.ui.kit.widgets import words
from wayworn.ui.runtime.app import App

FULL_STORE = 14  # days
LOW_STORE = 2


def picture(app: App) -> Node:
    group = app.group
    if group.activity == "fight" or not app.here:
        return None
    outdoors = group.scene.place != "dungeon"
    return h.section("#picture", aria_label="The way and the day")[
        h.div[
            outdoors and country(app),
            day_bar(app),
            h.div(".gauges")[outdoors and _march(app), store_gauges(app)],
        ]
    ]


def country(app: App) -> Node:
    if app.campaign.map.is_blank:
        return strip(app)
    from wayworn.ui.map import panel

    return panel.map_picture(app) if panel.shows_the_journey(app) else strip(app)


def day_bar(app: App) -> Node:
    """From one 06:00 to the next."""
    now, group = app.campaign.now, app.group
    dawn = now - now % DAY
    sunrise, sunset = app.play.settings.calendar.sun_on(day_of(now))

    def at(instant: int) -> str:
        return f"{100 * min(max(instant - dawn, 0), DAY) / DAY:.1f}%"

    camp = group.camp or watches.pitched(app.play.settings.calendar, now, None)
    starts = watches.watch_starts(camp, len(group.rota))
    said = f"Daylight from {time_of(sunrise)} to {time_of(sunset)}"
    return h.div(".day-bar", role="img", aria_label=said)[
        h.i(".light", style=f"--at:{at(sunrise)};--to:{at(sunset)}")[
            h.span[time_of(sunrise)], h.span[time_of(sunset)]
        ],
        [
            h.i(".watch", style=f"--at:{at(start)}")[number]
            for number, start in enumerate(starts, 1)
            if dawn <= start < dawn + DAY
        ],
        h.b(style=f"--at:{at(now)}"),
    ]


def _gauge(name: str, said: str, share: float, tone: str = "") -> Node:
    return h.p(class_=["gauge", tone])[
        h.span[name],
        " ",
        h.strong[said],
        h.i(aria_hidden="true", style=f"--to:{min(100, round(100 * share))}%"),
    ]


def _march(app: App) -> Node:
    """So far today, against what is safe on a steady day."""
    travel = app.group.travel
    if not is_timed(app.play, app.group) or travel.by_air or travel.leg_aboard:
        return None
    done = outlook.why_not_today(app)
    plan = None if done or travel.push else outlook.today(app)
    hours = f"{travel.marched / HOUR:.1f}".removesuffix(".0")
    # A day that ends at the route's end says nothing of how long it could have been.
    if not plan or not plan.marched or plan.legs == len(travel.route) > 0:
        said = spoken(travel.marched, turns=False) if travel.marched else "0 hours"
        share = (
            1 if done and travel.marched else travel.marched / (app.play.way.hours(app.play) * HOUR)
        )
        return _gauge("Marched", said, share, "worn" * travel.overlong)
    limit = f"{plan.marched / HOUR:.1f}".removesuffix(".0")
    return _gauge("Marched", f"{hours} of {limit} h", travel.marched / plan.marched)


def _food_once_they_leave(app: App) -> int | None:
    draft = Play(app.as_shown)
    for group in app.campaign.groups:
        draft.set_scene(group.id, group.scene.but(place="wilderness"))
    return meals.days_of(draft, "food")


def _lasting(app: App) -> dict[Store, int]:
    """A town feeds them, but what is packed for the road is still worth knowing."""
    lasting = app.derived.days_in_store
    if "food" in lasting or app.group.scene.place != "town":
        return lasting
    days = app.derived.once(_food_once_they_leave, lambda: _food_once_they_leave(app))
    return lasting if days is None else {"food": days, **lasting}


def store_gauges(app: App) -> Node:
    """A store that nobody draws on here is to be had from the land."""
    if not app.campaign.stores.counted:
        return None
    lasting = _lasting(app)
    gauges = [
        _gauge(words(store), counted(days, "day"), days / FULL_STORE, "bad" * (days <= LOW_STORE))
        for store, days in lasting.items()
    ]
    if "water" not in lasting:
        gauges.insert("food" in lasting, _gauge("Water", "at hand", 1))
    return gauges
