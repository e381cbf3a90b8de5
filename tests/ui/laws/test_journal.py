"""Every change is stated with its cause, in the game's words."""

import re

from tests.ui.laws.changes import SHARING_CHANGES
from wayworn.engine import Play, meals
from wayworn.journal import sentence
from wayworn.rules.travel_points.points import Ledger

pytestmark = SHARING_CHANGES


def test_the_journal_adds_up(changes):
    for change in changes:
        before, after, rulings, did = change.before, change.after, change.rulings, change.did
        said = " ".join(sentence(one) for one in rulings if one.event != "C7.note")
        for store in meals.STORES:
            if after.stores.counted and after.stores.holds(store) != before.stores.holds(store):
                assert store in said or "ration" in said, (store, said, did)
        spent = [Play(one).group_track(0, Ledger).spent for one in (before, after)]
        if spent[0] != spent[1] and not after.agenda and len(before.groups) == len(after.groups):
            assert "point" in said.lower(), (said, did)
        assert not re.search(r"\b(True|False|None|\d+\.0|[a-z]+_[a-z]+)\b", said), (said, did)
