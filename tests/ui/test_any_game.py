"""A campaign with no rule set, and weather that is only colour."""

import pytest

from tests.examples.driver import Game
from tests.ui.conftest import calm
from tests.ui.referee import Referee
from wayworn.settings import Settings


def test_any_game_starts_with_the_journey_and_no_loads():
    referee = Referee().tap("Any game")
    settings = referee.campaign.settings
    assert settings.rules == ()
    assert settings.weather
    assert settings.weather_effects
    assert not settings.loads
    assert "loads" in settings.switches


def test_a_character_of_any_game_has_hit_points_and_sets_the_pace():
    referee = calm("any").tap("Add").fill({"Name": "Gran", "Max hp": 3, "Move": "50% of usual"})
    referee.tap("Add", "Travel for the day")
    assert referee.member("Gran").max_hp == 3
    assert "12 miles" in referee.text


@pytest.mark.parametrize(("effects", "miles", "water"), [(True, 18, 8), (False, 24, 9)])
def test_weather_has_its_effects_or_is_only_colour(effects, miles, water):
    game = Game("rules none; character Ada; stores food=9 water=10; set scene water=no")
    game.configure(weather_effects=effects)
    game.run(f"set scene weather=downpour; party day; expect party miles={miles} weather=downpour")
    game.run(f"set scene weather=scorching; party camp; expect party water={water}")


def test_a_save_that_never_had_the_switch_keeps_the_effects():
    assert Settings.model_validate({"rules": ["wsg"]}).weather_effects


def test_colour_can_be_chosen_and_says_that_it_makes_no_difference():
    referee = calm("any", weather_effects=False).send("show?dialog=day").tap("Storm")
    assert "Storm weather makes no difference" in referee.send("show?dialog=day").text


def test_no_move_is_in_another_games_inches():
    referee = Referee().tap("Sample for Any game", "Bramble")
    assert "Move usual speed" in referee.text
    assert "″" not in referee.html + referee.tap("Edit").html
