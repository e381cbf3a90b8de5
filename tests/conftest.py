"""Property tests are seeded and quick. `--hypothesis-profile=hard` hunts with fresh seeds."""

import gc
import os
import sys
import typing
from functools import cache

import pytest
from hypothesis import HealthCheck, settings

import tests.exhaustion  # noqa: F401  # so that whatever reads the registry covers the trial too

_patient = settings(deadline=None, database=None, suppress_health_check=list(HealthCheck))
settings.register_profile("hard", _patient, max_examples=600, derandomize=False)
settings.register_profile("quick", _patient, max_examples=25, derandomize=True)
settings.load_profile("quick")

if sys.version_info < (3, 12):
    # Later Pythons remember this. htpy asks it of every list that it renders.
    typing._get_protocol_attrs = cache(typing._get_protocol_attrs)


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    """The browser's tests are half of a run, so of two workers only one need start a browser."""
    in_a_browser = [item for item in items if "warm" in item.fixturenames]
    is_whole_run = len(items) > 20 * len(in_a_browser)
    if is_whole_run and os.environ.get("PYTEST_XDIST_WORKER_COUNT") == "2":
        for item in in_a_browser:
            item.add_marker(pytest.mark.xdist_group("browser"))


def pytest_collection_finish():
    """Sweeping the collected tests and their modules over and over took a twelfth of a run."""
    gc.freeze()
    gc.set_threshold(50_000)
