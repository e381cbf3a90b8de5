import json
from contextlib import suppress
from functools import cache

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.saves.table import Clock, kinds, party, reloaded, seen, tap
from wayworn import journal
from wayworn.core.packing import pack
from wayworn.core.rulings import EVENTS
from wayworn.saves import MemoryStorage, Repository, Unreadable
from wayworn.saves.backup import file_name, read_backup, write_backup
from wayworn.saves.chunks import LOST
from wayworn.saves.reports import as_csv, as_markdown


@cache
def sample():
    return write_backup(tap(Repository(MemoryStorage(), Clock()).create(party()), 3))


def doctored(**changes):
    return json.dumps(json.loads(sample()) | changes).encode()


def with_state(**changes):
    return doctored(campaign=json.loads(sample())["campaign"] | changes)


def with_ruling(*ruling):
    return doctored(journal=[pack(json.dumps([ruling]))])


def test_export_wipe_and_import_give_the_same_state_and_journal(save, elsewhere, clock):
    incoming = read_backup(write_backup(tap(save, 40, size=2000)).encode())
    assert (incoming.campaign.name, incoming.entries) == ("The Keep", 40)
    assert (incoming.backed_up, incoming.twin_on(elsewhere)) == (clock.now, None)
    assert not elsewhere.storage.items
    incoming.add_to(elsewhere)
    assert seen(reloaded(elsewhere)) == seen(save)


def test_importing_twice_finds_the_twin_and_adding_leaves_it_alone(repository):
    incoming = read_backup(sample().encode())
    first = tap(incoming.add_to(repository))
    assert incoming.twin_on(repository).id == first.id
    assert incoming.add_to(repository).campaign.name == "The Keep (copy)"
    assert incoming.add_to(repository).campaign.name == "The Keep (copy 2)"
    assert seen(reloaded(repository, first.id)) == seen(first)


def test_replacing_keeps_a_restore_point_and_shares_the_journal(repository, save, storage):
    then, file = seen(tap(save, 40, size=2000)), write_backup(save)
    present = seen(tap(save))
    read_backup(file.encode()).replace_on(repository)
    assert (len(repository.summaries()), seen(reloaded(repository))) == (1, then)
    assert len(kinds(storage, "j")) == 3
    assert seen(repository.restore(repository.restore_points()[0])) == present


def test_replacing_never_overwrites_a_save_that_cannot_be_read(repository, save, storage):
    incoming = read_backup(write_backup(save).encode())
    storage.items[f"wayworn:{save.id}:head"] = '{"format": 9}'
    assert incoming.replace_on(repository).id != save.id
    assert storage.items[f"wayworn:{save.id}:head"] == '{"format": 9}'


def test_a_damaged_chunk_does_not_spoil_the_backup(save, storage, elsewhere):
    tap(save, 20, size=2000)
    storage.items[kinds(storage, "j")[0]] = " 16 damaged"
    rulings = seen(read_backup(write_backup(save).encode()).add_to(elsewhere))[1]
    assert (len(rulings), rulings[-1].facts["text"]) == (5, LOST)


def test_the_raw_download_of_a_save_can_be_imported(repository, save, elsewhere):
    tap(save, 20, size=2000)
    assert seen(read_backup(repository.raw(save.id).encode()).add_to(elsewhere)) == seen(save)


def test_a_file_is_named_for_the_campaign_without_its_punctuation(repository):
    name = file_name(repository.create(party("../Été: <B2>")))
    assert name.startswith("été-b2-2026-05-2")
    assert name.endswith(".wayworn.json")


@pytest.mark.parametrize("name", ["हिन्दी", "ที่นี่", "e\u0301te\u0301"])
def test_a_file_name_keeps_combining_marks(repository, name):
    assert file_name(repository.create(party(name))).startswith(f"{name}-2026")


def test_copies_of_the_longest_name_are_still_distinct(repository):
    incoming = read_backup(write_backup(repository.create(party("x" * 60))).encode())
    assert len({incoming.add_to(repository).campaign.name for _ in range(11)} | {"x" * 60}) == 12


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16-le", "utf-16-be", "cp1252"])
@pytest.mark.parametrize("newline", ["\n", "\r\n"])
def test_a_file_saved_again_by_an_editor_reads_the_same(encoding, newline):
    text = json.dumps(json.loads(sample()), indent="\t", sort_keys=True, ensure_ascii=False)
    mark = "\ufeff" * encoding.startswith("utf-16")
    data = f"{mark}\n{text}\n\n".replace("\n", newline).encode(encoding)
    assert read_backup(data) == read_backup(sample().encode())


