from tests.ui.conftest import _seeded  # noqa: F401 (so that nothing is met by chance)
