"""If the stored campaign is behind the one on screen, the screen says so and keeps trying."""

import random

import pytest

from tests.saves.table import Unreliable, seen, tap
from tests.ui.referee import Referee
from tests.ui.restless import SEED, TAPS, play_at_random
from wayworn.core.clock import HOUR
from wayworn.saves import MemoryStorage, Repository
from wayworn.saves.link import read_link, write_link

WARNING = "play is not being saved"
GIVING_UP = ("delete", "erase", "restore", "take-in")


@pytest.fixture
def storage():
    return Unreliable()


@pytest.fixture
def referee(storage):
    return Referee(storage).tap("Try a sample party")


def fill(storage):
    storage.quota = storage.size()


def play_of(save):
    """A copy has another name, and is the same play."""
    return save.campaign.but(name=""), list(save.journal.lines())


def stored(storage):
    repository = Repository(MemoryStorage(storage.items))
    return [play_of(repository.open(entry.id)) for entry in repository.summaries()]


def change_the_weather(storage, chance):
    weather = chance.choice(["fine", "fine", "full", "nearly full", "blocked", "flaky"])
    room = {"full": 0, "nearly full": chance.randrange(1500)}.get(weather)
    storage.quota = None if room is None else storage.size() + room
    storage.blocked = weather == "blocked"
    storage.refuses = lambda number: weather == "flaky" and chance.random() < 0.3


@pytest.mark.slow
@pytest.mark.parametrize("evening", range(4))
def test_no_play_is_lost_in_silence(storage, evening):
    chance = random.Random(f"saved{evening}{SEED}")
    game = chance.choice(["adnd", "travel-points", "one-ring", "die-hard"])
    tabs = [
        Referee(storage, patient=False).send(f"sample?game={game}"),
        Referee(storage, patient=False),
    ]
    owed = {}  # what each tab has shown and storage has never held, by the save that had it
    for _ in range(TAPS):
        tab, luck = chance.choice(tabs), chance.random()
        did = "follow"
        if luck < 0.1:
            change_the_weather(storage, chance)
        elif luck < 0.3:
            tab.send("follow")
        elif luck < 0.35:
            tab.send(did := "leave")
        else:
            (did,) = play_at_random(tab, chance, 1)
        assert "Something went wrong" not in tab.html, did
        if str(did).startswith(GIVING_UP):
            owed = {key: play for key, play in owed.items() if key[0] is not tab}
        if tab.app.in_play:
            key, blocked, storage.blocked = (tab, tab.app.save), storage.blocked, False
            if key in owed or not tab.app.save.is_stale():
                owed[key] = play_of(tab.app.save)
            storage.blocked = blocked
        safe = stored(storage)
        owed = {key: play for key, play in owed.items() if play not in safe}
        for debtor, _save in owed:
            assert WARNING in debtor.page.text, did

    storage.quota, storage.blocked, storage.refuses = None, False, lambda number: False
    for tab in tabs:
        assert WARNING not in tab.send("follow").page.text
    assert all(play in stored(storage) for play in owed.values())
    for entry in tabs[0].app.repository.summaries():
        save = Repository(storage).open(entry.id)
        assert read_link(write_link(save, journal=False).fragment).campaign == save.campaign


def test_erasing_another_campaign_saves_the_hours_that_had_no_room(referee, storage):
    referee.key(*"r" * 30).tap("Menu", "Campaigns", "Sample for Travel Points")
    fill(storage)
    played = referee.tap(*["+1 hour"] * 10).campaign
    referee.send("leave")
    assert f"{WARNING} in {played.name}" in referee.text
    referee.tap("Delete Brenna", "Erase for good", "Erase")
    assert WARNING not in referee.text
    assert Referee(storage).campaign == played


def test_another_tabs_tap_leaves_unsaved_play_on_the_screen_as_a_copy(referee, storage):
    fill(storage)
    referee.tap(*["+1 hour"] * 3)
    storage.quota = None
    other = Referee(storage).tap("+1 turn")
    fill(storage)
    assert "Yours goes on as Brenna's company (copy)" in referee.send("follow").text
    assert (referee.campaign.now, WARNING in referee.text) == (3 * HOUR, True)
    storage.quota = None
    assert WARNING not in referee.send("follow").text
    assert sorted(stored(storage), key=lambda play: play[0].now) == [
        play_of(tab.app.save) for tab in (other, referee)
    ]
    assert "Yours goes on" not in referee.tap("Got it").text


@pytest.mark.parametrize(("does", "hours"), [("Pass?count=1&unit=hour", 3), ("undo", 2)])
def test_a_tap_that_waited_for_another_tab_counts_unless_its_meaning_changed(referee, does, hours):
    referee.tap("+1 hour")
    Referee(referee.storage).tap("+1 hour")
    referee.send(f"follow?before={does.partition('?')[0]}").send(does)
    assert (referee.campaign.now, "not applied" in referee.text) == (hours * HOUR, does == "undo")


def test_secrets_can_be_hidden_in_every_tab_when_storage_is_full(referee, storage):
    other = Referee(storage)
    fill(storage)
    referee.tap("Menu", "Hide secrets")
    assert other.send("follow").app.hides_secrets


def test_a_download_is_no_backup_until_it_is_read_back(referee):
    referee.key(*"r" * 50).tap("Save a backup")
    assert "Did the backup arrive?" in referee.text
    assert "Last backup" not in referee.tap("Menu", "Backups").text
    ((name, text),) = referee.device.downloads.items()
    assert "cut off" in referee.open_file("Check the file", name, text[:-9].encode()).text
    assert "Last backup: just now." in referee.open_file("Check the file", name, text.encode()).text
    assert "Did the backup arrive?" not in referee.tap("Close").text


def test_archive_lets_go_only_of_what_the_chosen_file_holds(referee, storage):
    ((name, early),) = referee.send("export").device.downloads.items()
    whole = seen(tap(referee.app.save, 230, size=2000))
    storage.set("wayworn:ballast", "x" * 2_000_000)
    referee = Referee(storage).tap("Make room", "Save a backup")
    assert "erase an old campaign for good" in referee.text
    assert (
        "does not hold the old journal" in referee.open_file("Archive", name, early.encode()).text
    )
    assert seen(referee.app.save) == whole
    (latest,) = referee.device.downloads.values()
    assert "Archived" in referee.open_file("Archive", name, latest.encode()).text
