"""The journal's entries for passing time: one for each spell of one activity (C1)."""

from collections.abc import Sequence

from wayworn.core.clock import TURN
from wayworn.core.rulings import Fact, Ruling
from wayworn.engine.pace import time_left_aboard
from wayworn.engine.play import Play
from wayworn.party.activity import PASSIVE, Activity
from wayworn.party.group import Group
from wayworn.rules.common import events


def log_time(play: Play, before: Sequence[Group], began: int, said: int, stint: int | None) -> int:
    """Adds a jump to the entry at `stint`, or begins one at `said`. Returns where that entry is."""
    doing = _doing(play, before)
    if stint is None or play.rulings[stint].facts["doing"] != doing:
        play.rulings.insert(said, Ruling(began, events.C1_PASSED.id, "", (), {"doing": doing}))
        stint = said
    entry = play.rulings[stint]
    seconds = play.now - entry.at
    rounds, odd = divmod(seconds, play.round_seconds)
    facts: dict[str, Fact] = {"doing": doing}
    if seconds < TURN and not odd:
        play.rulings[stint] = entry._replace(
            event=events.C1_ROUNDS.id, facts=facts | {"rounds": rounds}
        )
    else:
        play.rulings[stint] = entry._replace(
            event=events.C1_PASSED.id, facts=facts | {"span": seconds}
        )
    return stint


def _doing(play: Play, before: Sequence[Group]) -> str:
    """What each group has spent a step on. A vessel that had done its day lay still."""
    moored = {group.id for group in before if not time_left_aboard(group)}
    return "/".join(
        "aboard" if group.is_aboard and group.id not in moored else _really_doing(play, group)
        for group in play.campaign.groups
    )


def _really_doing(play: Play, group: Group) -> Activity:
    """An order that nobody can follow is not what the time was spent on."""
    here = play.moments(group.id)
    if here and all(m.activity in PASSIVE for m in here):
        return "rest"
    grounded = here and group.activity == "fly" and all(m.activity != "fly" for m in here)
    return "march" if grounded else group.activity
