"""The "ten rounds" variant (V)."""

from collections.abc import Iterator

from htpy import Node

from wayworn.core.clock import MINUTE, TURN, counted
from wayworn.party.standing import Standing
from wayworn.rules.api.moment import Moment
from wayworn.rules.ten_rounds.strain import SetStrain, Strain, StrainTracker, limit
from wayworn.ui.kit.card import Card, Explanation, Glance, Meter, Tag
from wayworn.ui.kit.controls import Form
from wayworn.ui.kit.forms import Fields
from wayworn.ui.kit.game_screen import OverruleForm, SheetForm
from wayworn.ui.kit.sheet_fields import fighter_fields
from wayworn.ui.runtime.app import App

TRACKER = StrainTracker()


class TenRoundsCard(Card):
    sheets = ("character", "monster")

    def glance(self, app: App, m: Moment, standing: Standing, glance: Glance) -> None:
        track, most = m.track(Strain), limit(m)
        left = most - track.penalty - track.effort / TURN
        glance.gauge(
            Meter("strain", left, most, "worn" if track.penalty else "good", builds_up=True)
        )
        if track.penalty:
            glance.tags.append(Tag(f"−{track.penalty} to all rolls", "worn"))
        if track.out_for:
            glance.expects(app, track.out_for, "wakes")
        elif m.strenuous:
            worse = "passes out" if track.penalty + 1 >= most else f"−{track.penalty + 1}"
            glance.expects(app, TRACKER.due(track, m) or 0, worse)
        elif m.resting and (owed := TRACKER.rest_owed(track, m)):
            glance.expects_after_rest(app, m, owed)
        else:
            glance.numbers.append(f"passes out at −{most}")

    def facts(self, app: App, m: Moment, standing: Standing) -> Iterator[Explanation]:
        track = m.track(Strain)
        yield "V1", f"{counted(track.effort // MINUTE, 'round')} of 10 towards the next −1."
        if owed := TRACKER.rest_owed(track, m):
            yield "V2", f"Each unbroken turn of rest removes one: clear in {app.span(owed)}."
        yield "V3", f"Passes out at −{limit(m)}."


class TenRoundsForm(SheetForm):
    sheets = ("character", "monster")

    def fields(self, app: App, form: Form, kind: str) -> dict[str, Node]:
        return fighter_fields(form, kind)


class TenRoundsOverrule(OverruleForm):
    sheets = ("character", "monster")
    action = SetStrain

    def values(self, m: Moment) -> Fields:
        track = m.track(Strain)
        return {
            "penalty": track.penalty,
            "leftover_rounds": track.effort // MINUTE,
            "passed_out_turns": track.out_for // TURN,
        }

    def fields(self, app: App, form: Form) -> Node:
        return [
            form.number("penalty", "Points of penalty", "half"),
            form.number("leftover_rounds", "Leftover rounds", "half"),
            form.number("passed_out_turns", "Turns passed out", "half"),
        ]
