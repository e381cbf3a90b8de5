import re
from contextlib import suppress
from functools import cache

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.saves.table import Clock, note, party, read_back, reloaded, seen, tap
from wayworn.core.packing import pack
from wayworn.saves import MemoryStorage, Repository, Unreadable, upkeep
from wayworn.saves.chunks import sealed
from wayworn.saves.grafting import ELSEWHERE
from wayworn.saves.link import TooLong, read_link, write_link
from wayworn.saves.taps import gap


@cache
def sample():
    return write_link(tap(Repository(MemoryStorage(), Clock()).create(party()), 3)).fragment


def handed(save, repository):
    incoming = read_link(write_link(save).fragment)
    return (
        incoming.replace_on(repository)
        if incoming.twin_on(repository)
        else incoming.add_to(repository)
    )


def test_a_link_carries_a_short_campaign_whole(save, elsewhere):
    link = write_link(tap(save, 5))
    assert re.fullmatch(r"campaign=[\w-]+x", link.fragment, re.ASCII)
    assert (link.entries, link.left_out) == (5, 0)
    assert seen(handed(save, elsewhere)) == seen(save)


def test_a_link_holds_the_newest_entries_that_fit_and_counts_the_rest(save, elsewhere):
    link = write_link(tap(save, 400, size=200), length=4000)
    incoming = read_link(link.fragment)
    *kept, note = seen(incoming.add_to(elsewhere))[1]
    assert 3800 < len(link.fragment) <= 4000
    assert kept == seen(save)[1][: link.entries]
    assert incoming.left_out == link.left_out == 400 - len(kept)
    assert f"{link.left_out} earlier" in note.facts["text"]


def test_a_link_without_the_journal_carries_the_state_and_spares_the_twins_journal(
    repository, save
):
    campaign, journal = seen(tap(save, 5))
    link = write_link(save, journal=False)
    assert link.entries == 0
    assert seen(read_link(link.fragment).replace_on(repository)) == (campaign, journal)


def state_only(save):
    return read_link(write_link(save, journal=False).fragment)


def as_of_format_2(incoming):
    """Its note has no mark."""
    note = gap("A link left out some lines.", incoming.campaign.now)
    return incoming._replace(parts=[sealed([note])])


@pytest.mark.parametrize("written", [lambda link: link, as_of_format_2], ids=["marked", "old"])
def test_an_older_link_without_the_journal_drops_the_abandoned_days(repository, save, written):
    then, link = seen(tap(save, 101, size=600)), written(state_only(save))
    save.record(save.campaign, [note("Abandoned, in the same instant", save.campaign.now)])
    abandoned = seen(tap(save, 80, size=600))
    link.replace_on(repository)
    assert seen(reloaded(repository)) == then
    assert seen(repository.restore(repository.restore_points()[0])) == abandoned


def test_replacing_and_restoring_remember_the_last_backup(repository, save, clock):
    link = state_only(tap(save, 3))
    save.keep_restore_point("Before any backup")
    upkeep.verify(save, read_back(save))
    clock.now += 60
    upkeep.mark_downloaded(tap(save, 2), clock.now)
    replaced = link.replace_on(repository)
    assert replaced.head.taps_since_backup == 2
    for each in replaced, repository.restore(repository.restore_points()[-1]):
        assert (upkeep.backup_age(each), upkeep.download_age(each)) == (60, 0)


@pytest.mark.parametrize("played_there", [0, 2])
def test_a_state_that_comes_back_with_its_own_journal_joins_on_without_a_note(
    repository, save, elsewhere, played_there
):
    journal = seen(tap(save, 5))[1]
    there = tap(state_only(save).add_to(elsewhere), played_there, size=20)
    tap(save, 4)
    assert seen(handed(there, repository))[1] == seen(there)[1][:played_there] + journal


def test_a_state_that_was_played_elsewhere_keeps_no_later_day_and_gives_no_false_count(
    repository, save, elsewhere
):
    journal = seen(tap(save, 5))[1]
    there = state_only(save).add_to(elsewhere)
    there.record(there.campaign.but(now=there.campaign.now + 60), [note("Elsewhere")])
    tap(save, 4)
    last, *kept = seen(state_only(there).replace_on(repository))[1]
    assert (last.facts["text"], kept) == (ELSEWHERE, journal)


def test_a_state_too_large_for_the_link_is_refused(save):
    with pytest.raises(TooLong, match="backup file"):
        write_link(save, length=200)


@pytest.mark.parametrize("played_there", [0, 5])
def test_a_campaign_handed_over_and_back_keeps_its_whole_journal(
    repository, save, elsewhere, played_there
):
    journal = seen(tap(save, 300, size=200))[1]
    there = tap(handed(save, elsewhere), played_there, size=200)
    handed(there, repository)
    assert seen(reloaded(repository)) == (there.campaign, seen(there)[1][:played_there] + journal)


def test_a_link_that_comes_back_with_a_gap_keeps_the_journal_before_it(repository, save, elsewhere):
    journal = seen(tap(save, 100, size=200))[1]
    back = seen(handed(tap(handed(save, elsewhere), 100, size=200), repository))[1]
    assert back[-100:] == journal
    assert "left out" in back[-101].facts["text"]


@pytest.mark.parametrize("sent", ["#{}", "See https://example.org/app/#{}.", " {}\n"])
def test_a_link_reads_the_same_however_it_was_pasted(sent):
    wrapped = "\r\n".join(re.findall(".{1,72}", sample()))
    assert read_link(sent.format(wrapped)) == read_link(sample())


@pytest.mark.parametrize("other", ["", "#", "#journal", "https://example.org/?campaign=a"])
def test_other_fragments_carry_no_campaign(other):
    assert read_link(other) is None


def test_a_link_cut_anywhere_says_so():
    for size in range(len("campaign="), len(sample()) - 1):
        with pytest.raises(Unreadable, match="cut off"):
            read_link(sample()[:size])


@pytest.mark.parametrize(
    ("packed", "cause"),
    [
        (lambda: "not-a-campaign", "damaged"),
        (lambda: pack("[1]"), "damaged"),
        (lambda: pack("[" * 100_000), "damaged"),
        (lambda: pack('{"format": 99}'), "newer version"),
        (lambda: pack(" " * 6_000_000), "more than any campaign"),
        (lambda: "a" * 500_000, "too long"),
    ],
)
def test_a_bad_link_is_refused_with_its_cause(packed, cause):
    with pytest.raises(Unreadable, match=cause):
        read_link(f"#campaign={packed()}")


@given(st.integers(9, 600), st.text(max_size=3))
def test_a_mistyped_link_never_gives_another_campaign(place, typed):
    with suppress(Unreadable):
        assert read_link(sample()[:place] + typed + sample()[place + 1 :]) == read_link(sample())
