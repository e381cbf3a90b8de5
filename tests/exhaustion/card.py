"""Six levels of exhaustion on the screen."""

from collections.abc import Iterator

from htpy import Node

from tests.exhaustion.rules import WORST, Exhaustion, SetExhaustion
from wayworn.party.standing import Standing
from wayworn.rules.api.moment import Moment
from wayworn.ui.kit.card import Card, Explanation, Glance, Meter, Tag
from wayworn.ui.kit.controls import Form
from wayworn.ui.kit.forms import Fields
from wayworn.ui.kit.game_screen import GameScreen, OverruleForm, SheetForm
from wayworn.ui.kit.sheet_fields import fighter_fields
from wayworn.ui.runtime.app import App


class ExhaustionCard(Card):
    def glance(self, app: App, m: Moment, standing: Standing, glance: Glance) -> None:
        level = m.track(Exhaustion).level
        glance.gauge(Meter("exhaustion", WORST - level, WORST, "worn" if level else "good"))
        if level:
            glance.tags.append(Tag(f"Exhaustion {level}", "worn"))

    def facts(self, app: App, m: Moment, standing: Standing) -> Iterator[Explanation]:
        yield "X3", f"Level {m.track(Exhaustion).level} of {WORST}."


class ExhaustionForm(SheetForm):
    def fields(self, app: App, form: Form, kind: str) -> dict[str, Node]:
        return fighter_fields(form, kind)


class ExhaustionOverrule(OverruleForm):
    action = SetExhaustion

    def values(self, m: Moment) -> Fields:
        return {"level": m.track(Exhaustion).level}

    def fields(self, app: App, form: Form) -> Node:
        return form.number("level", "Exhaustion level", "half")


SCREEN = GameScreen(
    cards=(ExhaustionCard(),), sheet_forms=(ExhaustionForm(),), overrules=(ExhaustionOverrule(),)
)
