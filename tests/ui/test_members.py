import pytest

from tests.ui.referee import Referee
from wayworn.rules.animals.species import breed


def names(referee):
    return [member.name for member in referee.campaign.members]


def test_only_a_name_is_required():
    referee = Referee().tap("AD&D 1e", "Add a character")
    referee.fill({"Name": "Ada", "CON": "", "Level": "", "STR": ""}).tap("Add")
    assert referee.row("Ada").startswith("Ada Fresh")
    assert referee.member("Ada").sheet.scores.constitution == 10


def test_six_men_at_arms_are_one_step_and_one_undo(adnd):
    adnd.tap("Add").fill({"Name": "Man-at-arms", "How many": 6}).tap("Add")
    assert names(adnd)[6:] == [f"Man-at-arms {n}" for n in range(1, 7)]
    assert len(adnd.tap("Undo").campaign.members) == 6


def test_every_wrong_field_is_named_keeps_its_text_and_changes_nothing(adnd):
    before = adnd.campaign
    typed = {"Name": " ", "CON": "tough", "DEX": "26", "STR": "17/50", "Memorised": "Bless"}
    adnd.tap("Add").fill(typed).tap("Add")
    assert adnd.wrong() == {
        "Name": "Fill this in.",
        "STR": "Write a strength from 1 to 25, or one such as 18/76.",
        "DEX": "Enter a number from 1 to 25.",
        "CON": "Enter a whole number.",
        "Memorised cleric spells, one a line, level first": (
            "Write each spell on its own line, level first: 1 Bless."
        ),
    }
    assert adnd.find("CON", "input").value == "tough"
    assert adnd.campaign is before


def test_an_emptied_box_is_not_quietly_reset_when_editing(adnd):
    adnd.tap("Brenna", "Edit").fill({"CON": ""}).tap("Save")
    assert adnd.wrong() == {"CON": "Enter a whole number."}


@pytest.mark.parametrize("name", ["Brenna", "Odo", "Mira", "Dapple", "Skyreach"])
def test_saving_an_untouched_form_changes_nothing(adnd, name):
    before = adnd.campaign
    assert adnd.tap(name, "Edit", "Save").campaign == before
    assert not adnd.app.dialog


def test_editing_a_tired_character_edits_the_base_sheet(adnd):
    adnd.tap("Brenna", "Overrule").fill({"Condition": "Fatigued"}).tap("Overrule")
    assert "−2 to hit · −1 damage · −2 saves" in adnd.row("Brenna")
    assert adnd.tap("Edit").find("STR", "input").value == "18"
    adnd.fill({"STR": "18/76", "CON": 18}).tap("Save")
    assert "STR 16" in adnd.row("Brenna")
    assert "28 /28" in adnd.row("Brenna")
    assert "STR 18/76" in adnd.tap("Overrule", "Restore by magic").row("Brenna")


def test_hit_points_change_in_two_taps(adnd):
    assert "29 /36" in adnd.tap("Brenna: ", "−7").row("Brenna")
    assert "36 /36" in adnd.tap("Brenna: ", "+12").row("Brenna")
    adnd.tap("Brenna: ").fill({"Another amount": 40}).tap("Lose")
    assert "No hp" in adnd.row("Brenna")


def test_members_are_duplicated_reordered_and_removed(adnd):
    adnd.tap("Odo", "More for Odo", "Duplicate", "More for Odo", "Move up", "Close")
    assert names(adnd)[:3] == ["Odo", "Brenna", "Odo 2"]
    adnd.tap("More for Odo", "Remove", "Remove")
    assert names(adnd)[:2] == ["Brenna", "Odo 2"]
    assert [point.reason for point in adnd.app.repository.restore_points()] == [
        "Before removing Odo"
    ]


def test_an_absent_player_is_frozen(adnd):
    adnd.tap("Odo", "More for Odo", "Player is away").spend(3, "turns", "Exert")
    assert adnd.member("Odo").tracks == ()
    assert "CON check in 1 hour" in adnd.tap("Back at the table").row("Odo")


def test_a_species_fills_in_its_figures(adnd):
    adnd.tap("Add", "Animal").fill({"Name": "Jumbo", "Species": "Elephant, African"}).tap("Add")
    assert "move 15″ · AC 6 · safe for 7 hours" in adnd.row("Jumbo")
    assert breed(adnd.member("Jumbo").sheet.species).fire == (4, 9, 11)


def test_a_load_can_be_a_weight(adnd):
    adnd.tap("Dapple", "Edit").fill({"Or its weight": 4001}).tap("Save")
    assert "move 9″" in adnd.row("Dapple")


def test_a_custom_species_needs_a_name_and_sound_figures(adnd):
    adnd.tap("Add", "Animal").fill({"Name": "Stride", "Species": "Custom species"})
    adnd.fill({"Rates, normal": "30", "Reaction: fire": "9 4"}).tap("Add")
    assert set(adnd.wrong()) == {"Species name", "Rates, normal", "Reaction: fire"}
    adnd.fill({"Species name": "Strider", "Rates, normal": "30/15", "Reaction: fire": "4, 9"})
    assert "move 30″ · AC 7 · safe for 12 hours" in adnd.tap("Add").row("Stride")


def test_a_pasted_party_is_previewed_and_can_be_corrected(adnd):
    sheet = "Name\tCon\tHP\nAda\t14\t9\nBo\ttough\t7\nCy\t9\t4"
    adnd.tap("Menu", "Paste or open").fill({"A spreadsheet": sheet}).tap("Preview")
    assert "Not given, so guessed" in adnd.text
    assert len(adnd.tap("Add them").campaign.members) == 6
    adnd.enter(next(box for box in adnd.live.all("input") if box["aria-invalid"]), "12")
    adnd.fill({"Cy": False}).tap("Add them")
    assert names(adnd)[6:] == ["Ada", "Bo"]
    assert adnd.member("Bo").sheet.scores.constitution == 12


def test_a_file_that_is_no_party_names_the_cause(adnd):
    adnd.tap("Menu", "Paste or open").open_file("Open files", "party.pdf", b"%PDF-1.7 ...")
    assert "party.pdf" in adnd.text
    assert "PDF" in adnd.text
