"""All that a view can see: the open campaign, and the state of the screen."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import islice

from wayworn import journal
from wayworn.campaign import Campaign
from wayworn.core.clock import HOUR, TURN, counted, spoken
from wayworn.core.model import Frozen
from wayworn.core.rulings import Ruling
from wayworn.engine import Play
from wayworn.party.group import Group
from wayworn.party.member import Member
from wayworn.rules.api.moment import Moment
from wayworn.saves import Repository, Save
from wayworn.saves.taps import rulings_of
from wayworn.ui.runtime import taps
from wayworn.ui.runtime.derived import Derived
from wayworn.ui.runtime.device import Device
from wayworn.ui.runtime.screen import Dialog, Notice, Screen
from wayworn.world.atlas import Atlas
from wayworn.world.scene import Site

TAPS_BETWEEN_WEIGHINGS = 100
RECAP_AFTER = 3 * HOUR


class App:
    takes_taps = True

    def __init__(self, repository: Repository, device: Device) -> None:
        self.repository = repository
        self.device = device
        self.screen = Screen()
        self.wide = False
        self.hides_secrets = False
        self.nearly_full = False
        self._save: Save | None = None
        self._derived: Derived | None = None

    def take_up(self, save: Save | None) -> None:
        self._save, self.screen = save, Screen()
        self.screen.recap = bool(save and save.clock() - save.head.played > RECAP_AFTER)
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
    def derived(self) -> Derived:
        old = self._derived
        fresh = (
            old and old.campaign is self.campaign and old.play.hides_secrets == self.hides_secrets
        )
        if not (self._derived and fresh):
            self._derived = Derived(self.campaign, self.hides_secrets)
        return self._derived

    @property
    def as_shown(self) -> Campaign:
        """For a forecast. With secrets hidden, routes keep to what the players know of the map."""
        return self.derived.as_shown

    @property
    def atlas(self) -> Atlas:
        """With secrets hidden, the map as the players know it."""
        return self.derived.atlas

    @property
    def play(self) -> Play:
        return self.derived.play

    @property
    def group(self) -> Group:
        groups = self.as_shown.groups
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
    def unplayed(self) -> bool:
        """A first screen leaves out what is of no use yet."""
        return not (self.campaign.now or self.save.can_undo)

    @property
    def route_is_in_the_picture(self) -> bool:
        """Its button is, on a first screen, which has no room for more controls."""
        return self.unplayed and bool(self.group.travel.route)

    @property
    def turns(self) -> bool:
        return self.campaign.settings.has_turns

    def span(self, seconds: int) -> str:
        rounds, odd = divmod(seconds, self.play.round_seconds)
        if seconds < TURN and not odd and (self.group.activity == "fight" or rounds <= 2):
            return counted(rounds, "round")
        return spoken(seconds, turns=self.turns)

    def notes_on(self, subject: Member | Site) -> str:
        return "" if self.hides_secrets and not subject.notes_shown else subject.notes

    def shown(self, rulings: Iterable[Ruling]) -> Iterable[Ruling]:
        return journal.public(rulings) if self.hides_secrets else rulings

    @property
    def latest_rulings(self) -> list[Ruling]:
        """Of the latest tap, however many questions it asked on the way."""
        lines = tuple(islice(self.save.journal.lines(), self.campaign.answered + 1))
        rulings = (ruling for line in reversed(lines) for ruling in rulings_of(line))
        return self.derived.once(lines, lambda: [*self.shown(rulings)])

    def open(self, name: str, held: object = None, **args: str) -> Dialog:
        self.screen.dialogs.append(Dialog(name, args, held=held))
        return self.screen.dialogs[-1]

    def tell(self, text: str) -> None:
        self.screen.notice = Notice(text)

    def send(self, *commands: Frozen, stay: bool = False, fight_goes_on: bool = False) -> None:
        """One tap, and one step of undo, however many commands it takes."""
        tap = taps.LongTap(self.campaign, self._playing(commands, stay, fight_goes_on))
        if not tap.advance():
            self.open("long-tap", held=tap)
            self.device.later("long-tap")

    def _playing(
        self, commands: Sequence[Frozen], stay: bool, fight_goes_on: bool
    ) -> Iterator[int]:
        before, screen, hidden = self.campaign, self.screen, self.hides_secrets
        campaign, rulings = yield from taps.carry_out(before, commands, hides_secrets=hidden)
        if campaign is before:
            self.tell("That leaves everything as it was.")
        elif not fight_goes_on and (
            groups := taps.forgotten_fights(
                before, campaign, commands, allow_a_turn=screen.still_fighting
            )
        ):
            self.open("fight-over", held=taps.HeldTap(sorted(groups), commands))
            return
        else:
            self.save.record(campaign, rulings)
            if self.save.head.taps_since_backup % TAPS_BETWEEN_WEIGHINGS == 0:
                self.weigh_storage()
            screen.ask_afresh()
            screen.recap = screen.recap and campaign.now == before.now
        screen.still_fighting = (screen.still_fighting or fight_goes_on) and bool(
            taps.fights(campaign)
        )
        for dialog in screen.dialogs:
            dialog.forget_submitted()
        if not stay or taps.is_asking(campaign):
            screen.close_dialogs()
            if screen.dialogs and not screen.notice and not taps.is_asking(campaign):
                self.tell("Done. What you typed here is not saved yet.")
