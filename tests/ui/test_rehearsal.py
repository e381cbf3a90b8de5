"""The work that is done before a snapshot is taken."""

import subprocess
import sys

from tools.site import SELDOM_USED

REHEARSE = """
import gc, sys
from wayworn.saves import Save
from wayworn.ui.runtime.rehearsal import rehearse
rehearse()
gc.collect()
assert not [one for one in gc.get_objects() if type(one) is Save]
print(*sys.modules)
"""


def test_it_loads_each_game_and_keeps_no_save_and_nothing_that_needs_the_page_or_a_file():
    loaded = set(subprocess.check_output([sys.executable, "-c", REHEARSE], text=True).split())
    assert {"wayworn.ui.games.one_ring", "wayworn.ui.campaigns.dialogs.menu"} <= loaded
    assert loaded.isdisjoint({"wayworn.ui.runtime.browser", *SELDOM_USED})
