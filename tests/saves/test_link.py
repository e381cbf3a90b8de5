import re
from contextlib import suppress
from functools import cache

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.saves.table import Clock, party, reloaded, seen, tap
from wayworn.saves import MemoryStorage, Repository, Unreadable
from wayworn.saves.link import TooLong, read_link, write_link
from wayworn.saves.packing import pack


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
    again, (note, *kept) = seen(read_link(link.fragment).replace_on(repository))
    assert (link.entries, again, kept) == (0, campaign, journal)
    assert "left out 5 earlier lines" in note.facts["text"]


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
