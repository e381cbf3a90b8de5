import pytest

from tests.ui.referee import Referee
from wayworn.games import games, sample_party
from wayworn.party.supplies import Stores
from wayworn.settings import SWITCHES


@pytest.fixture(autouse=True)
def _seeded(monkeypatch):
    monkeypatch.setattr("wayworn.campaign.token_hex", lambda length: "seeded")


def calm(game, **switches):
    """A sample's party, with no weather, straying, encounters or weighing, unless asked for."""
    referee, campaign = Referee(), sample_party(games()[game])
    if game in ("adnd", "one-ring", "die-hard", "ten-rounds"):
        members = tuple(one.but(stowed=0) for one in campaign.members)
        campaign = campaign.but(stores=Stores(), members=members, porters=())
    settings = campaign.settings.but(
        **dict.fromkeys({*SWITCHES} - {"weather_effects"}, False) | switches
    )
    referee.app.take_up(referee.app.repository.create(campaign.but(settings=settings)))
    return referee.send("resize")


@pytest.fixture
def adnd():
    return calm("adnd")


@pytest.fixture
def ose():
    return calm("travel-points", loads=True, healing=True)


@pytest.fixture
def dry(ose):
    """The OSE sample, away from water, and without its mule's thirst."""
    ose.tap("Wilderness").fill({"There is water here": False}).tap("Set the scene")
    return ose.tap("Thistle", "More for", "Put it out of play")


@pytest.fixture
def company():
    return calm("one-ring")


@pytest.fixture
def band():
    return calm("die-hard")
