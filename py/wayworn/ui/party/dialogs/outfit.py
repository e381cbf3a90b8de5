"""The shopping list (L4)."""

from contextlib import suppress

import htpy as h
from htpy import Node

from wayworn import registry
from wayworn.campaign import Campaign
from wayworn.commands import AddMembers, SetStores
from wayworn.core.rulings import Refusal
from wayworn.core.work import Work
from wayworn.engine import Play, apply, stowage
from wayworn.forecast.outfit import Outfit, for_days, for_route
from wayworn.journal import listed, when
from wayworn.party.member import MOST_MEMBERS
from wayworn.ui.journey.pace_words import pace_words, speed_of
from wayworn.ui.kit.controls import Form, finish
from wayworn.ui.kit.forms import Fields, Wrong, whole_number
from wayworn.ui.kit.widgets import explained, hint, tap
from wayworn.ui.party.dialogs.stores import as_typed
from wayworn.ui.runtime import jobs
from wayworn.ui.runtime.app import App
from wayworn.ui.runtime.handlers import Content, dialog, handler
from wayworn.ui.runtime.screen import Dialog


def _stores_form(app: App) -> Dialog | None:
    return next((one for one in app.screen.dialogs if one.name == "stores"), None)


def _with_what_is_typed(app: App) -> Campaign:
    campaign = app.as_shown
    with suppress(Wrong):  # as it may have become, after an undo
        if form := _stores_form(app):
            typed = SetStores(stores=as_typed(app, form.draft))
            return apply(campaign.but(halt=None, agenda=()), typed)[0]
    return campaign


@dialog("outfit")
def outfit(app: App, dialog: Dialog) -> Content:
    group, has_route = app.group.id, bool(app.group.travel.route)
    form = Form(dialog, {"days": None if has_route else 7})
    typed = str(form.value("days") or "").strip()
    try:
        days = whole_number({"days": typed}, "days", 1, 365) if typed or not has_route else 0
    except Wrong as wrong:
        dialog.errors |= wrong.errors
        jobs.drop(dialog)
    else:
        dialog.errors.clear()

        def job() -> Work[Outfit]:
            campaign = _with_what_is_typed(app)
            return (
                for_days(campaign, group, days) if days else (yield from for_route(campaign, group))
            )

        jobs.keep_fresh(app, dialog, days, job)
    box = form.number(
        "days",
        "For how many days",
        "half",
        data_previews=True,
        placeholder="The route" if has_route else None,
    )
    found = dialog.holding(Outfit)
    return Content(
        "What must we buy?",
        [form("redraw", box), jobs.progress(dialog), found and _list(app, found)],
    )


def _list(app: App, found: Outfit) -> Node:
    play, group = Play(found.stocked), app.group.id
    wanted = listed([f"{rations:,} {store}" for store, rations in found.to_buy.items()])
    coins = sum(rations * stowage.weights(play)[store] for store, rations in found.to_buy.items())
    also = f"' weight, or {coins / 10:,.10g} lb" * (not play.loads.in_pounds)
    verdict = f"Buy {wanted}: {play.loads.in_words(coins)}{also}."
    lines, trip = [], found.trip
    if play.uses_loads:
        lines.append(("L2", pace_words(play, group, "The pace will be ")))
        weight = play.loads.in_words
        laden = (one for one in play.members.values() if one.stowed)
        bearers = [f"{one.name} ({weight(one.stowed)})" for one in laden]
        lines += [("L2", f"All the stores, by who carries them: {listed(bearers)}.")] * bool(
            bearers
        )
        lines.append(("L3", _another_mule(play, group)))
    if trip:
        lines.append(
            (
                "J3",
                f"They will not arrive. {trip.problem}"
                if trip.arrives is None
                else f"They will arrive on {when(trip.arrives)}.",
            )
        )
    if found.short_of:
        lines.append(
            (
                "L4",
                f"They still run short of {listed([*found.short_of])} at this pace.",
            )
        )
    return [
        h.p(".verdict", role="status")[verdict if wanted else "They have enough."],
        explained(lines),
        hint("It supposes fair weather, and that nothing is found, lost or met."),
        finish(tap("Stock up", "stock-up", "primary")) if wanted else None,
    ]


def _another_mule(play: Play, group: int) -> str:
    if len(play.members) >= MOST_MEMBERS:
        return "There is no room for another mule."
    mule = registry.bestiary(play.rules).typical("Mule").but(group=group)
    helped = Play(apply(play.frozen().but(halt=None, agenda=()), AddMembers(members=(mule,)))[0])
    one = "Another" if any(m.member.sheet.kind == "animal" for m in play.moments(group)) else "A"
    if speed_of(helped, group) > speed_of(play, group):
        return f"{one} mule would help: {pace_words(helped, group)}"
    if helped.campaign.unstowed < play.campaign.unstowed:
        return f"{one} mule would help, but would not be enough."
    return f"{one} mule would not make them faster."


@handler("stock-up")
def stock_up(app: App, fields: Fields) -> None:
    dialog = app.dialog
    found = dialog and dialog.holding(Outfit)
    if not (dialog and found and jobs.is_fresh(app, dialog)):
        raise Refusal("L4", "The list has changed. Look at it again.")
    dialog.submitted = frozenset({"days"})
    if form := _stores_form(app):
        form.submitted = frozenset(form.draft)
    app.send(SetStores(stores=found.stocked.stores))
