import pytest

from tests.saves.table import Clock, Unreliable, party
from wayworn.saves import Repository


@pytest.fixture
def clock():
    return Clock()


@pytest.fixture
def storage():
    return Unreliable()


@pytest.fixture
def repository(storage, clock):
    return Repository(storage, clock)


@pytest.fixture
def save(repository):
    return repository.create(party())


@pytest.fixture
def elsewhere(clock):
    """Another device's repository."""
    return Repository(Unreliable(), clock)
