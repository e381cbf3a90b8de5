"""The preview's dialog, driven through its HTML."""

import pytest

from tests.ui.referee import Referee, fields_of

PDF = b"%PDF-1.7"


@pytest.fixture
def referee():
    return Referee().tap("Try a sample party", "Menu", "Paste or open")


def boxes(referee):
    return dict(fields_of(next(referee.live.all("form"))))


def arrives(referee, name, data):
    """One of several files that were chosen together."""
    return referee.send("read-party", [*boxes(referee).items(), ("filename", name)], data)


def test_changing_a_kind_and_changing_it_back_loses_nothing(referee):
    arrives(referee, "a.csv", b"Name,Class,STR,CON,HP,Mv\nAda,Bard,17,14,9,120")
    referee.fill({"DEX": "16"})
    typed, guesses = boxes(referee), referee.text.partition("Not given")[0]
    referee.fill({"Kind": "Animal"}).fill({"Species": "Mule", "HP": "11"})
    referee.fill({"Kind": "Character"})
    assert boxes(referee) == typed | {"0.hp": "11"}
    assert referee.text.startswith(guesses)
    assert boxes(referee.fill({"Kind": "Animal"}))["0.species"] == "Mule"


def test_unreadable_files_are_named_wherever_they_come(referee):
    for name, data in ("a.pdf", PDF), ("b.pdf", PDF), ("c.txt", b"Ada"), ("d.pdf", PDF):
        arrives(referee, name, data)
    assert "Found 1 member" in referee.text
    assert all(f"Skipped. {name}.pdf: This is a PDF" in referee.text for name in "abd")


def test_what_was_typed_outlasts_another_file(referee):
    arrives(referee, "a.txt", b"Ada\nBo").fill({"CON": "17", "Bo": False})
    arrives(referee, "b.txt", b"Cy").tap("Add them")
    assert [one.name for one in referee.campaign.members[-2:]] == ["Ada", "Cy"]
    assert referee.member("Ada").sheet.scores.constitution == 17


def test_notes_join_with_their_line_breaks(referee):
    arrives(referee, "a.csv", b'Name,Notes\r\nAda,"Owes 5 gp\r\nBrave"')
    assert referee.find("Notes", "textarea").value == "Owes 5 gp\nBrave"
    assert referee.tap("Add them").member("Ada").notes == "Owes 5 gp\nBrave"
