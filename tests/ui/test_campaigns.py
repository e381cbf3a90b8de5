"""Keeping campaigns, and getting them in and out."""

from random import Random

from tests.ui.referee import Referee
from wayworn.core.clock import TURN


def test_several_campaigns_are_kept_apart(adnd):
    adnd.tap("+1 turn", "Menu", "Campaigns", "Your own mix")
    adnd.fill({"Name": "Sunday", "Ten rounds": True}).tap("Start", "+1 hour")
    assert Referee(adnd.storage).campaign.name == "Sunday"
    assert adnd.tap("Menu", "Campaigns", "Brenna's company").campaign.now == TURN


def test_a_deleted_campaign_comes_back_from_its_restore_point(adnd):
    before = adnd.tap("+1 turn").campaign
    adnd.tap("Menu", "Campaigns", "Delete Brenna", "Delete")
    assert "Your campaigns" not in adnd.text
    assert adnd.tap("Restore points", "Restore").campaign == before


def test_importing_twice_asks_whether_to_replace_or_add(adnd):
    adnd.tap("+1 turn", "Menu", "Backups", "Save a backup")
    ((name, text),) = adnd.device.downloads.items()
    adnd.tap("Close", "+1 turn", "Menu", "Backups").open_file("Open a backup", name, text.encode())
    assert adnd.campaign.now == 2 * TURN
    assert adnd.tap("Replace mine").campaign.now == TURN
    adnd.tap("Menu", "Backups").open_file("Open a backup", name, text.encode()).tap("Add as a copy")
    assert len(adnd.app.repository.summaries()) == 2


def test_a_file_that_is_no_backup_names_the_cause():
    assert "not a Wayworn backup" in Referee().open_file("Open a backup", "x", b"Name,CON").text
    assert "empty" in Referee().open_file("Open a backup", "x", b"").text


def test_a_link_can_be_pasted_where_there_is_no_address_bar(adnd):
    link = adnd.tap("+1 turn", "Menu", "Send").find("Link", "textarea").value
    other = Referee().tap("Open a link").fill({"Paste the link": link}).tap("Preview")
    assert not other.app.repository.summaries()
    assert other.tap("Add it").campaign == adnd.campaign


def test_a_tap_on_stale_state_is_not_applied(adnd):
    Referee(adnd.storage).tap("+1 hour")
    assert "that tap was not applied" in adnd.tap("+1 turn").text
    assert adnd.campaign.now == 6 * TURN


def test_a_dialog_closes_when_another_tab_removes_its_subject(adnd):
    adnd.tap("Odo", "Edit")
    Referee(adnd.storage).tap("Odo", "More for Odo", "Remove", "Remove")
    assert "Odo" not in adnd.send("follow").page.text.replace("Odo is removed", "")


def test_the_reminder_to_back_up_can_be_put_off(adnd):
    adnd.key(*"r" * 50)
    assert "lives only in this browser" in adnd.text
    assert "lives only" not in adnd.tap("Not now").key("r").text


def test_a_question_about_erasing_names_the_campaign(adnd):
    adnd.tap("Menu", "Campaigns", "Delete Brenna", "Erase for good")
    assert "Erase Brenna's company for good?" in adnd.text
    adnd.tap("Keep", "Delete", "Restore points", "Erase")
    assert "Erase Brenna's company for good?" in adnd.text


def test_a_link_fits_a_chat_message_until_it_says_that_it_does_not(adnd):
    adnd.tap("March").key(*"r" * 60).tap("Menu", "Send")
    assert len(adnd.find("Link", "textarea").value) < 2000
    assert "too long" not in adnd.text
    adnd.tap("Close", "Journal", "Add a note").fill(
        {"For the journal": Random(0).randbytes(900).hex()}
    )
    adnd.tap("Add the note", "Menu", "Send").fill({"Include the journal": True})
    assert len(adnd.find("Link", "textarea").value) > 2000
    assert "too long for a chat message" in adnd.text


def test_hiding_secrets_reaches_another_tab_and_its_forecast(adnd):
    adnd.tap("Bess", "Overrule").fill({"Condition": "Exhausted"}).tap("Overrule", "Bess")
    other = Referee(adnd.storage).tap("Odds")
    assert "to keep a secret" not in other.text
    adnd.tap("Menu", "Hide secrets")
    assert other.send("follow").app.hides_secrets
    assert "to keep a secret: Bess" in other.text
    assert other.text == adnd.tap("Odds").text


def test_hiding_secrets_leaves_what_another_tab_has_pasted(adnd):
    other = Referee(adnd.storage).tap("Menu", "Paste or open")
    other.open_file("Open files", "party.csv", b"Name,CON\nAda,12")
    adnd.tap("Menu", "Hide secrets")
    assert other.send("follow").tap("Add them").member("Ada")


def test_the_journal_says_why_and_can_be_searched(adnd):
    adnd.roll_at_the_table().spend(6, "turns", "Exert").roll(17, 3).roll(1).roll(1)
    adnd.tap("Journal", "Add a note").fill({"For the journal": "=The ford"}).tap("Add the note")
    found = adnd.tap("Journal").fill({"Search": "odo con"}).text
    assert "07:00 Odo rolled 17 against CON 10: fatigued." in found
    assert "CON check: the table's d20 showed 17, against 10 or less A2" in found
    assert "ford" not in found
    assert "Our ruling." in adnd.tap("Rule A2").text
    assert '"\'=The ford"' in next(iter(adnd.tap("Close", "CSV").device.downloads.values()))


def test_the_party_sheet_lists_everyone_and_prints(adnd):
    assert "Odo 17/17 hp Fresh · AC 5 STR 12" in adnd.tap("Menu", "Party sheet", "Print").text
    assert adnd.device.printed
