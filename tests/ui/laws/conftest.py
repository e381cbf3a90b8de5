"""What always holds, under random play through the screen.

`test_saved_means_saved` has that law, and the browser's `test_one_tap` has "one tap, one act".
"""

import pytest

from tests.ui.laws.changes import play_evenings


@pytest.fixture(scope="session")
def changes():
    return [*play_evenings()]
