"""The backup file: the state as readable JSON, and the whole journal, packed as it is stored.

Packed, any campaign that fits in storage makes a file well inside the limit for reading one.
"""

import json
import re
from codecs import BOM_UTF16_BE, BOM_UTF16_LE
from contextlib import suppress
from datetime import UTC, datetime
from time import localtime, strftime
from typing import Any
from unicodedata import category

from pydantic_core import from_json

from wayworn.core.packing import Damaged, pack, unpack
from wayworn.core.text import MOST_BYTES, decoded
from wayworn.saves import format as formats
from wayworn.saves import snapshot, taps
from wayworn.saves.chunks import LOST, Chunk, Journal
from wayworn.saves.format import Unreadable
from wayworn.saves.head import read_record
from wayworn.saves.incoming import Incoming, checked
from wayworn.saves.key_space import HEAD, MAP, KeySpace
from wayworn.saves.save import Save
from wayworn.saves.storage import MemoryStorage

TOO_BIG = "This file is over 20 MB, which is more than any Wayworn {}."
FOREIGN = "This is not a Wayworn {}. Choose a file that Wayworn made: its name ends in .json."
CUT_OFF = "This {} is cut off: its end is missing. Download or copy it again."


class IsASetting(Unreadable):
    pass


def write_backup(save: Save) -> str:
    """It writes nothing to storage, so it works when that is full or blocked."""
    journal = [_sound(chunk) for chunk in save.journal.chunks()][::-1]
    if save.journal.tail:
        journal.append(pack("\n".join(save.journal.tail)))
    document = {
        "app": "wayworn",
        "format": formats.VERSION,
        "id": save.id,
        "saved": datetime.fromtimestamp(save.clock(), UTC).isoformat(timespec="seconds"),
        "campaign": snapshot.plain(save.state.lines, save.campaign.map.key.packed),
        "journal": journal,
    }
    # Pure ASCII reads the same in whichever code page an editor saves it again.
    return json.dumps(document, indent=1) + "\n"


def file_name(save: Save, extension: str = "json") -> str:
    """Such as 'the-keep-2026-03-14.wayworn.json'."""
    # \w leaves out combining marks, which are the vowels of many scripts.
    kept = (char if category(char)[0] in "LMN" else " " for char in save.campaign.name.lower())
    words = "-".join("".join(kept).split()) or "campaign"
    return f"{words}-{strftime('%Y-%m-%d', localtime(save.clock()))}.wayworn.{extension}"


def read_backup(data: bytes) -> Incoming:
    """For a preview; it changes nothing. Raises `Unreadable`."""
    document = read_document(data, "backup")
    if "setting" in document:
        raise IsASetting("This is a setting, which holds no campaign. Choose a backup.")
    return backup_in(document)


def backup_in(document: dict[str, Any]) -> Incoming:
    """Of what `read_document` gave. Raises `Unreadable`."""
    if "stored" in document:
        document = _rescued(document)
    incoming = checked(document, "backup")
    with suppress(KeyError, TypeError, ValueError, OverflowError):
        saved = datetime.fromisoformat(document["saved"]).timestamp()
        return incoming._replace(backed_up=saved if 0 <= saved <= 10**11 else None)
    return incoming


def _sound(chunk: Chunk) -> str:
    """One damaged chunk must not make the whole file unreadable."""
    try:
        unpack(chunk.packed)
    except Damaged:
        return pack(taps.gap(LOST))
    return chunk.packed


def _text(data: bytes) -> str | None:
    # A file may be cut off in the middle of a character, and should then be told so.
    if data.startswith((BOM_UTF16_LE, BOM_UTF16_BE)):
        data = data[: len(data) // 2 * 2]  # or it would pass for Windows-1252
    for whole in (data, data[:-1]):
        with suppress(UnicodeError):
            return decoded(whole).strip()
    return None


def read_document(data: bytes, what: str) -> dict[str, Any]:
    """Any of Wayworn's own files. A refusal calls it `what`."""
    if len(data) > MOST_BYTES:
        raise Unreadable(TOO_BIG.format(what))
    if (text := _text(data)) == "":
        raise Unreadable("This file is empty.")
    if not (text and re.search(r'"app"\s*:\s*"wayworn"', text)):
        raise Unreadable(FOREIGN.format(what))
    if not text.startswith("{"):
        raise Unreadable(f"This {what} has other text before it. Remove all before the first {{.")
    try:
        document: dict[str, Any] = from_json(text, allow_inf_nan=False)
    except ValueError as error:
        raise Unreadable(_cause(error, what)) from error
    if document.get("app") != "wayworn":
        raise Unreadable(FOREIGN.format(what))
    return document


def _cause(error: ValueError, what: str) -> str:
    if str(error).startswith("recursion limit"):
        return f"This file is nested too deeply to be a Wayworn {what}."
    if str(error).startswith("EOF"):
        return CUT_OFF.format(what)
    return f"This {what} is damaged: {error}."


def _rescued(document: dict[str, Any]) -> dict[str, Any]:
    """`Repository.raw` gave this, for a save that an older Wayworn could not read."""
    stored = document["stored"]
    if not isinstance(stored, dict) or not all(isinstance(one, str) for one in stored.values()):
        raise Unreadable(FOREIGN.format("backup"))
    key_space = KeySpace(MemoryStorage(), "")
    key_space.waiting = stored
    record = read_record(stored.get(HEAD, ""))
    journal = [chunk.packed for chunk in Journal(key_space, record.head.journal).chunks()][::-1]
    try:
        campaign = snapshot.plain(record.lines(), stored.get(MAP + record.head.map, ""))
    except (ValueError, TypeError, KeyError) as error:
        raise Unreadable("The campaign in this backup is damaged.") from error
    journal += [pack("\n".join(record.tail))] if record.tail else []
    return document | {"format": record.head.format, "campaign": campaign, "journal": journal}
