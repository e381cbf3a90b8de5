"""Last time: where the party is, what happened, who is hurt, and how long the stores will last."""

from itertools import islice

import htpy as h
from htpy import Node

from wayworn import journal
from wayworn.core.clock import DAY, counted
from wayworn.engine.map.reading import as_known
from wayworn.engine.meals import STORES
from wayworn.journal.chronicle import by_day
from wayworn.saves.reading import to_date
from wayworn.ui.journey.days import in_words
from wayworn.ui.kit.forms import Fields
from wayworn.ui.kit.widgets import tap, taps
from wayworn.ui.runtime.app import App
from wayworn.ui.runtime.handlers import handler

DAYS = 3
MOST_NAMED = 6


def _where(app: App) -> str:
    said, play = [], app.play
    for group in as_known(app.campaign).groups:
        scene, travel = group.scene, group.travel
        outdoors = "on the road" if scene.on_road else f"in the {scene.land}"
        place = {"town": "in town", "dungeon": "in a dungeon"}.get(scene.place, outdoors)
        goal = travel.route and (travel.route[-1].label or "the end of the route")
        bound = f", {play.way.length(travel.route)} from {goal}" if goal else ""
        who = f"{group.name}:" if group.id else f"{group.name} is"
        said.append(f"{who} {f'at {scene.name}' if scene.name else place}{bound}.")
    return f"{journal.when(play.now)}. {' '.join(said)}"


def _who_is_hurt(app: App) -> str:
    said = []
    for m in app.play.moments():
        status, standing = str(app.play.status(m)), m.standing
        hurt = f"{standing.hp}/{standing.max_hp} {standing.unit}" * (standing.hp < standing.max_hp)
        troubles = [*filter(None, (status * (status != "fresh"), hurt))]
        if troubles and m.member.sheet.kind != "monster":
            said.append(f"{app.play.name_of(m)} ({', '.join(troubles)})")
    return (
        f"Hurt or tired: {journal.listed(said, MOST_NAMED)}."
        if said
        else "Nobody is hurt or tired."
    )


def _stores(app: App) -> str:
    stores, lasts = app.campaign.stores, app.derived.days_in_store
    said = [f"{store} for {counted(days, 'day')}" for store, days in lasts.items()]
    idle = [store for store in STORES if stores.counted and store not in lasts]
    said += [f"{stores.holds(store):g} {store}" for store in idle if stores.holds(store)]
    said += [f"{stores.torches} {'torch' if stores.torches == 1 else 'torches'}"] * (
        stores.torches is not None
    )
    said += [f"{app.play.loads.in_words(stores.treasure)} of treasure"] * bool(stores.treasure)
    return f"They have {journal.listed(said)}." if said else ""


def lines(app: App) -> list[str]:
    """It never holds a secret, so that it can be read aloud."""

    def write() -> list[str]:
        days = islice(by_day(to_date(app.save, secrets=False)), DAYS + 1)
        worded = ((one, in_words(app, one)) for one in days)
        told = [each for one, each in worded if each != (f"{one.title}.", "")]
        # A day that has only just dawned has nothing to tell.
        just_dawned = told[1:] and not told[0][1] and not app.campaign.now % DAY
        told = told[1:] if just_dawned else told[:DAYS]
        past = [" ".join(filter(None, each)) for each in reversed(told)]
        return [*filter(None, (_where(app), *past, _who_is_hurt(app), _stores(app)))]

    return app.derived.once("recap", write)


def paragraphs(app: App) -> Node:
    return [h.p[line] for line in lines(app)]


def copy_button() -> Node:
    return tap("Copy for the chat", "copy-recap")


def banner(app: App) -> Node:
    return h.section(".banner.recap", aria_label="Last time", data_transient=True)[
        h.h2["Last time"], paragraphs(app), taps(copy_button(), tap("Got it", "close-recap"))
    ]


@handler("copy-recap")
def copy_recap(app: App, fields: Fields) -> None:
    copied = app.device.copyText("\n".join([app.campaign.name, *lines(app)]))
    app.tell(
        "The recap is copied, with no secrets in it."
        if copied
        else "This browser would not copy it. Select the text instead."
    )


@handler("close-recap")
def close_recap(app: App, fields: Fields) -> None:
    app.screen.recap = False
