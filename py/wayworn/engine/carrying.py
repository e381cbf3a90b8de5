"""One answer of "Carry" serves a whole tap, however many camps it makes (C5).

The order itself still lapses whenever the group stops (C12), and is given again as it sets out.
"""

from collections.abc import Iterable

from wayworn.engine.lineup import FELLED
from wayworn.engine.view import View
from wayworn.party.activity import PASSIVE
from wayworn.rules.api.moment import Moment
from wayworn.rules.common import events

RULE = events.C5_CARRY.id


def remember(play: View, members: Iterable[int]) -> None:
    heeded = play.campaign.heeded
    if new := [(who, RULE) for who in members if (who, RULE) not in heeded]:
        play.change(heeded=(*heeded, *new))


def _is_remembered(play: View, who: int) -> bool:
    return (who, RULE) in play.campaign.heeded


def has_fallen(play: View, m: Moment) -> bool:
    """A person whom a route does not wait for, since healing may take weeks."""
    if m.member.is_beast or not (obstacle := play.lineup.hindered.get(m.who)):
        return False
    return obstacle == FELLED or play.condition(m) == "unconscious"


def take_up_again(play: View) -> None:
    lineup = play.lineup
    up = (m for m in lineup.present if m.activity not in PASSIVE and not m.on_watch)
    able = {(m.who, RULE) for m in up if m.who not in lineup.hindered}
    if able.intersection(heeded := play.campaign.heeded):
        play.change(heeded=tuple(one for one in heeded if one not in able))
    again = [play.moment(who) for who in play.lineup.undecided if _is_remembered(play, who)]
    for m in again:
        m.amend(coping="carry")
        m.say(events.C5_CARRY)
    if again:
        play.reset_lineup()


def suppose(draft: View, group: int) -> None:
    """The answers that a route will get, or will ask for."""
    waiting = [m for m in draft.moments(group) if m.who in draft.lineup.undecided]
    borne = [m for m in waiting if has_fallen(draft, m) or _is_remembered(draft, m.who)]
    for m in borne:
        m.amend(coping="carry")
    if borne:
        draft.reset_lineup()
