"""Every sample opens on its picture, and its stores last there and back."""

from itertools import pairwise

import pytest

from tests.ui.referee import Referee
from tests.ui.test_screen import picture, shown, strong
from wayworn import commands as c
from wayworn.core.clock import DAY
from wayworn.games import games
from wayworn.map_commands import Go

MOST_CONTROLS = 18
LONGEST_TRIP = 200  # taps


def opened(game, **how):
    return Referee(**how).tap(f"Sample for {games()[game].title}")


@pytest.mark.parametrize("game", games())
def test_the_first_screen_has_the_picture_and_one_strong_button(game):
    first = opened(game)
    assert {"view", "map"} & {one["class"] for one in picture(first).all("div")}
    assert len(strong(first)) == 1


def test_the_sample_party_has_at_most_18_controls_besides_the_rows_and_the_picture():
    first = Referee().tap("Try a sample party")
    parts = (one for one in first.page.all("ul", "section") if one["id"] in ("party", "picture"))
    apart = {button for part in parts for button in part.all("button")}
    assert len([one for one in shown(first) if one not in apart]) <= MOST_CONTROLS


@pytest.mark.parametrize(
    ("game", "own"),
    [
        ("5e", "Fast"),
        ("ose", "Forced pace"),
        ("one-ring", "Roles"),
        ("any", "A week in town"),
        ("travel-points", "Forest"),
        ("die-hard", "Add foes"),
    ],
)
def test_a_games_own_taps_are_on_its_first_screen(game, own):
    assert {own, "Journal"} <= {one.name for one in shown(opened(game, patient=False))}


def follow_the_strong_button(referee):
    """To the route's end. Whatever is met is talked to, and takes no time."""
    for _ in range(LONGEST_TRIP):
        if not (referee.app.group.travel.route or referee.campaign.halt):
            return
        buttons = (one for one in referee.live.all("button") if "primary" in (one["class"] or ""))
        button = next(buttons, None)
        assert button, (referee.campaign.halt, referee.campaign.stores)
        referee.press(button)
        wanting = [one.name for one in referee.campaign.members if one.gone_without]
        assert not wanting, (referee.campaign.now // DAY, referee.campaign.stores)
    raise AssertionError("They never arrive.")


def way_home(adventure, way):
    if adventure.hexes:
        return Go(through=adventure.way[:1])
    # A hex is paid for on entering it, and they are in the last one already.
    legs = adventure.route[::-1][way.unit == "hex" :]
    if way.unit == "hex":
        return c.SetRoute(route=(*legs, legs[-1].but(label="Home", ends_in="town")))
    back = [leg.but(label=before.label, ends_in=None) for leg, before in pairwise(legs)]
    return c.SetRoute(route=(*back, legs[-1].but(label="Home", ends_in="town")))


def there_and_back(game):
    """With a day and a night at the goal."""
    referee = opened(game, patient=False)
    follow_the_strong_button(referee)
    if referee.app.group.travel.believed:  # A map's key does not say where a dungeon begins.
        referee.app.send(c.SetScene(scene=referee.app.group.scene.but(place="dungeon")))
    assert referee.app.group.scene.place == "dungeon" or referee.app.group.scene.safe
    leaves = referee.campaign.now + DAY
    while referee.campaign.now < leaves:
        follow_the_strong_button(referee.tap("Camp"))
    referee.app.send(c.SetScene(scene=referee.app.group.scene.but(place="wilderness")))
    referee.app.send(way_home(games()[game].adventure(), referee.app.play.way))
    follow_the_strong_button(referee.send("resize"))
    return referee


@pytest.mark.parametrize("game", games())
def test_the_stores_last_there_and_back_by_the_strong_button(game):
    referee = there_and_back(game)
    assert referee.app.group.scene.place == "town"
    assert not any(one.gone_without or one.dead for one in referee.campaign.members)
