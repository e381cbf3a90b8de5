"""Undo and redo."""

from wayworn.campaign import Campaign, DiceOwed
from wayworn.core.clock import DAY
from wayworn.core.rulings import Ruling
from wayworn.dice import Thrown
from wayworn.journal import digest, public, when
from wayworn.ui.kit.forms import Fields
from wayworn.ui.runtime.app import App
from wayworn.ui.runtime.handlers import handler


@handler("undo")
def undo(app: App, fields: Fields) -> None:
    if not app.save.can_undo:
        app.tell("There is nothing to undo.")
        return
    undone, rulings = app.campaign, app.save.undo()
    _announce(app, "Undone", rulings, undone.now)
    if isinstance(halt := app.campaign.halt, DiceOwed):
        app.screen.halt.draft = _as_entered(halt, undone, rulings)


@handler("redo")
def redo(app: App, fields: Fields) -> None:
    if app.save.can_redo:
        was = app.campaign.now
        _announce(app, "Redone", app.save.redo(), was)
    else:
        app.tell("There is nothing to redo.")


def _announce(app: App, verb: str, rulings: list[Ruling], was: int) -> None:
    app.screen.close_dialogs()
    app.screen.ask_afresh()
    # A secret roll often comes first, and is not what the tap was for.
    told = [*public(rulings[:20])] or app.shown(rulings[:20])
    lines = digest(told, turns=app.turns)
    now = app.campaign.now
    if abs(now - was) > DAY:
        app.tell(f"{verb}: from {when(min(now, was))} to {when(max(now, was))}.")
    else:
        app.tell(f"{verb}: {lines[0][1]}" if lines else f"{verb}.")


def _as_entered(halt: DiceOwed, undone: Campaign, rulings: list[Ruling]) -> Fields:
    """The dice form as the table had filled it in, from the tap that has been taken back."""
    thrown = [
        Thrown(ruling.member, roll.name, roll.faces, roll.by_table)
        for ruling in rulings
        for roll in ruling.rolls
    ]
    thrown += undone.halt.given if isinstance(undone.halt, DiceOwed) else ()

    def take(who: int | None, name: str) -> Thrown | None:
        # A roll for the party is written up under whichever member it befell.
        named = [one for one in thrown if one.name == name]
        found = next((one for one in named if one.who == who), next(iter(named), None))
        if found:
            thrown.remove(found)
        return found

    for earlier in halt.given:
        take(earlier.who, earlier.name)
    entered = [take(call.who, call.name) for call in halt.calls]
    return {
        f"roll{index}": " ".join(map(str, one.faces))
        for index, one in enumerate(entered)
        if one and one.by_table
    }
