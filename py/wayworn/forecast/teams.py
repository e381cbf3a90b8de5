"""Who must be worked out together, and the timeline as they see it.

A team is one member alone, or a mount and its riders. Its members lose their names and take their
place in it as their id, so that equal teams are worked out once.
"""

from collections.abc import Iterable, Mapping

from wayworn.core.clock import DAY
from wayworn.core.model import Step
from wayworn.engine import Play
from wayworn.engine.lineup import saddles
from wayworn.forecast.timeline import Context, Period, extend
from wayworn.party.activity import Coping
from wayworn.party.group import Group
from wayworn.party.member import Member
from wayworn.rules.api.action import Action
from wayworn.world.route import Travel

Team = tuple[Member, ...]
NOBODY, NO_GROUP = Member(name="-"), Group(name="-")


def teams_of(play: Play, group: int | None = None) -> list[Team]:
    members = [play.members[m.who] for m in play.moments(group)]
    riders = {who: [one.id for one in seated] for who, seated in saddles(members).items()}
    riding = {who for seated in riders.values() for who in seated}
    leaders = (one.id for one in members if one.id not in riding)
    return [tuple(play.members[who] for who in (one, *riders.get(one, ()))) for one in leaders]


def nameless(team: Team) -> Team:
    return tuple(
        one.but(
            id=place, name="-", notes="", notes_shown=False, group=0, rides=0 if place else None
        )
        for place, one in enumerate(team)
    )


def passenger(rider: Member) -> Member:
    """Only what a mount's rules read of a rider, so that more mounts are equal."""
    return NOBODY.but(
        id=rider.id,
        rides=0,
        activity=rider.activity,
        carries=rider.carries,
        weight=rider.weight,
        stowed=rider.stowed,
    )


def readdressed(step: Step, ids: Mapping[int, int], home: int) -> Step | None:
    """The step with a team's own ids. None if it is meant for others."""
    who, group = getattr(step, "who", None), getattr(step, "group", None)
    if who not in (None, *ids) or (who is None and group not in (None, home)):
        return None
    changes = ({} if who is None else {"who": ids[who]}) | ({} if group is None else {"group": 0})
    return step.model_copy(update=changes)


def timeline_of(
    team: Team, timeline: Iterable[Period], answers: Mapping[int, Coping]
) -> tuple[Period, ...]:
    places = {one.id: place for place, one in enumerate(team)}
    home, own = team[0].group, list[Period]()
    for at, seconds, whole in timeline:
        step = whole.step and readdressed(whole.step, places, home)
        others_restowed = whole.stowed and not any(who in places for who, _ in whole.stowed)
        if (whole.step and not step) or others_restowed:
            continue
        context = Context(
            groups=tuple(_as_seen(group, step) for group in whole.groups if group.id == home),
            sentries=tuple(places[who] for who in whole.sentries if who in places),
            overspent=(0,) * (home in whole.overspent),
            step=step,
            time_of_day=whole.time_of_day,
            denied=tuple((places[who], course) for who, course in whole.denied if who in places),
            stowed=tuple((places[who], coins) for who, coins in whole.stowed if who in places),
            answers=tuple(answers[one.id] for one in team),
        )
        extend(own, Period(at, seconds, context), at_dawn=not at % DAY)
    return tuple(own)


def _as_seen(group: Group, step: Step | None) -> Group:
    """No more than a `Moment` tells, so that more contexts are equal. An action can read it all."""
    if isinstance(step, Action):
        return group.but(id=0, camp=None, rota=(), left_by=None)
    return NO_GROUP.but(
        activity=group.effort,
        before_fight=group.before_fight,
        scene=group.scene.unnamed,
        travel=Travel(overlong=group.travel.overlong and group.is_travelling),
    )
