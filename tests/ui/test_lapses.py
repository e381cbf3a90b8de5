"""What the screen says is so."""

from wayworn.commands import SetRoute, Split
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
    assert adnd.app.dialog