HALT = {"kind": "peril", "obstacles": []}
BAD = {
    "empty": (lambda: b" \n", "empty"),
    "spreadsheet": (lambda: b"Name,CON\nwayworn,12", "not a Wayworn backup"),
    "picture": (lambda: b"\x89PNG\r\n\x1a\n\0\0\xff", "not a Wayworn backup"),
    "other JSON": (lambda: b'{"name": "wayworn"}', "not a Wayworn backup"),
    "preamble": (lambda: b"Here it is: " + sample().encode(), "other text before"),
    "cut": (lambda: sample().encode()[:-40], "cut off"),
    "cut UTF-16": (lambda: sample().encode("utf-16")[:-41], "cut off"),
    "typo": (lambda: sample().replace('"now":', '"now"').encode(), r"damaged.*line \d+"),
    "newer": (lambda: doctored(format=99, campaign=None), "newer version"),
    "no format": (lambda: doctored(format=None), "which format"),
    "no journal": (lambda: doctored(journal=None), "journal is missing"),
    "id": (lambda: doctored(id="screen"), "its id"),
    "field": (lambda: with_state(now=-1), "damaged: now"),
    "halt": (lambda: with_state(halt=HALT), "half recorded"),
    "huge number": (lambda: with_state(now=10**400), "damaged: now.*less than"),
    "huge state": (lambda: with_state(heeded=[0] * 400_000), "too large"),
    "huge file": (lambda: b" " * 20_000_001, "20 MB"),
    "nesting": (lambda: b'{"app":"wayworn","a":' + b"[" * 100_000, "nested"),
    "bomb": (lambda: doctored(journal=[pack(" " * 30_000_000, 1)] * 4), "too large to unpack"),
    "many taps": (lambda: doctored(journal=[pack("[]\n" * 600_000)]), "too large to unpack"),
    "journal cut": (lambda: doctored(journal=[pack("[]")[:-3]]), "journal.*damaged"),
    "ruling": (lambda: with_ruling(0, "C7.note", None, [], {}, False, False), "journal.*damaged"),
    "fact": (lambda: with_ruling(0, "", "", [], {"n": 10**400}, False, False), "journal.*damaged"),
}


@pytest.mark.parametrize("name", BAD)
def test_a_bad_file_is_refused_with_its_cause(name):
    data, cause = BAD[name]
    with pytest.raises(Unreadable, match=cause):
        read_backup(data())


scalars = st.none() | st.booleans() | st.integers() | st.floats() | st.text(max_size=5)
anything = st.recursive(
    scalars, lambda inner: st.lists(inner) | st.dictionaries(st.text(), inner), max_leaves=5
)


@given(st.data())
def test_any_change_to_a_file_is_refused_or_gives_a_campaign_that_saves(data):
    holder = document = json.loads(sample()) | data.draw(st.sampled_from([{}, {}, {"stored": {}}]))
    while True:
        key = data.draw(st.sampled_from([*holder] if isinstance(holder, dict) else [0]))
        if not (holder[key] and isinstance(holder[key], dict | list) and data.draw(st.booleans())):
            break
        holder = holder[key]
    holder[key] = data.draw(anything)
    with suppress(Unreadable):
        incoming, repository = (
            read_backup(json.dumps(document).encode()),
            Repository(MemoryStorage()),
        )
        assert reloaded(repository, incoming.add_to(repository).id).campaign == incoming.campaign


@pytest.mark.slow
@pytest.mark.parametrize("encoding", ["utf-8", "utf-16"])
def test_a_file_cut_anywhere_after_its_first_line_says_so(encoding):
    data = sample().strip().encode(encoding)
    for size in range(50, len(data)):
        with pytest.raises(Unreadable, match="cut off"):
            read_backup(data[:size])


numbers = st.integers(-(10**100), 10**100)
rolls = st.tuples(st.text(), st.text(), st.lists(numbers, max_size=2), st.none() | numbers)


@given(st.sampled_from(sorted(EVENTS)), st.lists(rolls, max_size=1), st.data())
def test_no_journal_that_is_let_in_can_break_a_view(event, thrown, data):
    names = [name for _, name, _, _ in journal.Formatter().parse(EVENTS[event].words) if name]
    facts = {name: data.draw(numbers | st.floats(-1e99, 1e99) | st.text()) for name in names}
    file = with_ruling(10**100, event, "<b>", thrown, facts, True, True)
    save = read_backup(file).add_to(Repository(MemoryStorage()))
    assert len(journal.digest(save.last_tap)) == 1
    assert as_markdown(save).count("\n- ") == 1
    assert "<b>" in as_csv(save)
