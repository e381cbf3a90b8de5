"""The snapshot of Python's memory, in each engine."""

import pytest

pytestmark = pytest.mark.filterwarnings("ignore:setting remote_server_addr")

OUTCOME = "return document.documentElement.dataset.snapshot"


def test_it_is_made_in_a_pause_and_the_next_start_is_from_it_offline(table, server):
    table.tap("Try a sample party", "+1 turn").cached()
    server.stop()
    table.until(OUTCOME)
    table.until(f"{OUTCOME} !== 'making'")
    assert table.run(OUTCOME) == "kept"
    table.reload().at("Day 1 06:10")
    assert table.run(OUTCOME) == "used"
    table.tap("+1 hour").sees("07:10")
