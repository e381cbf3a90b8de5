"""The safe pace: the longest effort with no risk at all, and the rest that keeps it so."""

from typing import NamedTuple

from wayworn.campaign import Campaign
from wayworn.core.clock import TURN
from wayworn.engine import Play
from wayworn.forecast.rehearsal import Rehearsal, answers_for
from wayworn.forecast.secrets import public
from wayworn.forecast.span import taken_up
from wayworn.forecast.teams import Team, nameless, teams_of
from wayworn.party.activity import Activity
from wayworn.rules.api.moment import Moment
from wayworn.rules.api.steps import Wait


class SafePace(NamedTuple):
    """In seconds: go on for `safe`, rest for `rest`, and then `again` is safe."""

    safe: int
    rest: int
    again: int | None  # None has no limit
    who: tuple[int, ...]  # those held to this pace


def safe_span(play: Play, m: Moment) -> int | None:
    """Rounded down to whole turns outside a fight. It is 0 for one who cannot go on."""
    if m.who in play.lineup.hindered:
        return None if m.member.coping == "carry" else 0
    safe = play.safe_for(m)
    if safe is None or safe < TURN or m.activity == "fight":
        return safe
    return safe - safe % TURN


def safe_pace(campaign: Campaign, group: int, activity: Activity) -> list[SafePace]:
    """Every limit in the group, the tightest first. With none, it can go on for ever."""
    play = taken_up(public(campaign)[0], group, activity)
    known: dict[tuple[Team, int], tuple[int, int, int | None]] = {}
    held: dict[tuple[int, int, int | None], list[int]] = {}
    for team in teams_of(play, group):
        for place, one in enumerate(team):
            if (safe := safe_span(play, play.moment(one.id))) is not None:
                key = nameless(team), place
                if key not in known:
                    known[key] = safe, *_afterwards(play, team, one.id, safe)
                held.setdefault(known[key], []).append(one.id)
    paces = (SafePace(*pace, tuple(ids)) for pace, ids in held.items())
    return sorted(paces, key=lambda pace: (pace.safe, -pace.rest))


def _afterwards(start: Play, team: Team, who: int, safe: int) -> tuple[int, int | None]:
    """The rest owed after the safe effort, and the effort that is then safe again."""
    campaign, group = start.frozen(), start.group(team[0].group)
    rehearsal = Rehearsal(campaign, answers_for(campaign), [one.id for one in team])
    play = rehearsal.play
    play.set_travel(group.id, group.travel.but(route=()))  # the pace is for the present ground
    list(rehearsal.run(Wait(seconds=safe)))
    rest = play.rest_owed(play.moment(who))
    for one in team:
        play.update(play.members[one.id].but(activity=None))
    list(rehearsal.run(Wait(seconds=rest, activity="rest", group=group.id)))
    play.set_activity(group.id, group.activity)
    for one in team:
        play.update(play.members[one.id].but(activity=one.activity, coping=None))
    play.reset_lineup()
    return rest, safe_span(play, play.moment(who))
