"""Campaigns that format 1's own code left part-way through something."""

import json
from random import Random

import pytest

from tests.plays import any_command, plain_answer, tap
from tests.saves.make_fixture import FIXTURES
from tests.saves.table import Clock, reloaded, seen
from wayworn import commands as c
from wayworn.core.clock import HOUR, day_of
from wayworn.engine import Play, apply
from wayworn.journal import sentence
from wayworn.rules.one_ring.hero import HeroTrack
from wayworn.rules.one_ring.journey import JourneyLeg
from wayworn.rules.one_ring.trials import ResolveEvent, facing
from wayworn.rules.travel_points.points import budget
from wayworn.saves import MemoryStorage, Repository, Unreadable, snapshot, upkeep
from wayworn.saves.backup import read_backup
from wayworn.saves.format import MIGRATIONS
from wayworn.saves.link import read_link
from wayworn.saves.taps import rulings_of

OLD = json.loads((FIXTURES / "format-1-unfinished.json").read_text())


@pytest.fixture
def repository():
    return Repository(MemoryStorage(dict(OLD["storage"])), Clock())


@pytest.fixture
def opened(repository):
    return lambda name: repository.open(OLD["campaigns"][name]["id"])


def play_on(save, command=None):
    """Through every halt, with each state saved. Gives what the journal gained."""
    said = []
    for _ in range(5000):
        if not (command or save.campaign.halt):
            return said
        save.record(*apply(save.campaign, command or plain_answer(save.campaign)))
        said, command = [*said, *map(sentence, save.last_tap)], None
    raise AssertionError("It never ends.")


def old_state(name):
    return json.loads(OLD["campaigns"][name]["backup"])["campaign"]


@pytest.mark.parametrize("name", OLD["campaigns"])
def test_storage_backup_link_and_restore_point_all_give_the_same(
    name, repository, opened, elsewhere
):
    kept, whole = OLD["campaigns"][name], seen(opened(name))
    assert len(whole[1]) == kept["entries"]
    for incoming in read_backup(kept["backup"].encode()), read_link(kept["link"]):
        assert seen(incoming.replace_on(elsewhere)) == whole
    assert seen(repository.restore(repository.restore_points(kept["id"])[0])) == whole


def test_a_download_that_was_never_read_back_no_longer_counts_as_a_backup(opened):
    save = opened("paused leg")
    assert (upkeep.backup_age(save), upkeep.download_age(save)) == (None, 0)


def test_a_paused_leg_keeps_what_is_left_of_it(opened):
    save = opened("paused leg")
    assert (save.campaign.halt.kind, save.campaign.now) == ("paused", HOUR // 2)
    assert "22 hours" in next(line for line in play_on(save) if line.startswith("Camp"))
    assert [leg.label for leg in save.campaign.groups[0].travel.route] == ["The keep"]


def test_a_rotated_fighter_rejoins_however_the_fight_ends(opened):
    save = opened("rotated")
    play_on(save, c.SetActivity(activity="march"))
    assert Play(save.campaign).moment(2).activity == "march"


def test_a_waiting_event_and_a_short_cut_pass_to_the_company(opened):
    save = opened("event waiting")
    hero, trial = facing(Play(save.campaign), 0)
    assert (hero.member.name, trial.event) == ("Bram", "despair")
    play_on(save, ResolveEvent(result="success"))
    play_on(save, JourneyLeg(days=3))
    assert day_of(save.campaign.now) == 2 + 3 - 1


def test_an_event_that_was_hidden_with_its_hero_comes_back():
    old = old_state("event waiting")
    old["members"][1]["away"] = True
    assert facing(Play(snapshot.loaded(old, 1)), 0)[1].event == "despair"


@pytest.mark.parametrize(("name", "hours", "lost"), [("short rest", 1, 5), ("night", 24, 0)])
def test_a_rest_under_way_is_finished_once(opened, name, hours, lost):
    save = opened(name)
    assert Play(save.campaign).track(1, HeroTrack).lost == 10
    said = play_on(save)
    assert (save.campaign.now, Play(save.campaign).track(1, HeroTrack).lost) == (hours * HOUR, lost)
    assert sum(line.startswith("Hild") for line in said) == 1


def test_each_group_keeps_its_own_points_and_the_dice_that_it_owes(opened):
    save = opened("dice owed")
    assert [budget(Play(save.campaign), group).left for group in (0, 4)] == [5, 1]
    assert save.campaign.halt.kind == "dice"
    assert "The thorough search took 4 points: 1 left." in play_on(save)


@pytest.mark.parametrize("by_way_of_format_2", [False, True])
@pytest.mark.parametrize(
    ("rule", "name", "kindest"),
    [
        ("C10", "Wandering monsters", "high"),
        ("B2", "Fatigue", "high"),
        ("B6", "Exhaustion", "high"),
        ("B7", "Collapse", "high"),
        ("F2", "Tiring aloft", "high"),
        ("R2", "Starts to move", "high"),
        ("A2", "CON check", "low"),
        ("P4", "The search", "low"),
    ],
)
def test_an_owed_misfortune_is_not_taken_for_an_attempt(rule, name, kindest, by_way_of_format_2):
    old, version = old_state("dice owed"), 1
    old["halt"]["calls"][0][1:3] = rule, name
    if by_way_of_format_2:
        old, version = MIGRATIONS[1](old), 2
        old["halt"]["calls"][0] += ["low", False, False]
    assert snapshot.loaded(old, version).halt.calls[0].kindest == kindest


def test_a_half_crossed_hex_costs_only_what_was_unpaid(opened):
    save = opened("paused hex")
    play_on(save)
    assert (save.campaign.now, budget(Play(save.campaign), 0).left) == (6 * HOUR, 3)


def test_huge_numbers_are_cut_down_and_a_late_day_is_not(opened):
    save = opened("huge numbers")
    hild = save.campaign.members[0]
    assert (hild.food.days_without, hild.damage, day_of(save.campaign.now)) == (9999, 10**6, 99_999)
    play_on(save, c.ChangeHitPoints(who=1, by=-1))
    play_on(save, c.Pass(count=1, unit="day"))
    assert day_of(save.campaign.now) == 100_000


def test_migrating_leaves_what_it_is_given_alone():
    old = old_state("event waiting")
    snapshot.loaded(old, 1)
    assert old == old_state("event waiting")


@pytest.mark.parametrize("change", [{"members": [7]}, {"agenda": [{}]}, {"groups": None}])
def test_a_damaged_old_file_is_refused(change):
    document = json.loads(OLD["campaigns"]["night"]["backup"])
    document["campaign"] |= change
    with pytest.raises(Unreadable, match="damaged"):
        read_backup(json.dumps(document).encode())


def test_every_old_journal_entry_still_has_words():
    rulings = [ruling for line in OLD["journal"] for ruling in rulings_of(line)]
    # An event that is unknown, or whose facts no longer fit its words, is shown by its id.
    assert [one.event for one in rulings if one.event in sentence(one)] == []


@pytest.mark.parametrize("index", range(len(OLD["links"])))
def test_a_state_from_random_play_plays_on(index, elsewhere):
    save, rng = read_link(OLD["links"][index]).add_to(elsewhere), Random(index)
    play_on(save)
    for _ in range(5):
        done = tap(save.campaign, any_command(rng, save.campaign))
        save.record(done.after, done.rulings)
    assert seen(reloaded(elsewhere)) == seen(save)
