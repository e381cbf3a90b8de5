"""A character in a campaign that has no rules of its own for people."""

from collections.abc import Iterator

from htpy import Node

from wayworn.party.standing import Standing
from wayworn.rules.api.moment import Moment
from wayworn.ui.kit.card import Card, Figure
from wayworn.ui.kit.controls import Form
from wayworn.ui.kit.game_screen import GameScreen, SheetForm
from wayworn.ui.kit.sheet_fields import movement, vitals
from wayworn.ui.runtime.app import App


class PlainPersonCard(Card):
    def figures(self, app: App, m: Moment, standing: Standing) -> Iterator[Figure]:
        yield "Move", app.play.way.rate(standing.move)
        yield "AC", str(standing.ac)


class PlainPersonForm(SheetForm):
    def fields(self, app: App, form: Form, kind: str) -> dict[str, Node]:
        return vitals(form) | movement(form, app.play.way.rate)


PLAIN_PERSON = GameScreen((PlainPersonCard(),), (PlainPersonForm(),))
