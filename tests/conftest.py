"""Property tests are seeded and quick. `--hypothesis-profile=hard` hunts with fresh seeds."""

import gc
import sys
import typing
from functools import cache

from hypothesis import HealthCheck, settings

import tests.exhaustion  # noqa: F401  # so that whatever reads the registry covers the trial too

_patient = settings(deadline=None, database=None, suppress_health_check=list(HealthCheck))
settings.register_profile("hard", _patient, max_examples=600, derandomize=False)
settings.register_profile("quick", _patient, max_examples=25, derandomize=True)
settings.load_profile("quick")

if sys.version_info < (3, 12):
    # Later Pythons remember this. htpy asks it of every list that it renders.
    typing._get_protocol_attrs = cache(typing._get_protocol_attrs)


def pytest_collection_finish():
    """Sweeping the collected tests and their modules over and over took a twelfth of a run."""
    gc.freeze()
    gc.set_threshold(50_000)
