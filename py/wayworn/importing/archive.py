"""Opens a zip file, and passes on only a workbook that is small enough to read quickly."""

import io
import re
from collections import Counter
from xml.parsers import expat
from zipfile import ZIP_DEFLATED, ZIP_STORED, ZipFile

from wayworn.importing.preview import PASTE
from wayworn.rules.api.importing.found import PartyError

MOST_UNPACKED = 5_000_000
DEEPEST = 32
# By XML element, with what to call them. A cell that holds anything has a <v> or an <is>.
_MOST = {"sheet": (50, "sheets"), "v": (30_000, "filled cells"), "is": (30_000, "filled cells")}
# Pictures, and these caches, can be large and are never read.
_NEEDED = re.compile(r"(?!.*(?:calcChain|pivotCache|externalLinks/)).*\.(?:xml|rels)")


def checked_workbook(data: bytes) -> io.BytesIO:
    """A copy with only the parts that were checked. Damage raises what the parsers raise."""
    copy = io.BytesIO()
    with ZipFile(io.BytesIO(data)) as archive, ZipFile(copy, "w") as kept:
        if "xl/workbook.xml" not in archive.namelist():
            raise PartyError(_other_archive(archive.namelist()))
        parts = [part for part in archive.infolist() if _NEEDED.fullmatch(part.filename)]
        if sum(part.file_size for part in parts) > MOST_UNPACKED or len(parts) > 1000:
            raise PartyError(f"This workbook unpacks to more than 5 MB of cells. {PASTE}")
        seen: Counter[str] = Counter()
        for part in parts:
            if part.compress_type not in (ZIP_STORED, ZIP_DEFLATED):
                raise ValueError("no spreadsheet compresses this way")
            with archive.open(part) as packed:
                xml = packed.read(part.file_size)
            _count_elements(xml, seen)
            kept.writestr(part.filename, xml)
    return copy


def _count_elements(xml: bytes, seen: Counter[str]) -> None:
    """Stops at the first limit, having built nothing."""
    depth = 0

    def start(tag: str, _: object) -> None:
        nonlocal depth
        depth += 1
        if depth > DEEPEST:
            raise ValueError("nested too deeply")
        if (name := tag.rpartition(":")[2]) in _MOST:
            seen[name] += 1
            most, what = _MOST[name]
            if seen[name] > most:
                raise PartyError(f"This workbook has more than {most:,} {what}. {PASTE}")

    def end(_: str) -> None:
        nonlocal depth
        depth -= 1

    def doctype(*_: object) -> None:
        raise ValueError("entities can multiply a small file")

    parser = expat.ParserCreate()
    parser.StartElementHandler, parser.EndElementHandler = start, end
    parser.StartDoctypeDeclHandler = doctype
    parser.Parse(xml, True)


def _other_archive(names: list[str]) -> str:
    if "content.xml" in names:
        return f"This is an OpenDocument file, such as .ods. {PASTE}"
    if "word/document.xml" in names:
        return "This is a Word document. Copy the party's table or stat lines and paste them."
    if any(name.endswith((".iwa", "workbook.bin")) for name in names):
        return f"This is a Numbers or .xlsb spreadsheet. {PASTE}"
    return "This is a zip archive. Unpack it and open the files inside."
