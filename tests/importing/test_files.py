import pytest

from tests.importing.helpers import ADND, sample, zipped
from tests.importing.workbooks import book, saved, with_sheet
from wayworn.importing import MOST_BYTES, PartyError, read_party

UNREADABLE = {
    "empty": " \n",
    "no rows": "Name,CON",
    "other text before": "// Hild\n" + sample("hero.json"),
    "PDF": b"%PDF-1.7\n",
    "picture": b"\x89PNG\r\n\x1a\n\0",
    r"\.xls": b"\xd0\xcf\x11\xe0\0",
    r"\.ods": zipped({"content.xml": ""}),
    "Word": zipped({"word/document.xml": ""}),
    "zip archive": zipped({"hero.json": ""}),
    "cut short": saved(book())[:300],
    "damaged": with_sheet('<!DOCTYPE a [<!ENTITY b "c">]><a/>'),
    "is damaged": with_sheet("<a>" * 100 + "</a>" * 100),
    "5 MB": with_sheet(" " * 5_000_001),
    "50 sheets": saved(book(**{f"Day {n}": [] for n in range(51)})),
    "not text": bytes(range(256)),
    "link": "https://example.org/sheet",
    "Wayworn backup": '{"app": "wayworn"}',
    "JSON cannot be read .*line": sample("hero.json")[:200],
    "recursion limit": "[" * 100_000,
    "20 MB": b"a" * (MOST_BYTES + 1),
    "million characters": "a" * 1_000_001,
    "2,000 lines": "Name,CON\n" + "Total\n" * 2001,
    "500 columns": "Name,CON\n" + "a," * 501,
    "too long to read": "Name,CON\n" + "a" * 200_000,
    "200 members": "Porter\n" * 201,
    "more than 200": "150 Orcs: AC 6, HD 1\n51 Wolves: AC 7, HD 2",
}


@pytest.mark.parametrize("cause", UNREADABLE)
def test_what_cannot_be_read_names_its_cause(cause):
    with pytest.raises(PartyError, match=cause):
        read_party(UNREADABLE[cause], ADND)


def test_two_hundred_members_are_within_the_limit():
    assert len(read_party("Porter\n" * 200, ADND).rows) == 200
