"""One path for everything: an event, a change, a save, a paint."""

import json
import traceback
from collections.abc import Iterable
from urllib.parse import parse_qsl

from wayworn import registry
from wayworn.campaign import Feed
from wayworn.commands import GoOn, Stop
from wayworn.engine import step
from wayworn.model import Frozen
from wayworn.rules.api.steps import PitchCamp
from wayworn.rulings import Refusal
from wayworn.saves import Repository, Stale, StorageError, Unreadable
from wayworn.saves.storage import Storage
from wayworn.ui import forms, history, navigation, page, tabs  # noqa: F401 (for their handlers)
from wayworn.ui.app import App
from wayworn.ui.device import Device
from wayworn.ui.games import cards
from wayworn.ui.routes import HANDLERS
from wayworn.ui.screen import Notice

COMMANDS: list[type[Frozen]] = [*step.HANDLERS, GoOn, Stop, PitchCamp, Feed]
# These come from the browser and not from the referee, so they leave the last message on show.
UNASKED = ("follow", "second-paint", "resize", "work")


class Controller:
    def __init__(self, storage: Storage, device: Device) -> None:
        self.app = App(Repository(storage), device)
        self._painted: dict[str, str] = {}
        self.handle("resume")

    def handle(
        self, does: str, sent: Iterable[Iterable[str]] = (), file: bytes | None = None
    ) -> None:
        app, (name, _, query) = self.app, does.partition("?")
        fields = forms.gather(sent)
        if "touched" in fields:
            self._keep_draft(*json.loads(fields.pop("touched")))
        on_show = frozenset(fields)
        if name not in UNASKED:
            app.screen.notice = None
            if app.dialog:
                app.dialog.errors = {}
                app.dialog.submitted = frozenset() if name == "redraw" else on_show
        fields |= forms.gather(parse_qsl(query, keep_blank_values=True))
        fields |= {} if file is None else {"file": file}
        try:
            self._perform(name, fields)
        except forms.Wrong as wrong:
            self._show_errors(wrong.errors, on_show)
        except Refusal as refusal:
            app.screen.notice = Notice(refusal.reason, refusal.rule, problem=True)
        except (Unreadable, StorageError) as error:
            app.screen.notice = Notice(str(error), problem=True)
        except Stale:
            tabs.catch_up(app)
            text = "Another tab had moved this campaign on, so that tap was not applied."
            app.screen.notice = Notice(text, problem=True)
        except Exception as error:
            self._apologise(error)

    def _keep_draft(self, serial: int, touched: list[list[str]]) -> None:
        """Every event brings what has been typed, so that no repaint can lose it."""
        for dialog in (*self.app.screen.dialogs, self.app.screen.halt):
            if dialog.serial == serial:
                dialog.draft |= forms.gather(touched)

    def _perform(self, name: str, fields: forms.Fields) -> None:
        if self.app.in_play:
            cards(self.app.play.rules)  # A game's handlers load with its cards.
        if name in HANDLERS:
            HANDLERS[name](self.app, fields)
            return
        actions = (
            one for rules in registry.rule_sets(self.app.play.rules) for one in rules.actions
        )
        kinds = {kind.__name__: kind for kind in (*COMMANDS, *actions)}
        if name not in kinds:
            raise Refusal("C7", "That belongs to a rule set that this campaign does not use.")
        kind, stay = kinds[name], bool(fields.pop("stay", False))
        if "group" in kind.model_fields:
            fields.setdefault("group", self.app.group.id)
        self.app.send(forms.read(kind, fields), stay=stay)

    def _show_errors(self, errors: dict[str, str], on_show: frozenset[str]) -> None:
        dialog = self.app.dialog
        beside = {name: text for name, text in errors.items() if dialog and name in on_show}
        if dialog:
            dialog.errors = beside
        if apart := [text for name, text in errors.items() if name not in beside]:
            self.app.screen.notice = Notice(" ".join(apart), problem=True)

    def _apologise(self, error: Exception) -> None:
        traceback.print_exception(error)
        text = f"Something went wrong, and the campaign is as it was ({type(error).__name__})."
        self.app.screen.notice = Notice(text, problem=True)

    def regions(self) -> dict[str, str]:
        try:
            return page.regions(self.app)
        except Refusal:
            # A dialog has outlived its subject: another tab removed that member, say.
            self.app.screen.dialogs.clear()
        except Exception as error:
            self.app.screen.dialogs.clear()
            self._apologise(error)
        try:
            return page.regions(self.app)
        except Exception as error:
            self._apologise(error)
            return page.rescue(self.app)

    def changed_regions(self) -> dict[str, str]:
        before, self._painted = self._painted, self.regions()
        return {name: html for name, html in self._painted.items() if before.get(name) != html}
