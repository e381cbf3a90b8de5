"""A campaign from a file or a link: checked through and through, and not yet in the repository."""

import re
from collections.abc import Iterator
from contextlib import suppress
from secrets import token_hex
from typing import Any, NamedTuple

from wayworn.campaign import Campaign
from wayworn.core.packing import Damaged, TooLarge, unpack
from wayworn.engine import Play
from wayworn.saves import format as formats
from wayworn.saves import maps, snapshot, taps
from wayworn.saves.chunks import Chunk, Journal
from wayworn.saves.copies import copy_name
from wayworn.saves.format import Unreadable
from wayworn.saves.grafting import grafted
from wayworn.saves.key_space import ID, KeySpace
from wayworn.saves.listing import Summary
from wayworn.saves.repository import Repository
from wayworn.saves.save import Save
from wayworn.world import key

MOST_VALUES = 300_000  # in a state; 200 members have about 15,000
MOST_PARTS = 5_000
MOST_JOURNAL = 100_000_000  # characters, unpacked
MOST_TAPS = 500_000


class Incoming(NamedTuple):
    id: str
    campaign: Campaign
    parts: list[Chunk]  # oldest first
    backed_up: float | None = None  # when the file was made
    left_out: int = 0  # journal entries that a link had no room for

    @property
    def entries(self) -> int:
        return sum(part.entries for part in self.parts)

    def twin_on(self, repository: Repository) -> Summary | None:
        """The same campaign, if it is there already: then ask whether to replace or add."""
        return repository.summary(self.id)

    def add_to(self, repository: Repository) -> Save:
        """It replaces nothing. If its name is taken, it is named as a copy."""
        campaign, taken = self.campaign, {entry.name for entry in repository.summaries()}
        if campaign.name in taken:
            campaign = campaign.but(name=copy_name(campaign.name, taken))
        campaign_id = token_hex(6) if self.twin_on(repository) else self.id
        journal = _joined(Journal(KeySpace(repository.storage, campaign_id)), self.parts)
        return repository.place(campaign, journal, verified=self.backed_up)

    def replace_on(self, repository: Repository) -> Save:
        """Raises `StorageError`, changing nothing, if the twin cannot get a restore point."""
        key_space = repository.make_way(self.id, "Before an import")
        journal, unbacked = _joined(Journal(key_space), self.parts), 0
        with suppress(Unreadable):
            mine = repository.latest(key_space.id)
            unbacked = 0 if self.backed_up else mine.head.taps_since_backup
            if self.parts and taps.is_gap(self.parts[0].lines()[0]):
                key_space.waiting = dict(mine.journal.key_space.waiting)
                journal = self._after(mine.journal._replace(key_space=key_space), mine.campaign)
        return repository.place(
            self.campaign, journal, verified=self.backed_up, taps_since_backup=unbacked
        )

    def _after(self, here: Journal, mine: Campaign) -> Journal:
        """What the newcomer lacks may well be here: a campaign handed over and back again."""
        note, *lines = (line for part in self.parts[:2] for line in part.lines())
        if not lines and mine == maps.with_key(self.campaign, here.key_space):
            return here
        return _joined(grafted(here, note, lines, self.campaign.now, self.left_out), self.parts[2:])


def checked(document: dict[str, Any], what: str) -> Incoming:
    """`what` is the word for it in a message. Raises `Unreadable`."""
    version = formats.checked_version(document.get("format"), what)
    for needed, kind in (("id", str), ("campaign", dict), ("journal", list)):
        if not isinstance(document.get(needed), kind):
            raise Unreadable(f"This {what} is damaged: its {needed} is missing.")
    if not re.fullmatch(ID, document["id"]):
        raise Unreadable(f"This {what} is damaged: its id is not one of Wayworn's.")
    try:
        campaign = _campaign(document["campaign"], version)
    except TooLarge as error:
        raise Unreadable(f"The campaign in this {what} is too large to be real.") from error
    except Exception as error:  # the rules ran on a stranger's data: anything may be raised
        raise Unreadable(
            f"The campaign in this {what} is damaged: {snapshot.fault(error)}"
        ) from error
    try:
        return Incoming(document["id"], campaign, _parts(document["journal"]))
    except TooLarge as error:
        raise Unreadable(f"The journal in this {what} is too large to unpack.") from error
    except ValueError as error:
        raise Unreadable(f"The journal in this {what} is damaged.") from error


def _campaign(plain: dict[str, Any], version: int) -> Campaign:
    if any(count > MOST_VALUES for count, _ in enumerate(_values(plain))):
        raise TooLarge
    campaign = snapshot.loaded(plain, version)
    snapshot.written(campaign)  # what could not be saved is refused now, before the preview
    key.check(campaign.map.key)
    # Fields can each be valid and still not make a party that the rules can show.
    play = Play(campaign)
    for member in campaign.members:
        play.standing(member.id)
    for who, _ in getattr(campaign.halt, "obstacles", ()):
        play.member(who)
    for call in getattr(campaign.halt, "calls", ()):
        if not (0 < call.dice <= 1000 and call.sides > 0 and call.who in (None, *play.members)):
            raise Damaged
    return campaign


def _values(plain: object) -> Iterator[object]:
    waiting = [plain]
    while waiting:
        yield (value := waiting.pop())
        if isinstance(value, dict | list):
            waiting += value.values() if isinstance(value, dict) else value


def _parts(journal: list[Any]) -> list[Chunk]:
    if len(journal) > MOST_PARTS:
        raise TooLarge
    if not all(isinstance(packed, str) for packed in journal):
        raise Damaged
    # Measured first and read afterwards, so that a refusal is quick and little is held at once.
    size = lines = 0
    for text in map(unpack, journal):
        size, lines = size + len(text), lines + text.count("\n")
        if size > MOST_JOURNAL or lines > MOST_TAPS:
            raise TooLarge
    return [Chunk("", sum(map(taps.count, unpack(one).split("\n"))), one) for one in journal]


def _joined(journal: Journal, parts: list[Chunk]) -> Journal:
    for part in parts[:-1]:
        journal = journal.with_chunk(part)
    return journal.extended(parts[-1].lines()) if parts else journal
