"""The exact chance of anything at all about one member."""

from collections.abc import Callable
from fractions import Fraction

from wayworn.campaign import Campaign
from wayworn.clock import YEAR
from wayworn.engine import Play
from wayworn.forecast.chain import Chain
from wayworn.forecast.moves import world_for
from wayworn.forecast.outlook import rehearse, taken_up
from wayworn.forecast.sums import Sums, acts
from wayworn.forecast.teams import cues, nameless, passenger, teams_of
from wayworn.forecast.work import finish
from wayworn.party.activity import Activity
from wayworn.rules.moment import Moment
from wayworn.rulings import Refusal


def chance_that(
    campaign: Campaign, who: int, activity: Activity, seconds: int, holds: Callable[[Moment], bool]
) -> Fraction:
    """After their group's `activity`. `holds` may read any detail of the member, secrets too."""
    if not 0 <= seconds <= YEAR:
        raise Refusal("C1", "The clock moves at most a year at a time.")
    group = Play(campaign).member(who).group
    play, answers = taken_up(campaign, group, activity, driven_on=False)
    team = next((each for each in teams_of(play, group) if who in [one.id for one in each]), None)
    if team is None or not seconds:
        return Fraction(holds(play.moment(who)))
    # The mount comes first, and then the member asked about.
    team = (team[0], *sorted(team[1:], key=lambda one: one.id != who))
    place = int(team[0].id != who)
    rehearsal = finish(rehearse(play, answers, seconds))
    members, timetable = nameless(team), cues(team, rehearsal.beats, answers)
    settings, live = play.campaign.settings, place + 1
    if live < len(team) and finish(Sums(settings).fates(members, timetable)).rider_may_die:
        live = len(team)
    members = (*members[:live], *(passenger(rider, members[0]) for rider in members[live:]))
    world = world_for(settings, seconds, exact=place)
    chain = finish(Chain(world.state(members, live)).run(acts(world, timetable)))

    play.now, play.campaign = rehearsal.play.now, rehearsal.play.campaign
    ways = 0
    for (state, _, _), weight in chain.cases.items():
        for real, end in zip(team[:live], state.members, strict=False):
            own = {field: getattr(real, field) for field in ("id", "name", "notes", "rides")}
            play.update(end.but(group=group, **own))
        play.recast()
        ways += weight * bool(holds(play.moment(who)))
    return Fraction(ways, chain.out_of)
