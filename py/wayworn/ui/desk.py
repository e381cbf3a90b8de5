"""All that a view can see: the open campaign, and the state of the screen, which is never saved."""

from collections.abc import Generator
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from wayworn.campaign import Campaign, DiceOwed
from wayworn.clock import TURN, counted, spoken
from wayworn.commands import EnterRolls
from wayworn.dice import Call
from wayworn.engine import Play, apply, meals
from wayworn.model import Frozen
from wayworn.party.scene import Group
from wayworn.party.supplies import Store
from wayworn.rules.moment import Moment
from wayworn.rulings import Ruling
from wayworn.saves import Save, Shelf
from wayworn.ui.device import Device

TAPS_BETWEEN_WEIGHINGS = 100


class Notice(NamedTuple):
    text: str
    rule: str = ""
    problem: bool = False


@dataclass
class Sheet:
    """A dialog, with what has been typed into it."""

    name: str
    args: dict[str, str] = field(default_factory=dict)
    draft: dict[str, Any] = field(default_factory=dict)
    errors: dict[str, str] = field(default_factory=dict)
    held: Any = None  # what it is showing: a preview, a forecast
    job: Generator[float, None, Any] | None = None  # working that out
    progress: float = 0


@dataclass
class Screen:
    sheets: list[Sheet] = field(default_factory=list)  # the last is on show
    halt: Sheet | None = field(default_factory=lambda: Sheet("halt"))  # None once put aside
    notice: Notice | None = None
    group: int = 0
    opened: int | None = None  # the member whose row is open
    still_fighting: bool = False  # so that a long fight is asked about only once
    outing: dict[str, Any] = field(default_factory=dict)  # chosen for the next hex
    push: int = 0  # the pace at which the route is being followed
    journey: dict[str, Any] = field(default_factory=dict)  # carried from one leg to the next


def owed(campaign: Campaign) -> tuple[Call, ...]:
    return campaign.halt.calls if isinstance(campaign.halt, DiceOwed) else ()


class Desk:
    def __init__(self, shelf: Shelf, device: Device) -> None:
        self.shelf = shelf
        self.device = device
        self.screen = Screen()
        self.wide = False
        self.hides_secrets = False
        self.nearly_full = False
        self._save: Save | None = None
        self._play: Play | None = None
        self._days_in_store: dict[Store, int] | None = None
        self._hurried: Campaign | None = None  # the state whose first paint left something out
        self._unhurried: Campaign | None = None

    def take_up(self, save: Save | None) -> None:
        self._save, self.screen = save, Screen()
        self.weigh_storage()

    def weigh_storage(self) -> None:
        """It reads every key, so it is not done on each tap."""
        self.nearly_full = self.in_play and self.shelf.usage().nearly_full

    def follow(self, save: Save) -> None:
        """The same campaign, as another tab has left it."""
        self._save, self.screen.halt = save, Sheet("halt")

    @property
    def in_play(self) -> bool:
        return self._save is not None

    @property
    def save(self) -> Save:
        assert self._save
        return self._save

    @property
    def campaign(self) -> Campaign:
        return self.save.campaign

    @property
    def play(self) -> Play:
        if self._play is None or self._play.campaign is not self.campaign:
            self._play, self._days_in_store = Play(self.campaign), None
        return self._play

    @property
    def days_in_store(self) -> dict[Store, int]:
        """For each counted store that someone draws on. Worked out once for each state."""
        play = self.play
        if self._days_in_store is None:
            stores = meals.STORES if play.campaign.stores.counted else ()
            lasts = ((store, meals.days_of(play, store)) for store in stores)
            self._days_in_store = {store: days for store, days in lasts if days is not None}
        return self._days_in_store

    @property
    def group(self) -> Group:
        groups = self.campaign.groups
        return next((group for group in groups if group.id == self.screen.group), groups[0])

    @property
    def here(self) -> list[Moment]:
        return self.play.moments(self.group.id)

    @property
    def sheet(self) -> Sheet | None:
        if self.screen.sheets:
            return self.screen.sheets[-1]
        halt = self.campaign.halt if self.in_play else None
        return self.screen.halt if halt and halt.kind != "paused" else None

    @property
    def turns(self) -> bool:
        return self.campaign.settings.has_turns

    def uses(self, *rules: str) -> bool:
        return any(name in self.campaign.settings.rules for name in rules)

    def span(self, seconds: int) -> str:
        rounds, odd = divmod(seconds, self.play.round_seconds)
        if seconds < TURN and not odd and (self.group.activity == "fight" or rounds <= 2):
            return counted(rounds, "round")
        return spoken(seconds, turns=self.turns)

    def shows(self, ruling: Ruling) -> bool:
        return not (ruling.secret and self.hides_secrets)

    def has_leisure(self) -> bool:
        """For a view's slow extras: false in a tap's own paint, which then asks for a second."""
        if self._hurried is not self.campaign:
            self._hurried = self.campaign
            self.device.later("linger")
        return self._unhurried is self.campaign

    def linger(self) -> None:
        self._unhurried = self._hurried

    def open(self, name: str, held: Any = None, **args: str) -> Sheet:
        self.screen.sheets.append(Sheet(name, args, held=held))
        return self.screen.sheets[-1]

    def tell(self, text: str) -> None:
        self.screen.notice = Notice(text)

    def send(self, *commands: Frozen, stay: bool = False) -> None:
        """One tap, and one step of undo, however many commands it takes."""
        campaign, rulings = self.campaign, []
        for command in commands:
            campaign, more = apply(campaign, command)
            rulings += more
        while self.hides_secrets and (calls := owed(campaign)) and all(c.secret for c in calls):
            campaign, more = apply(campaign, EnterRolls(rolls=(None,) * len(calls)))
            rulings += more
        if campaign != self.campaign or rulings:
            self.save.record(campaign, rulings)
            if self.save.head.taps_since_backup % TAPS_BETWEEN_WEIGHINGS == 0:
                self.weigh_storage()
        self.screen.halt = Sheet("halt")
        if self.group.activity != "fight":
            self.screen.still_fighting = False
        if not stay or (campaign.halt and campaign.halt.kind != "paused"):
            self.screen.sheets.clear()
        elif self.sheet:
            self.sheet.draft = {}
