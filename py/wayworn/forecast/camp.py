"""How long a camp will last, where it may run on past morning (C8, E4)."""

from wayworn.core.rulings import Refusal
from wayworn.core.work import Work
from wayworn.engine import Play
from wayworn.forecast.rehearsal import Rehearsal, answers_for, uninterrupted
from wayworn.rules.api.steps import PitchCamp


def whole_camp(play: Play, group: int) -> Work[int | None]:
    """In seconds, if nothing breaks it. None if it cannot be made now."""
    try:
        rehearsal = Rehearsal(uninterrupted(play.campaign), answers_for(play.campaign))
        for _ in rehearsal.run(PitchCamp(group=group)):
            yield 0
    except Refusal:
        return None
    return rehearsal.play.now - play.now
