"""A character's move, and the rests that they owe (O, P9)."""

from collections.abc import Iterator

from htpy import Node

from wayworn.party.standing import Standing
from wayworn.rules.api.moment import Moment
from wayworn.rules.ose.options import ON_NORMAL_GROUND
from wayworn.rules.ose.rests import WEEK, Delve, SetRests, Week
from wayworn.ui.kit.card import Card, Explanation, Figure, Glance, Tag
from wayworn.ui.kit.controls import Form
from wayworn.ui.kit.forms import Fields
from wayworn.ui.kit.game_screen import OverruleForm, SheetForm
from wayworn.ui.kit.sheet_fields import movement, vitals
from wayworn.ui.kit.widgets import hint
from wayworn.ui.party.dungeon_rest import glance_at_delving
from wayworn.ui.runtime.app import App


class OseCard(Card):
    def glance(self, app: App, m: Moment, standing: Standing, glance: Glance) -> None:
        if m.track(Week).unrested:
            glance.tags.append(Tag("Needs a day's rest", "worn"))
        glance_at_delving(m, m.track(Delve), glance)

    def figures(self, app: App, m: Moment, standing: Standing) -> Iterator[Figure]:
        yield "Move", app.play.way.rate(standing.move)
        yield "AC", str(standing.ac)

    def facts(self, app: App, m: Moment, standing: Standing) -> Iterator[Explanation]:
        week = m.track(Week)
        if week.forced:
            yield "O2", "Owes a day of rest for a forced march."
        if week.days:
            yield "O3", f"Has travelled {week.days} of the {WEEK} days between rests."
        if m.track(Delve).skipped:
            yield "P9", "Owes a turn of rest."


class OseForm(SheetForm):
    def fields(self, app: App, form: Form, kind: str) -> dict[str, Node]:
        return movement(form, app.play.way.rate) | vitals(form)


class OseOverrule(OverruleForm):
    action = SetRests

    def values(self, m: Moment) -> Fields:
        week = m.track(Week).model_dump(include={"days", "forced", "unrested"})
        return week | {"skipped": bool(m.track(Delve).skipped)}

    def fields(self, app: App, form: Form) -> Node:
        return [
            form.number("days", "Days of travel since a rest", "half"),
            form.tick("forced", "Owes a day for a forced march"),
            form.tick("unrested", "At −1 until a day is rested"),
            form.tick("skipped", "At −1 until a turn is rested"),
        ]


def option_boxes(app: App, form: Form) -> Node:
    return [
        hint(
            f"Miles a day for a move of 120′, which makes {ON_NORMAL_GROUND} on normal ground. "
            "Other moves are in proportion."
        ),
        form.number("rugged_miles", "On rugged ground", "half"),
        form.number("very_rugged_miles", "On very rugged ground", "half"),
        form.number("road_miles", "On a road", "half"),
        form.number("aloft_miles", "Aloft", "half"),
        form.number("forage_in_six", "Forage, in 6", "half"),
        form.number("hunt_in_six", "Hunt, in 6", "half"),
    ]
