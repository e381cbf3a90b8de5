"""The readers that load on first use, in the runtime as it ships."""

from playwright.sync_api import expect

from tests.browser.hosting import forget_http_cache, wait_until_cached
from tests.importing.workbooks import book, saved


def test_a_workbook_and_a_windows_csv_open_with_no_network(table, server):
    wait_until_cached(table.page)
    server.stop()
    forget_http_cache(table.page)
    files = {
        "a.pdf": b"%PDF-1.7",
        "b.xlsx": saved(book()),
        "c.csv": "Name;Con;Move\r\nÉowald;9;120’ (40’)\r\n".encode("cp1252"),
    }
    table.reload().tap("AD&D 1e", "Paste or open").field("Open files").set_input_files(
        [{"name": name, "mimeType": "", "buffer": data} for name, data in files.items()]
    )
    table.sees("Found 3 members", "a.pdf: This is a PDF").tap("Add them")
    expect(table.page.locator(".member .name")).to_have_text(["Brenna", "Tuck", "Éowald"])
