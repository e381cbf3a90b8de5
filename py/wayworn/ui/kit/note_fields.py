"""A referee's note is secret unless it is marked for the players."""

from htpy import Node

from wayworn.party.member import Member
from wayworn.ui.kit.controls import Form
from wayworn.ui.kit.widgets import hint
from wayworn.ui.runtime.app import App
from wayworn.world.scene import Site


def note_fields(app: App, form: Form, subject: Member | Site, label: str, rows: int = 3) -> Node:
    """While secrets are hidden the box stays only for what has already been typed in it."""
    if app.hides_secrets and not subject.notes_shown and "notes" not in form.draft:
        return hint("Notes are out of sight while secrets are hidden.")
    return [
        form.lines("notes", label, rows=rows),
        form.tick("notes_shown", "The players may see these notes"),
    ]
