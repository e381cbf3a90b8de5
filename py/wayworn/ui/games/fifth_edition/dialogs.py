"""The warning before a sixth level is given by hand (E3)."""

from wayworn.ui.kit.controls import finish
from wayworn.ui.kit.widgets import do, explained, tap
from wayworn.ui.runtime.app import App
from wayworn.ui.runtime.handlers import Content, dialog
from wayworn.ui.runtime.screen import Dialog


@dialog("sixth-level")
def sixth_level(app: App, dialog: Dialog) -> Content:
    member = app.play.member(int(dialog.args["who"]))
    return Content(
        "A life is at stake",
        [
            explained([("E3", f"{member.name} will die of a sixth level of exhaustion.")]),
            finish(
                tap("Not yet", "close", "primary"),
                tap("Add it regardless", do("amend", who=member.id, dead=True), "danger"),
            ),
        ],
    )
