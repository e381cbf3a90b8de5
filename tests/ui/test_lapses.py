"""What the screen says is so."""

from tests.ui.conftest import calm
from wayworn.commands import SetRota, SetRoute, Split
from wayworn.core.clock import DAY
from wayworn.world.route import Leg


def test_one_torch_lights_one_group(adnd):
    adnd.tap("Wilderness").tap("Dungeon")
    adnd.app.send(Split(members=(adnd.member("Odo").id,), name="Scouts"))
    adnd.send("resize").send("Light?what=torch&group=0")
    assert [timer.group for timer in adnd.campaign.timers] == [0]
    assert "dark" not in adnd.regions["top"].lower()
    assert "dark" in adnd.tap("Scouts").regions["top"].lower()


def test_only_small_steps_repeat_on_a_double_tap(adnd):
    repeating = {one.name for one in adnd.page.all("button") if "data-repeats" in one.attributes}
    assert {"+1 turn", "+1 hour"} <= repeating
    assert not {"Camp", "Travel for the day"} & repeating


def test_a_pushed_day_is_named_and_priced_and_can_be_ended_with_no_route(adnd):
    adnd.send("SetPace?push=4")
    button = adnd.find("Travel for the day", "button")
    assert "pushed" in button["data-note"]
    assert "% dead" in button["title"]
    adnd.tap("Steady pace")
    assert adnd.campaign.groups[0].travel.push == 0


def test_next_leg_is_priced(adnd):
    adnd.app.send(SetRoute(route=(Leg(land="road", miles=90, label="Mill"), Leg(land="road"))))
    adnd.send("SetPace?push=4")
    assert "% dead" in adnd.find("Next leg", "button")["title"]


def test_a_price_follows_the_pace_in_one_sentence(adnd):
    told = adnd.send("SetPace?push=2").find("Travel for the day", "button")["title"]
    assert told.endswith("set by Odo and 2 others; Bess 4% exhausted")


def test_a_members_notes_are_secret_unless_marked(adnd):
    for name, shown in (("Odo", False), ("Brenna", True)):
        adnd.tap(name, "Edit").fill({"Notes": f"{name} is a spy"})
        adnd.fill({"The players may see these notes": shown}).tap("Save")
    adnd.tap("Menu", "Hide secrets")
    assert "Odo is a spy" not in adnd.tap("Odo").html
    assert "Odo is a spy" not in adnd.tap("Edit").html
    assert "Brenna is a spy" in adnd.tap("Save", "Brenna").html
    assert adnd.member("Odo").notes == "Odo is a spy"


def test_what_must_we_buy_reads_what_was_just_typed(adnd):
    adnd.tap("Stores").fill({"Food": 5000}).tap("What must we buy?")
    assert "food" not in adnd.text.split("Buy")[-1].split(".")[0]
    adnd.tap("Stock up") if "Stock up" in adnd.text else adnd.tap("Close", "Save")
    assert adnd.campaign.stores.food == 5000


def test_carrying_on_after_a_fight_in_camp_asks_whether_it_is_over(adnd):
    adnd.tap("Menu", "Lights and timers").fill({"Timer": "Wolves"}).tap("Start")
    adnd.send("close").tap("Camp", "Fight", "+1 round", "Carry on")
    assert adnd.campaign.groups[0].activity == "fight"
    assert "The fight goes on" in adnd.tap("No, still fighting").text
    adnd.tap("Carry on", "Yes")
    assert (adnd.app.dialog, adnd.campaign.now, adnd.app.group.activity) == (None, DAY, "rest")


def test_an_empty_watch_says_whose_it_is_when_the_party_is_split(adnd):
    odo, mira = adnd.member("Odo").id, adnd.member("Mira").id
    adnd.app.send(SetRota(rota=((odo,), (mira,))), Split(members=(mira,), name="Scouts"))
    adnd.send("resize").tap("Camp")
    assert "The party has nobody to stand watch 2: Mira is with another group." in adnd.text
    assert "Scouts: nobody to stand watch 1: Odo is with another group." in adnd.text


def test_the_news_of_an_encounter_does_not_also_say_that_there_was_none(ose):
    ose.roll_at_the_table().tap("Wilderness", "Dungeon", "Timers", "Check for them")
    ose.send("close").spend(4, "turns", "Rest").roll(6).roll(1).tap("Roll it for me")
    news = ose.find("What happened", "div").text
    assert "has an encounter" in news
    assert "no encounter" not in news


def test_the_news_says_that_a_town_ends_being_lost_though_no_ground_is_owed():
    referee = calm("adnd", getting_lost=True).roll_at_the_table()
    referee.app.send(SetRoute(route=(Leg(land="forest", miles=40),)))
    referee.send("resize").tap("Travel for the day").roll(1).app.send(SetRoute(route=()))
    assert "The party is no longer lost." in referee.send("resize").tap("Wilderness", "Town").text


def test_undo_names_the_march_and_not_the_secret_roll_before_it():
    referee = calm("adnd", getting_lost=True).tap("Travel for the day", "Undo")
    assert "Undone: 6 hours of marching" in referee.text
