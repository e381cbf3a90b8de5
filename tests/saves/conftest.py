import pytest

from tests.saves.table import Clock, Unreliable, party
from wayworn.saves import Shelf


@pytest.fixture
def clock():
    return Clock()


@pytest.fixture
def storage():
    return Unreliable()


@pytest.fixture
def shelf(storage, clock):
    return Shelf(storage, clock)


@pytest.fixture
def save(shelf):
    return shelf.create(party())


@pytest.fixture
def elsewhere(clock):
    """Another device's shelf."""
    return Shelf(Unreliable(), clock)
