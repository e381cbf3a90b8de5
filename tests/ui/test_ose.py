"""Old-School Essentials, through the screen."""

import pytest

from tests.examples.driver import Game
from tests.ui.conftest import calm
from tests.ui.referee import Referee
from wayworn.commands import Pass, SetStores
from wayworn.core.clock import day_of
from wayworn.forecast.prices import Prices
from wayworn.importing import plan, read_party
from wayworn.journal import sentence
from wayworn.rules.ose.rests import RestADay, Week

DAY = ("Travel for the day", "Camp")


@pytest.fixture
def bx():
    return calm("ose", loads=True, healing=True)


def hit(referee, name="Morgan"):
    return referee.app.play.standing(referee.member(name).id).hit


def note(referee, button):
    return referee.find(button, "button")["data-note"]


def test_a_new_campaign_goes_by_the_book():
    settings = Referee().tap("Old-School Essentials").campaign.settings
    assert (settings.rules, settings.round_seconds) == (("ose",), 10)
    assert (settings.weather, settings.weather_effects, settings.loads) == (True, False, True)


def test_the_pace_is_in_miles_a_day_and_a_forced_march_is_priced(bx):
    assert "18 miles, by 14:00\nPace set by Morgan and Brother Anselm." in note(
        bx, "Travel for the day"
    )
    button = bx.tap("Forced pace").find("Travel for the day", "button")
    assert "27 miles, by 18:00" in button["title"]
    assert "owing a day's rest" in button["data-note"]
    assert "27 miles today" in bx.tap("Travel for the day").text
    assert not bx.campaign.halt
    assert bx.tap("Camp, and rest tomorrow").campaign.now == 2 * 86400
    assert hit(bx.tap("Travel for the day")) == 0


def test_the_seventh_day_is_offered_for_rest_and_setting_out_is_priced(bx):
    bx.tap(*DAY * 5)
    assert "Rest for the day" not in bx.text
    assert "Stay in camp today" not in bx.text
    bx.tap(*DAY)
    assert "A day of rest is due, after 6 days of travel." in bx.text
    assert "Rest for the day" in bx.text
    assert "−1, unrested" in note(bx, "Travel for the day")
    assert hit(bx.tap("Travel for the day")) == -1
    assert "Needs a day's rest" in bx.row("Morgan")
    bx.tap("Undo", "Undo", "Camp", "Stay in camp today")
    assert day_of(bx.campaign.now) == 8
    assert "5 more days of travel" in bx.tap("Travel for the day").text


def test_a_plan_names_its_days_of_rest(bx):
    bx.tap("Route").fill({"Miles": 126}).tap("Add the leg")
    assert "Arrives on day 8 at 14:00" in bx.text
    assert "Rests on day 7 –" in bx.text


def test_a_hunt_is_offered_only_before_they_travel(bx):
    assert "The hunt meets" in bx.tap("Hunt").text
    assert "HuntForADay" not in bx.html
    assert "given today to the hunt" in note(bx, "Travel for the day")
    assert "HuntForADay" in bx.tap("Camp").html
    assert "HuntForADay" not in bx.tap("March", "+1 turn").html


@pytest.mark.parametrize(("feet", "written"), [(40, "120′ (40′)"), (360, "1080′ (360′)")])
def test_a_move_is_written_in_full_however_fast(bx, feet, written):
    assert bx.app.play.way.rate(feet) == written


def test_a_flying_mount_is_given_its_own_speed():
    referee = Referee().tap("Old-School Essentials", "Add", "Flyer")
    referee.fill({"Name": "Gale", "Move": "480′ (160′)"}).tap("Add")
    referee.tap("Other…", "Fly")
    assert "192 miles, by 14:00" in note(referee, "Travel for the day")


def test_the_dungeon_rest_is_prompted(bx):
    bx.send("SetScene?scene.place=dungeon").tap("Explore", *["+1 turn"] * 5, "Rest this turn")
    assert hit(bx.tap("+1 turn")) == 0


def test_the_referee_can_overrule_the_week(bx):
    bx.tap("Morgan", "Overrule").fill({"Days of travel since a rest": 6}).tap("Overrule")
    assert bx.app.play.track(bx.member("Morgan").id, Week) == Week(days=6)


def test_the_importer_reads_the_move_and_the_days_travelled():
    game = Game("rules ose")

    for command in plan(
        read_party("Name,Move,Days travelled\nAda,90' (30'),6", ("ose",)).rows, game.campaign, 0
    ).commands:
        game.send(command)
    game.run("party day; expect party miles=18; expect Ada hit=-1")


@pytest.mark.parametrize(
    ("before", "day"),
    [("party camp", 3), ("", 3), ("party camp; pass 1 turn explore", 4), ("pass 15 hours rest", 3)],
)
@pytest.mark.parametrize("season", ["spring", "summer", "winter"])
def test_resting_a_day_always_rests_a_whole_one(season, before, day):
    game = Game(f"rules ose; character Ada; set campaign season={season}; pass 9 hours march")
    game.run(before).finish(RestADay())
    assert game.track("Ada", Week) == Week()
    assert day_of(game.campaign.now) == day


@pytest.mark.parametrize(("hours", "harm"), [(8, None), (9, "owing a day's rest")])
def test_the_ninth_hour_has_a_price(hours, harm):
    campaign = Game("rules ose; character Ada").campaign
    price = Prices(campaign).of(Pass(count=hours, unit="hour", activity="march"))
    assert (price and price.harm.words) == harm


def house_rules(referee, values):
    referee.tap("Menu", "Settings", "House rules: Old-School Essentials")
    return referee.fill(values).tap("Save")


@pytest.mark.parametrize(
    ("land", "box"),
    [("Hills", "On rugged ground"), ("Swamp", "On very rugged ground"), ("Road", "On a road")],
)
def test_the_miles_on_each_ground_can_be_changed(bx, land, box):
    house_rules(bx, {box: 20}).tap("Route").fill({"Miles": 99, "Land": land})
    assert "15 miles today" in bx.tap("Add the leg", "Close", "Travel for the day").text  # at 90'


def test_the_chances_to_forage_and_hunt_can_be_changed(bx):
    house_rules(bx, {"Forage, in 6": 6, "Hunt, in 6": 0})
    assert note(bx, "Hunt") == "all day, 0 in 6"
    assert "O4.no-game" in [one.event for one in bx.tap("Hunt").app.latest_rulings]
    bx.tap("Camp", "Forage")
    for _ in range(3):
        food = bx.campaign.stores.food
        assert bx.tap("Travel for the day").campaign.stores.food > food
        bx.tap("Camp")


def test_running_out_of_water_is_news_to_those_who_are_hungry_already(bx):
    def told():
        news = [sentence(one) for one in bx.tap("Camp").app.latest_rulings]
        return [one for one in news if one.startswith("Morgan went")]

    bx.app.send(SetStores(stores=bx.campaign.stores.but(food=0)))
    assert told() == ["Morgan went without food."]
    bx.tap("Wilderness").fill({"There is water here": False}).tap("Set the scene")
    bx.app.send(SetStores(stores=bx.campaign.stores.but(water=0)))
    assert told() == ["Morgan went without food and water."]
    assert told() == ["Morgan went without food and water again."]
