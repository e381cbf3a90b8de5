"""One path for everything: an event, a change, a save, a paint."""

import json
import traceback
from collections.abc import Iterable
from urllib.parse import parse_qsl

from wayworn import registry
from wayworn.commands import GoOn, Stop
from wayworn.core.model import Frozen
from wayworn.core.rulings import Refusal
from wayworn.engine import step
from wayworn.saves import Repository, Stale, StorageError, Unreadable
from wayworn.saves.storage import Storage
from wayworn.ui.games import screens
from wayworn.ui.kit import forms
from wayworn.ui.runtime import (
    history,  # noqa: F401 (for their handlers)
    jobs,
    loading,
    navigation,  # noqa: F401 (for their handlers)
    page,
    tabs,
)
from wayworn.ui.runtime.app import App
from wayworn.ui.runtime.device import Device
from wayworn.ui.runtime.handlers import HANDLERS, handler
from wayworn.ui.runtime.screen import Notice

COMMANDS: list[type[Frozen]] = [*step.HANDLERS, *step.STEPS, GoOn, Stop]
# These come from the browser and not from the referee, so they leave the last message on show.
UNASKED = ("exported", "follow", "load", "long-tap", "resize", "work")
SPARE_SECONDS = 0.007  # for prices, in a tap's own paint


@handler("load")
def load(app: App, fields: forms.Fields) -> None:
    loading.load_one(app)
    if app.in_play and not loading.unloaded(app):
        app.save.warm_up()


class Controller:
    def __init__(self, storage: Storage, device: Device) -> None:
        self.app = App(Repository(storage), device)
        self._painted: dict[str, str] = {}
        self._last, self._waiting = "", False  # the latest event; whether one is yet to come back
        self.handle("resume")

    def handle(
        self, does: str, sent: Iterable[Iterable[str]] = (), file: bytes | None = None
    ) -> None:
        app, (name, _, query) = self.app, does.partition("?")
        fields = forms.gather(sent)
        if "touched" in fields:
            self._keep_draft(*json.loads(fields.pop("touched")))
        on_show = frozenset(fields)
        self._last, self._waiting = name, self._waiting and name not in ("load", "work")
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
        app, kinds = self.app, dict[str, type[Frozen]]()
        if app.in_play:
            screens(app.play.rules)  # A game's handlers load with its screen.
            actions = registry.actions(app.play.rules)
            kinds = {kind.__name__: kind for kind in (*COMMANDS, *actions)}
        if name in kinds:
            kind, stay = kinds[name], bool(fields.pop("stay", False))
            if "group" in kind.model_fields:
                fields.setdefault("group", app.group.id)
            app.send(forms.read(kind, fields), stay=stay)
            return
        loading.load_until(app, name, HANDLERS)
        if name not in HANDLERS:
            raise Refusal("C7", "That belongs to a rule set that this campaign does not use.")
        HANDLERS[name](app, fields)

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
        if self.app.in_play:
            # Nothing holds up the first paint of all.
            self.app.derived.spare(SPARE_SECONDS if self._painted else 0)
        regions = self._regions()
        self._carry_on_later()
        return regions

    def _carry_on_later(self) -> None:
        busy = jobs.is_busy(self.app)
        if not self._waiting and (busy or loading.unloaded(self.app)):
            self._waiting = True
            self.app.device.later("work" if busy else "load")

    def _regions(self) -> dict[str, str]:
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
        app = self.app
        midway = self._last == "work" and jobs.is_busy(app) and not (app.dialog and app.dialog.job)
        playing = self._last == "long-tap" and app.dialog and app.dialog.name == "long-tap"
        if midway or playing or (self._last == "load" and not app.screen.notice):
            self._carry_on_later()
            return {}
        before, self._painted = self._painted, self.regions()
        return {name: html for name, html in self._painted.items() if before.get(name) != html}
