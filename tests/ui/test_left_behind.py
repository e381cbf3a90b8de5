"""A plan names whoever it leaves behind (C5)."""

from tests.ui.restless import order, running
from wayworn import commands as c
from wayworn.games import games, sample_party
from wayworn.settings import Settings
from wayworn.world.route import Leg


def bound_for_the_forest(*commands):
    """A forced march of The One Ring is longer than a horse can bear."""
    settings = Settings(rules=("one-ring", "animals"))
    referee = running(sample_party(games()["adnd"]).but(settings=settings))
    order(referee, c.SetRoute(route=[Leg(land="forest", miles=6)]), *commands)
    return referee.send("show?dialog=route")


def rows(referee):
    cells = ([cell.text for cell in row.all("th", "td")] for row in referee.live.all("tr"))
    return {name: both for name, *both in cells}


def test_one_pace_leaves_the_horses_behind_and_the_other_does_not():
    referee = bound_for_the_forest()
    for name in ("Dapple", "Bess"):
        steady, pushed = rows(referee)[name]
        assert "left behind" not in steady
        assert pushed.startswith("left behind on day 2; ")
        assert "dead" in pushed
    assert "left behind" not in "".join(rows(referee)["Odo"])
    assert "are left behind" not in referee.text


def test_the_verdict_says_so_at_the_pace_that_they_keep():
    assert "Dapple and Bess are left behind." in bound_for_the_forest(c.SetPace(push=1)).text
