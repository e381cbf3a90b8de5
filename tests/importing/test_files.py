import pytest

from tests.importing.helpers import ADND, only, sample, zipped
from wayworn.importing import MOST_BYTES, PartyError, read_party

SHEET = """<worksheet xmlns="urn:main"><sheetData>
<row r="2"><c r="B2" t="s"><v>0</v></c><c r="C2" t="s"><v>1</v></c>
<c r="E2" t="s"><v>2</v></c></row>
<row r="3"><c r="B3" t="inlineStr"><is><t>Brenna</t></is></c>
<c r="C3"><f>7*2</f><v>14</v></c><c r="E3" s="1"><v>45785</v></c></row>
</sheetData></worksheet>"""


def workbook(sheet=SHEET):
    return zipped(
        {
            "xl/workbook.xml": '<workbook xmlns:r="urn:r"><sheets><sheet name="Party" r:id="a"/>'
            '<sheet name="Old" state="hidden" r:id="a"/></sheets></workbook>',
            "xl/_rels/workbook.xml.rels": '<r><link Id="a" Target="worksheets/one.xml"/></r>',
            "xl/sharedStrings.xml": "<sst><si><t>Name</t></si>"
            "<si><r><t>C</t></r><r><t>ON</t></r></si><si><t>HP</t></si></sst>",
            "xl/styles.xml": '<s><cellXfs><xf numFmtId="0"/><xf numFmtId="16"/></cellXfs></s>',
            "xl/worksheets/one.xml": sheet,
        }
    )


def test_a_workbook_is_read_with_its_dates_changed_back():
    row = only(workbook())
    assert [row.cells[key] for key in ("name", "con", "hp")] == ["Brenna", "14", "5/8"]
    assert row.where == "Sheet “Party”, row 3"


def test_a_hidden_sheet_is_named_as_skipped():
    assert read_party(workbook(), ADND).skipped == ("Sheet “Old” is hidden.",)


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
    "cut short": workbook()[:300],
    "damaged": workbook('<!DOCTYPE a [<!ENTITY b "c">]>' + SHEET),
    "is damaged": workbook("<a>" * 100 + "</a>" * 100),
    "5 MB": workbook(" " * 5_000_001),
    "UTF-16": sample("party.csv").encode("utf-16"),
    "Line 3 .* not UTF-8": sample("party.csv").encode("cp1252"),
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
