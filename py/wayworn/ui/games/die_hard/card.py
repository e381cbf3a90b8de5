"""Die Hard Endurance (D)."""

from collections.abc import Iterator

from htpy import Node

from wayworn.party.standing import Standing
from wayworn.rules.api.moment import Moment
from wayworn.rules.die_hard import endurance as rules
from wayworn.rules.die_hard.endurance import Endurance
from wayworn.ui.kit.card import Card, Due, Explanation, Figure, Glance, Meter
from wayworn.ui.kit.widgets import show, tap
from wayworn.ui.runtime.app import App


class DieHardCard(Card):
    sheets = ("character", "monster")
    points_dialog = "blows"

    def glance(self, app: App, m: Moment, standing: Standing, glance: Glance) -> None:
        track, full = m.track(Endurance), rules.full(m)
        now = rules.endurance(track, m)
        tone = "good" if now > 0 else "bad" if now <= -full else "worn"
        glance.gauge(Meter("Endurance", now + full, 2 * full, tone, line=full))
        glance.tells(f"Endurance {now}/{rules.ceiling(track, m)}".replace("-", "−"))
        if now < 0 and f"AC {standing.ac}" not in glance.numbers:
            glance.numbers.append(f"AC {standing.ac}")
        if track.out_for:
            glance.expects(app, track.out_for, "wakes")
        elif m.activity == "fight" and now > -full:
            seconds = (now if now > 0 else now + full) * m.round_seconds - track.fought
            glance.dues.append(Due(seconds, "exhausted" if now > 0 else "down"))
        elif m.resting and track.winded:
            glance.expects_after_rest(app, m, rules.BREATHER - track.rested, "breather")

    def figures(self, app: App, m: Moment, standing: Standing) -> Iterator[Figure]:
        track = m.track(Endurance)
        yield "End.", str(rules.endurance(track, m))
        yield "Ceiling", str(rules.ceiling(track, m))
        yield "Full", str(rules.full(m))
        yield "AC", str(standing.ac)
        if standing.scores:
            yield "CON", str(standing.scores.constitution)

    def facts(self, app: App, m: Moment, standing: Standing) -> Iterator[Explanation]:
        track, full = m.track(Endurance), rules.full(m)
        if rules.endurance(track, m) <= 0:
            yield "D4", "Last in initiative, Weapon Mastery at Basic, and an INT check to cast."
        if not rules.is_down(track, m):
            yield "D5", f"A round of fighting costs 1. Goes down at −{full}."
        if track.winded:
            rest, back = app.span(rules.BREATHER - track.rested), rules.ceiling(track, m) - 1
            yield "D3", f"After {rest} of unbroken rest, Endurance and ceiling are {max(back, 0)}."
        elif track.lost > track.worn:
            yield (
                "D6",
                f"Sleep restores it to the ceiling in {app.span(rules.SLEEP - track.rested)}.",
            )
        if track.worn:
            yield "D3", f"A full rest takes another {app.span(rules.FULL_REST - track.rested)}."
        if track.marched_today:
            yield "D6", "Today's forced march lowers the ceiling by 1 at dawn."
        if track.con_lost:
            yield "D7", f"Driven on for {track.con_lost} CON: {rules.con_left(track, m)} left."

    def buttons(self, app: App, m: Moment) -> Node:
        return tap("Critical hit", show("critical", who=m.who))
