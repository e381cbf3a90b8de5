"""Pressing on past the eighth hour, and taking a long rest (E2, E4)."""

import htpy as h
from htpy import Node

from wayworn.campaign import DiceOwed
from wayworn.commands import Pass
from wayworn.core.clock import HOUR, until_dawn
from wayworn.core.rulings import Refusal
from wayworn.core.work import Work
from wayworn.forecast.wording import percent
from wayworn.party.standing import RANKS
from wayworn.rules.api.steps import PitchCamp, Wait
from wayworn.rules.fifth_edition import long_rest
from wayworn.rules.fifth_edition.levels import Exhaustion
from wayworn.ui.kit.prices import in_full, price_of, priced
from wayworn.ui.kit.widgets import do, tap
from wayworn.ui.runtime.app import App
from wayworn.world.route import in_miles

MORE_HOURS = (1, 2)


def _miles(app: App, span: Pass) -> str:
    """By a rehearsal, since the land may change on the way."""
    campaign, before = app.play.campaign, app.group.travel.distance

    def work() -> Work[str]:
        from wayworn.forecast.rehearsal import Rehearsal, answers_for, uninterrupted

        try:
            rehearsal = Rehearsal(uninterrupted(campaign), answers_for(campaign))
            rehearsal.play.set_activity(span.group, span.activity or "march")
            for _ in rehearsal.run(Wait(seconds=span.count * HOUR)):
                yield 0
        except Refusal:
            return in_miles(0)
        return in_miles(rehearsal.play.group(span.group).travel.distance - before)

    found = app.derived.eventually(("more hours", span), work)
    return found[0] if found else "…"


def _press_on(app: App, hours: int) -> Node:
    activity = "fly" if app.group.travel.by_air else "march"
    span = Pass.model_validate(
        {"count": hours, "unit": "hour", "activity": activity, "group": app.group.id}
    )
    found, note, style, told = price_of(app, span), "…", "", None
    if found and (price := found[0]):
        deadly = price.harm.rank > RANKS["comatose"]
        note = f"{percent(price.anyone)} that someone {'dies' if deadly else price.harm.words}"
        style, told = "deadly" if deadly else "risky", in_full(price)
    elif found:
        note = "No risk to anyone"
    label = f"{hours} more {'hour' if hours == 1 else 'hours'}: {_miles(app, span)}"
    return tap(
        label,
        do("step", count=hours, unit="hour", activity=activity),
        style,
        aria_label=label,
        title=told,
        data_note=note,
        data_pending=not found,
    )


def _long_rest(app: App) -> Node:
    """For when the morning is too far off. It lasts until the last of them has had one."""
    tracks = ((m, m.track(Exhaustion)) for m in app.here if m.member.sheet.kind == "character")
    spans = [
        long_rest.until_finished(track)
        for m, track in tracks
        if long_rest.rests_needed(track, m) and long_rest.can_finish(track, m)
    ]
    if not spans:
        return None
    camp = PitchCamp(group=app.group.id, seconds=max(spans))
    return priced(app, "Long rest", do("camp", seconds=max(spans)), camp, note=app.span(max(spans)))


def panel(app: App) -> Node:
    group = app.group
    if group.activity == "fight" or isinstance(app.campaign.halt, DiceOwed):
        return None
    on_the_way = group.scene.place == "wilderness" and not group.travel.leg_aboard
    can_press_on = group.travel.overlong and on_the_way
    before_dawn = (hours for hours in MORE_HOURS if hours * HOUR < until_dawn(app.play.now))
    rows = ([_press_on(app, hours) for hours in before_dawn if can_press_on], _long_rest(app))
    return [h.div(".taps.halves")[row] for row in rows if row]
