"""The journal by day, and the recap."""

from tests.ui.conftest import calm
from tests.ui.referee import Referee
from wayworn.core.clock import HOUR


def journey():
    band = calm("die-hard").tap("Stores").fill({"Food": 30}).tap("Count the stores", "Route")
    band.fill({"Miles": 80, "Label": "Keep"}).tap("Add the leg", "Close")
    band.tap(*["Travel for the day", "Camp"] * 2, "Tamsin:", "−4", "Journal", "Add a note")
    band.fill({"For the journal": "The pedlar lied", "Keep it": True}).tap("Add the note")
    return band.tap("Travel for the day")


def later(referee, hours):
    played = referee.app.save.head.played
    again = Referee(referee.storage)
    again.app.repository.clock = again.app.save.clock = lambda: played + hours * HOUR
    return again.tap("Menu", "Campaigns", referee.campaign.name)


def test_quiet_days_merge_and_a_day_opens_to_its_rulings():
    band = journey().tap("Journal")
    assert "Day 3. 24 miles so far. Tamsin loses 4 hp, and has 11. The pedlar lied" in band.text
    assert "Days 1 to 2. 48 miles." in band.text
    assert "The route has 1 leg" not in band.text
    assert "The route has 1 leg" in band.tap("Days 1 to 2").text


def test_one_ruling_for_many_members_is_one_entry(band):
    band.tap("Add").fill({"Name": "Guard", "How many": 3}).tap("Add", "Journal")
    assert "Guard 1 to 3: joined." in band.text


def test_a_campaign_opened_after_some_hours_says_what_happened_last_time():
    band = journey()
    assert "Last time" not in later(band, 1).text
    band = later(band, 5)
    assert band.app.dialog is None
    for said in (
        "Day 3, 18:00. The party is in the plains, 8 miles from Keep.",
        "Hurt or tired: Tamsin (11/15 hp).",
        "They have food for 8 days.",
    ):
        assert said in band.text
    assert "Last time" not in band.tap("+1 hour").text


def test_the_recap_is_copied_without_secrets():
    band = journey().tap("Menu", "Last time", "Copy for the chat")
    assert "Tamsin loses 4 hp" in band.device.copied
    assert "pedlar" not in band.device.copied


def test_the_recap_tells_of_the_dungeon_the_loot_and_the_fallen(ose):
    ose.tap("Wilderness", "Dungeon", "Light a torch", "Explore", "+1 hour")
    ose.tap("Stores").fill({"Treasure": "+400"}).tap("Save", "Pip:", "−4")
    text = ose.tap("Menu", "Last time").text
    assert "The party enters a dungeon." in text
    assert "Treasure gained: 400" in text
    assert "Pip loses 4 hp, and has 0." in text
    assert "Torch goes out" not in text
