"""The boxes of the member form that several rule sets ask for."""

from collections.abc import Callable
from typing import get_args

from htpy import Node

from wayworn.party.people import CharacterClass
from wayworn.ui.kit.controls import Form
from wayworn.ui.kit.widgets import worded


def vitals(form: Form) -> dict[str, Node]:
    return {"hp": form.number("max_hp", "Max hp"), "ac": form.signed("ac", "AC")}


def movement(form: Form, label: Callable[[int], str]) -> dict[str, Node]:
    """A list, since books write one rate as 120′, 40′ or 12″."""
    rates = sorted({*range(10, 70, 10), int(form.value("sheet.move"))}, reverse=True)
    return {"move": form.choice("sheet.move", "Move", {feet: label(feet) for feet in rates})}


def constitution(form: Form) -> dict[str, Node]:
    return {"constitution": form.number("sheet.scores.constitution", "CON")}


def class_field(form: Form) -> Node:
    return form.choice("sheet.character_class", "Class", worded(get_args(CharacterClass)))


def fighter_fields(form: Form, kind: str) -> dict[str, Node]:
    if kind == "monster":
        return {"hit_dice": form.text("sheet.hit_dice", "Hit dice", "narrow")} | vitals(form)
    return constitution(form) | vitals(form)
