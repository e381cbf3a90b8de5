"""The "ten rounds" variant (V)."""

from collections.abc import Iterator

from htpy import Node

from wayworn.clock import MINUTE, TURN, counted
from wayworn.party.standing import Standing
from wayworn.rules.moment import Moment
from wayworn.rules.ten_rounds.strain import SetStrain, Strain, StrainTracker, limit
from wayworn.ui.cards.base import Card, Fact, Glance, Meter, Tag
from wayworn.ui.cards.die_hard import fighter_fields
from wayworn.ui.controls import Form
from wayworn.ui.desk import Desk
from wayworn.ui.forms import Fields
from wayworn.ui.panels.fight import fight_panel

TRACKER = StrainTracker()


class TenRoundsCard(Card):
    rules = ("ten-rounds",)
    sheets = ("character", "monster")
    overrule = SetStrain

    def glance(self, desk: Desk, m: Moment, standing: Standing, glance: Glance) -> None:
        track, most = m.track(Strain), limit(m)
        left = most - track.penalty - track.effort / TURN
        glance.gauge(Meter(left, most, "worn" if track.penalty else "good"))
        if track.penalty:
            glance.tags.append(Tag(f"−{track.penalty} to all rolls", "worn"))
        if track.out_for:
            glance.expects(desk, track.out_for, "wakes")
        elif m.strenuous:
            glance.expects(desk, TRACKER.due(track, m) or 0, f"−{track.penalty + 1}")
        elif m.resting and (owed := TRACKER.rest_owed(track, m)):
            glance.expects_after_rest(desk, m, owed, "rested")
        else:
            glance.numbers.append(f"passes out at −{most}")

    def facts(self, desk: Desk, m: Moment, standing: Standing) -> Iterator[Fact]:
        track = m.track(Strain)
        yield "V1", f"{counted(track.effort // MINUTE, 'round')} of 10 towards the next −1."
        if owed := TRACKER.rest_owed(track, m):
            yield "V2", f"Each unbroken turn of rest removes one: clear in {desk.span(owed)}."
        yield "V3", f"Passes out at −{limit(m)}."

    def panel(self, desk: Desk) -> Node:
        return fight_panel(desk)

    def sheet_fields(self, desk: Desk, form: Form, kind: str) -> dict[str, Node]:
        return fighter_fields(form, kind)

    def overrule_values(self, m: Moment) -> Fields:
        track = m.track(Strain)
        return {
            "penalty": track.penalty,
            "leftover_rounds": track.effort // MINUTE,
            "passed_out_turns": track.out_for // TURN,
        }

    def overrule_fields(self, desk: Desk, form: Form) -> Node:
        return [
            form.number("penalty", "Points of penalty", "half"),
            form.number("leftover_rounds", "Leftover rounds", "half"),
            form.number("passed_out_turns", "Turns passed out", "half"),
        ]
