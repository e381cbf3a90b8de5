"""The one record that says what a campaign is now: a summary, the state, and the journal's tail."""

from typing import Annotated, NamedTuple
from zlib import crc32

from pydantic import Field
from pydantic_core import from_json

from wayworn.core.model import Count, Frozen, Seconds
from wayworn.core.packing import pack, unpack
from wayworn.saves import format as formats
from wayworn.saves import snapshot
from wayworn.saves.format import Unreadable
from wayworn.saves.snapshot import Snapshot

RealTime = Annotated[float, Field(ge=0, le=10**11)]  # seconds since 1970
DAMAGED = "This save is damaged or cut off. Download it, or go back to a restore point."
_DAILY_BEFORE_FORMAT_3 = "Before the day's play"  # Only its reason marked such a point.


class Head(Frozen):
    format: Count
    check: Annotated[int, Field(ge=0, lt=2**32)] = 0  # of all that follows the summary

    # Enough to list a campaign without opening it.
    name: str = ""
    rules: tuple[str, ...] = ()
    now: Seconds = 0
    members: Count = 0
    played: RealTime

    journal: str = ""  # the newest sealed chunk
    map: str = ""  # the digest of its key
    undo: tuple[str, ...] = ()  # the names of steps, the next one last
    redo: tuple[str, ...] = ()

    downloaded: RealTime | None = None  # when a download of a backup last began
    verified: RealTime | None = None  # when the newest backup that was read back was made
    taps_since_backup: Count = 0
    snoozed_until: RealTime = 0

    # Of a restore point only.
    reason: str = ""
    daily: bool = False  # it was kept as a real day's play began
    kept: RealTime = 0


class Record(NamedTuple):
    head: Head
    packed: str
    tail: tuple[str, ...]

    def lines(self) -> list[str]:
        """In the record's own format."""
        return unpack(self.packed).split("\n")

    def state(self) -> Snapshot:
        try:
            if self.head.format == formats.VERSION:
                return snapshot.read(self.lines())
            return snapshot.migrated(self.lines(), self.head.format)
        except (ValueError, TypeError, LookupError) as error:
            raise Unreadable(f"This save is damaged: {snapshot.fault(error)}") from error


def record_text(head: Head, saved: Snapshot, journal: str, tail: tuple[str, ...]) -> str:
    body = "\n".join([pack("\n".join(saved.lines), level=3), *tail])
    campaign = saved.campaign
    summary = head.but(
        format=formats.VERSION,
        check=crc32(body.encode()),
        name=campaign.name,
        rules=campaign.settings.rules,
        now=campaign.now,
        members=len(campaign.members),
        journal=journal,
        map=campaign.map.key.digest,
    )
    return f"{summary.model_dump_json()}\n{body}"


def read_record(text: str) -> Record:
    first, _, body = text.partition("\n")
    try:
        summary = from_json(first)
        version = formats.checked_version(summary["format"], "save")
        if version < 3:
            summary["daily"] = summary.get("reason") == _DAILY_BEFORE_FORMAT_3
        if version == 1:
            # It took every download for a backup.
            summary.pop("exported", None)
            summary.setdefault("downloaded", summary.pop("backed_up", None))
        head = Head.model_validate(summary)
        whole = head.check == crc32(body.encode())
    except (ValueError, TypeError, KeyError) as error:
        raise Unreadable(DAMAGED) from error
    if not whole:
        raise Unreadable(DAMAGED)
    packed, *tail = body.split("\n")
    return Record(head, packed, tuple(tail))
