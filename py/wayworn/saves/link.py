"""A campaign in the fragment of a link, which a browser never sends to a server."""

import re
from bisect import bisect_left
from contextlib import suppress
from itertools import islice
from typing import Any, NamedTuple

from pydantic import BaseModel
from pydantic_core import from_json, to_json

from wayworn.core.clock import counted
from wayworn.core.packing import CutOff, TooLarge, pack, unpack
from wayworn.saves import format as formats
from wayworn.saves import snapshot, taps
from wayworn.saves.format import Unreadable
from wayworn.saves.grafting import MARKED_TAPS, mark
from wayworn.saves.incoming import Incoming, checked
from wayworn.saves.save import Save

MARK = "campaign="
LENGTH = 8_000
CHAT_LENGTH = 2_000  # of a message on Discord
LONGEST = 200_000
MOST_UNPACKED = 5_000_000
MOST_TAPS = 5_000
AGAIN = "Ask for it again, or for a backup file."


class TooLong(Exception):
    """The state alone does not fit."""


class Link(NamedTuple):
    fragment: str  # to follow the #
    entries: int
    left_out: int  # older journal entries that it does not carry
    lacks_key: bool = False  # it has what play has added to the map, but not the map's key


def write_link(save: Save, length: int = LENGTH, *, journal: bool = True) -> Link:
    """The state, the map's key if it fits, and if asked as much recent journal as fits too."""
    key = save.campaign.map.key
    if 0 < len(key.packed) < length:
        with suppress(TooLong):
            return _link(save, key.packed, length, journal=journal)
    return _link(save, "", length, journal=journal)._replace(lacks_key=bool(key.digest))


def _link(save: Save, packed_key: str, length: int, *, journal: bool) -> Link:
    length, total = min(length, LONGEST), save.journal.entries()
    most = MOST_TAPS if journal else 0
    newest = list(islice(save.journal.lines(), most + MARKED_TAPS))
    recent = newest[:most]
    counts = [taps.count(line) for line in recent]
    campaign = _without_defaults(save.campaign, snapshot.plain(save.state.lines, packed_key))

    def link(kept: int) -> Link:
        lines, entries = recent[:kept][::-1], sum(counts[:kept])
        left_out = max(0, total - entries)
        if left_out:
            words = f"A link left out {counted(left_out, 'earlier line')} of the journal."
            times = (ruling.at for line in lines for ruling in taps.rulings_of(line))
            lines = [
                taps.gap(words, next(times, save.campaign.now), after=mark(newest[kept:])),
                *lines,
            ]
        document = {"format": formats.VERSION, "id": save.id, "campaign": campaign}
        text = "\n".join([to_json(document | {"left_out": left_out}).decode(), *lines])
        # Chat apps leave a last - or _ out of a link, so it ends in a spare letter.
        packed = pack(text, level=6) if len(text.encode()) <= MOST_UNPACKED else "x" * LONGEST
        return Link(f"{MARK}{packed}x", entries, left_out)

    if len((whole := link(len(recent))).fragment) <= length:
        return whole
    too_many = bisect_left(range(len(recent)), True, key=lambda n: len(link(n).fragment) > length)
    if too_many == 0:
        raise TooLong("This campaign is too large for a link. Send a backup file instead.")
    return link(too_many - 1)


def _without_defaults(value: Any, plain: Any) -> Any:
    """`exclude_defaults` would also drop each `kind`, by which a union is read."""
    if isinstance(value, BaseModel):
        fields = type(value).model_fields
        return {
            name: _without_defaults(each, plain[name])
            for name, each in value
            if name in plain and (name == "kind" or each != fields[name].default)
        }
    if isinstance(value, tuple) and isinstance(plain, list):
        return list(map(_without_defaults, value, plain))
    return plain


def read_link(link: str) -> Incoming | None:
    """From a fragment or a whole link; None if it carries no campaign. Raises `Unreadable`."""
    if len(link) > 2 * LONGEST:
        raise Unreadable("This link is too long to be one of Wayworn's.")
    # Mail breaks long lines, and a sentence may end straight after the link.
    found = re.search(f"(?:^|#){MARK}([A-Za-z0-9_-]*)", "".join(link.split()))
    if not found:
        return None
    try:
        first, _, lines = unpack(found[1], MOST_UNPACKED).partition("\n")
        document = from_json(first, allow_inf_nan=False) | {"journal": []}
    except CutOff as error:
        raise Unreadable(f"This link is cut off: its end is missing. {AGAIN}") from error
    except TooLarge as error:
        raise Unreadable("This link unpacks to more than any campaign.") from error
    except (ValueError, TypeError) as error:
        raise Unreadable(f"This link is damaged. {AGAIN}") from error
    if lines:
        document["journal"] = [pack(lines)]
    left_out = document.get("left_out")
    sound = type(left_out) is int and 0 <= left_out <= taps.LARGEST
    return checked(document, "link")._replace(left_out=left_out if sound else 0)
