"""The readers that load on first use, in the runtime as it ships."""

import pytest
from playwright.sync_api import expect

from tests.importing.workbooks import book, saved

pytestmark = pytest.mark.same_page


def test_a_workbook_and_a_windows_csv_open_with_no_network(table):
    files = {
        "a.pdf": b"%PDF-1.7",
        "b.xlsx": saved(book()),
        "c.csv": "Name;Con;Move\r\nÉowald;9;120’ (40’)\r\n".encode("cp1252"),
    }
    table.tap("AD&D 1e", "Paste or open").field("Open files").set_input_files(
        [{"name": name, "mimeType": "", "buffer": data} for name, data in files.items()]
    )
    table.sees("Found 3 members", "a.pdf: This is a PDF").tap("Add them")
    expect(table.page.locator(".member .name")).to_have_text(["Brenna", "Tuck", "Éowald"])


def test_a_markdown_table_is_previewed_and_saved_with_no_network(table):
    table.tap("Try a sample party", "Menu", "Settings", "Journey rules")
    note = "## Bog\n|d4|Day|Night|\n|-|-|-|\n|1-3|**2d6** [eels](e.md)|Wisps|\n|4|Hag|Bats|\n^id"
    table.tap("Encounter tables", "Paste or open several").field("Open a file").set_input_files(
        {"name": "bog.md", "mimeType": "", "buffer": note.encode()}
    )
    table.sees("2 entries on d4", "2d6 eels", "75%", "^id").tap("Save").sees("Swamp by night")
