"""Steps that the party readers' tests share."""

import io
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile

from wayworn.campaign import Campaign, new_campaign
from wayworn.engine.step import apply
from wayworn.importing import plan, read_party

ADND = ("wsg", "animals")
OSE = ("die-hard", "travel-points")
RING = ("one-ring",)


def sample(name):
    return (Path(__file__).parent / "files" / name).read_text(encoding="utf-8")


def cells(source, rules=ADND):
    return [row.cells for row in read_party(source, rules).rows]


def only(source, rules=ADND):
    (row,) = read_party(source, rules).rows
    return row


def added(rows, campaign):
    for command in plan(rows, campaign).commands:
        campaign, _ = apply(campaign, command)
    return Campaign.model_validate_json(campaign.model_dump_json())


def joined(source, rules=ADND):
    return added(read_party(source, rules).rows, new_campaign("Test", *rules))


def zipped(parts):
    packed = io.BytesIO()
    with ZipFile(packed, "w", ZIP_DEFLATED) as archive:
        for name, text in parts.items():
            archive.writestr(name, text)
    return packed.getvalue()
