"""The news is true and whole, however crowded."""

import re

from tests.ui.laws.changes import SHARING_CHANGES
from wayworn.engine import Play
from wayworn.journal import sentence
from wayworn.party.standing import RANKS
from wayworn.ui.journey.news import MOST_LETTERS

pytestmark = SHARING_CHANGES


def with_news(changes):
    """A notice takes the place of the news."""
    return (change for change in changes if not change.screen.notice)


def test_it_states_no_condition_that_has_ended(changes):
    stated = 0
    for change in changes:
        play = Play(change.after)
        conditions = {m.who: play.condition(m) for m in play.moments()}
        for ruling, text in change.news:
            named = re.search(r"(?:is|:) (?:only |now )?(\w+)", sentence(ruling).lower())
            if ruling.member in conditions and ruling.kind.about and named and named[1] in RANKS:
                assert RANKS[conditions[ruling.member]] >= RANKS[named[1]], (text, change.did)
                stated += 1
    assert stated > 10


def test_whoever_got_worse_is_named(changes):
    worsened = 0
    for change in with_news(changes):
        play, was = Play(change.after), Play(change.before)
        for m in play.moments():
            if m.who in was.members and (
                RANKS[play.condition(m)] > RANKS[was.condition(was.moment(m.who))]
            ):
                assert m.member.name in change.told, change.did
                worsened += 1
    assert worsened > 10


def test_whatever_stopped_the_clock_is_told(changes):
    for change in changes:
        for ruling in change.rulings:
            if ruling.grave and ruling.at == change.after.now and not ruling.kind.at_limit:
                assert any(one.event == ruling.event for one, _ in change.news), ruling


def test_whatever_went_out_is_named(changes):
    crowded = 0
    for change in with_news(changes):
        if change.after.now > change.before.now:
            left = {timer.name for timer in change.after.timers}
            ended = {timer.name for timer in change.before.timers} - left
            assert not [name for name in ended if name not in change.told], change.did
            crowded += len("".join(ended)) > MOST_LETTERS
    assert crowded > 2
