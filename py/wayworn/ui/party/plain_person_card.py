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

USUAL_FEET = 40


def _pace(feet: float) -> str:
    """Every game has its own unit for a move, so it is a share of the usual one."""
    return "Usual" if feet == USUAL_FEET else f"{feet / USUAL_FEET:.0%} of usual"


class PlainPersonCard(Card):
    def figures(self, app: App, m: Moment, standing: Standing) -> Iterator[Figure]:
        yield "Move", _pace(standing.move)
        yield "AC", str(standing.ac)


class PlainPersonForm(SheetForm):
    def fields(self, app: App, form: Form, kind: str) -> dict[str, Node]:
        return vitals(form) | movement(form, _pace)


PLAIN_PERSON = GameScreen((PlainPersonCard(),), (PlainPersonForm(),))
