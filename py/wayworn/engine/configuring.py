"""Changing a campaign's name, rule sets and switches."""

from wayworn import commands as c
from wayworn.engine import journey, lapses
from wayworn.engine.play import Play
from wayworn.registry import rule_sets
from wayworn.rules.api.moment import Voice
from wayworn.rules.common import events
from wayworn.settings import SWITCHES


def configure(play: Play, command: c.Configure) -> None:
    settings, before, way = command.settings, play.settings, play.way
    if (command.name, settings) == (play.campaign.name, before):
        return
    if settings.rules != play.rules and play.agenda:
        Voice(play).say(events.C11_STOPPED)
        play.agenda.clear()
    play.load(play.frozen().but(name=command.name, settings=settings))
    switched = [
        f"{words} {'on' if getattr(settings, name) else 'off'}"
        for name, words in SWITCHES.items()
        if getattr(settings, name) != getattr(before, name)
    ]
    if settings.rules != before.rules:
        titles = "; ".join(rules.title for rules in rule_sets(settings.rules))
        Voice(play).say(events.C7_SETTINGS, rules=titles or "the journey alone")
    else:
        Voice(play).say(events.C7_SAVED, changes=", ".join(switched))
    for group in play.campaign.groups:
        # An hour's push in one game would be a forced march in another.
        if play.way is not way:
            lapses.end_push(play, group.id)
        if before.getting_lost and not settings.getting_lost:
            journey.put_on_course(play, group.id)
