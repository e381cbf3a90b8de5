"""One path for everything: an event, a change, a save, a paint."""

import json
import traceback
from collections.abc import Iterable
from urllib.parse import parse_qsl

from wayworn import registry
from wayworn.campaign import Feed
from wayworn.commands import GoOn, Stop
from wayworn.engine.step import HANDLERS
from wayworn.model import Frozen
from wayworn.rules.steps import PitchCamp
from wayworn.rulings import Refusal
from wayworn.saves import Shelf, Stale, StorageError, Unreadable
from wayworn.saves.storage import Storage
from wayworn.ui import forms, page, tabs
from wayworn.ui.desk import Desk
from wayworn.ui.device import Device
from wayworn.ui.routes import ACTIONS
from wayworn.ui.screen import Notice

_KINDS: list[type[Frozen]] = [*HANDLERS, GoOn, Stop, PitchCamp, Feed, *registry.ACTIONS]
COMMANDS = {kind.__name__: kind for kind in _KINDS}
# These come from the browser and not from the referee, so they leave the last message on show.
UNASKED = ("follow", "linger", "resize", "work")


class App:
    def __init__(self, storage: Storage, device: Device) -> None:
        self.desk = Desk(Shelf(storage), device)
        self._painted: dict[str, str] = {}
        self.handle("resume")

    def handle(
        self, does: str, sent: Iterable[Iterable[str]] = (), file: bytes | None = None
    ) -> None:
        desk, (name, _, query) = self.desk, does.partition("?")
        fields = forms.gather(sent)
        if "touched" in fields:
            self._keep_draft(*json.loads(fields.pop("touched")))
        on_show = frozenset(fields)
        if name not in UNASKED:
            desk.screen.notice = None
            if desk.sheet:
                desk.sheet.errors = {}
                desk.sheet.submitted = frozenset() if name == "redraw" else on_show
        fields |= forms.gather(parse_qsl(query, keep_blank_values=True))
        fields |= {} if file is None else {"file": file}
        try:
            self._perform(name, fields)
        except forms.Wrong as wrong:
            self._show_errors(wrong.errors, on_show)
        except Refusal as refusal:
            desk.screen.notice = Notice(refusal.reason, refusal.rule, problem=True)
        except (Unreadable, StorageError) as error:
            desk.screen.notice = Notice(str(error), problem=True)
        except Stale:
            tabs.catch_up(desk)
            text = "Another tab had moved this campaign on, so that tap was not applied."
            desk.screen.notice = Notice(text, problem=True)
        except Exception as error:
            self._apologise(error)

    def _keep_draft(self, serial: int, touched: list[list[str]]) -> None:
        """Every event brings what has been typed, so that no repaint can lose it."""
        for sheet in (*self.desk.screen.sheets, self.desk.screen.halt):
            if sheet.serial == serial:
                sheet.draft |= forms.gather(touched)

    def _perform(self, name: str, fields: forms.Fields) -> None:
        if name in ACTIONS:
            ACTIONS[name](self.desk, fields)
            return
        kind, stay = COMMANDS[name], bool(fields.pop("stay", False))
        if "group" in kind.model_fields:
            fields.setdefault("group", self.desk.group.id)
        self.desk.send(forms.read(kind, fields), stay=stay)

    def _show_errors(self, errors: dict[str, str], on_show: frozenset[str]) -> None:
        sheet = self.desk.sheet
        beside = {name: text for name, text in errors.items() if sheet and name in on_show}
        if sheet:
            sheet.errors = beside
        if apart := [text for name, text in errors.items() if name not in beside]:
            self.desk.screen.notice = Notice(" ".join(apart), problem=True)

    def _apologise(self, error: Exception) -> None:
        traceback.print_exception(error)
        text = f"Something went wrong, and the campaign is as it was ({type(error).__name__})."
        self.desk.screen.notice = Notice(text, problem=True)

    def regions(self) -> dict[str, str]:
        try:
            return page.regions(self.desk)
        except Refusal:
            # A dialog has outlived its subject: another tab removed that member, say.
            self.desk.screen.sheets.clear()
        except Exception as error:
            self.desk.screen.sheets.clear()
            self._apologise(error)
        try:
            return page.regions(self.desk)
        except Exception as error:
            self._apologise(error)
            return page.rescue(self.desk)

    def changed_regions(self) -> dict[str, str]:
        before, self._painted = self._painted, self.regions()
        return {name: html for name, html in self._painted.items() if before.get(name) != html}
