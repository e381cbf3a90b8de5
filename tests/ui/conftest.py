import pytest

from tests.ui.referee import Referee


@pytest.fixture(autouse=True)
def _seeded(monkeypatch):
    monkeypatch.setattr("wayworn.campaign.token_hex", lambda length: "seeded")


@pytest.fixture
def adnd():
    return Referee().tap("Try a sample party")


@pytest.fixture
def ose():
    return Referee().tap("Sample for Old-School")


@pytest.fixture
def company():
    return Referee().tap("Sample for The One Ring")


@pytest.fixture
def band():
    return Referee().tap("Sample for Die Hard")
