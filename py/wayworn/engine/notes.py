"""The referee's notes, in the journal and on places."""

from wayworn import commands as c
from wayworn.core.rulings import Refusal
from wayworn.engine import sites
from wayworn.engine.play import Play
from wayworn.rules.api.moment import Voice
from wayworn.rules.common import events


def note(play: Play, command: c.Note) -> None:
    Voice(play).say(events.C7_NOTE, text=command.text)
    play.rulings[-1] = play.rulings[-1]._replace(secret=command.secret)


def note_site(play: Play, command: c.NoteSite) -> None:
    site = sites.named(play.campaign, command.name)
    if not site:
        raise Refusal("J3", f"They have never been to {command.name}.")
    before = play.campaign
    sites.write_notes(play, site, command.notes, shown=command.notes_shown)
    if play.campaign is not before:
        Voice(play).say(events.J3_NOTED, place=site.name)
