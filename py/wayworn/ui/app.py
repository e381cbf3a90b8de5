"""All that a view can see: the open campaign, and the state of the screen."""

from collections.abc import Iterable
from functools import cached_property
from itertools import islice

from wayworn import journal
from wayworn.campaign import Campaign
from wayworn.clock import TURN, counted, spoken
from wayworn.engine import Play, meals
from wayworn.forecast.prices import Prices
from wayworn.model import Frozen
from wayworn.party.scene import Group
from wayworn.party.supplies import Store
from wayworn.rules.api.moment import Moment
from wayworn.rulings import Ruling
from wayworn.saves import Repository, Save
from wayworn.saves.taps import rulings_of
from wayworn.ui import taps
from wayworn.ui.device import Device
from wayworn.ui.screen import Dialog, Notice, Screen

TAPS_BETWEEN_WEIGHINGS = 100


class Figures:
    """What views derive from one state of the campaign, each worked out when first needed."""

    def __init__(self, campaign: Campaign, hides_secrets: bool) -> None:
        self.play = Play(campaign, hides_secrets=hides_secrets)

    @cached_property
    def days_in_store(self) -> dict[Store, int]:
        """For each counted store that someone draws on."""
        stores = meals.STORES if self.play.campaign.stores.counted else ()
        lasts = ((store, meals.days_of(self.play, store)) for store in stores)
        return {store: days for store, days in lasts if days is not None}

    @cached_property
    def going_short(self) -> set[int]:
        return meals.going_short(self.play)

    @cached_property
    def prices(self) -> Prices:
        return Prices(self.play.campaign, secrets=not self.play.hides_secrets)


class App:
    def __init__(self, repository: Repository, device: Device) -> None:
        self.repository = repository
        self.device = device
        self.screen = Screen()
        self.wide = False
        self.hides_secrets = False
        self.nearly_full = False
        self._save: Save | None = None
        self._figures: Figures | None = None
        self._painted_once: Campaign | None = None  # the state whose first paint left something out
        self._painted_twice: Campaign | None = None

    def take_up(self, save: Save | None) -> None:
        self._save, self.screen = save, Screen()
        self.weigh_storage()

    def weigh_storage(self) -> None:
        """It reads every key, so it is not done on each tap."""
        self.nearly_full = self.in_play and self.repository.usage().nearly_full

    def follow(self, save: Save) -> None:
        """The same campaign, as another tab has left it."""
        if save.campaign.halt != self.campaign.halt:
            self.screen.ask_afresh()
            # It waits its turn behind whatever is being filled in here.
            self.screen.halt.serial *= -1
        self._save = save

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
    def figures(self) -> Figures:
        play = self._figures and self._figures.play
        fresh = play and play.campaign is self.campaign and play.hides_secrets == self.hides_secrets
        if not (self._figures and fresh):
            self._figures = Figures(self.campaign, self.hides_secrets)
        return self._figures

    @property
    def play(self) -> Play:
        return self.figures.play

    @property
    def group(self) -> Group:
        groups = self.campaign.groups
        return next((group for group in groups if group.id == self.screen.group), groups[0])

    @property
    def here(self) -> list[Moment]:
        return self.play.moments(self.group.id)

    @property
    def dialog(self) -> Dialog | None:
        """The dialog on show."""
        screen = self.screen
        asking = self.in_play and taps.is_asking(self.campaign) and not screen.halt_put_aside
        open_ones = [*screen.dialogs[-1:], *[screen.halt] * asking]
        return max(open_ones, key=lambda dialog: dialog.serial, default=None)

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

    def shown(self, rulings: Iterable[Ruling]) -> Iterable[Ruling]:
        return journal.public(rulings) if self.hides_secrets else rulings

    @property
    def latest_rulings(self) -> list[Ruling]:
        """Of the latest tap, however many questions it asked on the way."""
        lines = [*islice(self.save.journal.lines(), self.campaign.answered + 1)]
        return [*self.shown(ruling for line in reversed(lines) for ruling in rulings_of(line))]

    def is_second_paint(self) -> bool:
        """For a view's slow extras: false in a tap's own paint, which then asks for a second."""
        if self._painted_once is not self.campaign:
            self._painted_once = self.campaign
            self.device.later("second-paint")
        return self._painted_twice is self.campaign

    def allow_second_paint(self) -> None:
        self._painted_twice = self._painted_once

    def open(self, name: str, held: object = None, **args: str) -> Dialog:
        self.screen.dialogs.append(Dialog(name, args, held=held))
        return self.screen.dialogs[-1]

    def tell(self, text: str) -> None:
        self.screen.notice = Notice(text)

    def send(self, *commands: Frozen, stay: bool = False, fight_goes_on: bool = False) -> None:
        """One tap, and one step of undo, however many commands it takes."""
        before, screen = self.campaign, self.screen
        campaign, rulings = taps.carry_out(before, commands, hides_secrets=self.hides_secrets)
        if campaign is before:
            self.tell("That leaves everything as it was.")
        elif not fight_goes_on and (
            groups := taps.forgotten_fights(
                before, campaign, commands[-1], allow_a_turn=screen.still_fighting
            )
        ):
            self.open("fight-over", held=taps.HeldTap(sorted(groups), commands))
            return
        else:
            self.save.record(campaign, rulings)
            if self.save.head.taps_since_backup % TAPS_BETWEEN_WEIGHINGS == 0:
                self.weigh_storage()
            screen.ask_afresh()
        screen.still_fighting = (screen.still_fighting or fight_goes_on) and bool(
            taps.fights(campaign)
        )
        for dialog in screen.dialogs:
            dialog.forget_submitted()
        if not stay or taps.is_asking(campaign):
            screen.close_dialogs()
            if screen.dialogs and not screen.notice and not taps.is_asking(campaign):
                self.tell("Done. What you typed here is not saved yet.")
