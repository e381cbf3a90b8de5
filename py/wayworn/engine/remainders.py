"""What is left of taps that were interrupted (C11).

The agenda holds the latest tap's steps, and then each older remainder behind a `HOLD`.
"""

from collections.abc import Sequence

from wayworn.campaign import HOLD, Follow
from wayworn.core.model import Step
from wayworn.core.rulings import Refusal
from wayworn.engine.activities import KEEPS_CAMP
from wayworn.engine.play import Play
from wayworn.rules.api.action import Action
from wayworn.rules.api.steps import Wait


def split(agenda: Sequence[Step]) -> list[list[Step]]:
    """The latest tap's steps come first."""
    taps: list[list[Step]] = [[]]
    for step in agenda:
        if step == HOLD:
            taps.append([])
        else:
            taps[-1].append(step)
    return taps


def foremost(agenda: Sequence[Step]) -> list[Step]:
    return split(agenda)[0]


def is_travel(steps: Sequence[Step]) -> bool:
    """A hex, a task or a leg."""
    return any(
        isinstance(step, Action | Follow)
        or (isinstance(step, Wait) and step.activity not in (None, "rest"))
        for step in steps
    )


def is_only_following(steps: Sequence[Step]) -> bool:
    """Then the position says all that is left of it, and another tap can take it over."""
    return any(isinstance(step, Follow) for step in steps) and not any(
        isinstance(step, Action) for step in steps
    )


def has_unfinished_travel(agenda: Sequence[Step]) -> bool:
    """Of a kind that new travel would not take over."""
    return any(is_travel(one) and not is_only_following(one) for one in split(agenda))


def besides_following(agenda: Sequence[Step]) -> list[list[Step]]:
    """The taps that new travel would not take over. Raises `Refusal` if any of them is travel."""
    if has_unfinished_travel(agenda):
        raise Refusal("C11", "Some travel is unfinished. Carry on with it, or stop here, first.")
    return [one for one in split(agenda) if not is_only_following(one)]


def _rest_in(steps: Sequence[Step]) -> Wait | None:
    rests = (step for step in steps if isinstance(step, Wait) and step.activity == "rest")
    return next(rests, None)


def _still_stands(play: Play, rest: Wait, *, time_passed: bool) -> bool:
    """A rest outlasts a fight. Anything else gives it up, or takes its place."""
    resting = [one for one in play.campaign.groups if rest.group in (None, one.id)]
    if rest.until is not None:
        return any(one.camp for one in resting) and rest.until > play.now
    doing = {one.activity for one in resting}
    return bool(doing) and doing <= ({"fight"} if time_passed else {*KEEPS_CAMP})


def prune(play: Play, *, time_passed: bool = False) -> None:
    """An old span is forgotten. A hex, a leg or a rest is still worth finishing."""
    if HOLD not in play.agenda:
        return
    latest, *older = split(play.agenda)
    resting, play.agenda[:] = bool(_rest_in(latest)), latest
    for steps in older:
        if not is_travel(steps):
            rest = _rest_in(steps)
            if resting or not rest or not _still_stands(play, rest, time_passed=time_passed):
                continue
            resting = True
        play.agenda += [HOLD, *steps]
