"""Adding foes, and rotating fighters."""

from wayworn.commands import EndFight, Remove, Rotate, SetActivity, SetOwnActivity
from wayworn.core.model import Frozen
from wayworn.ui.kit.controls import Form, finish, submit
from wayworn.ui.kit.forms import Fields, Wrong
from wayworn.ui.kit.widgets import do, hint
from wayworn.ui.runtime.app import App
from wayworn.ui.runtime.handlers import Content, dialog, handler
from wayworn.ui.runtime.screen import Dialog


def fighters(app: App) -> dict[int, str]:
    return {m.who: app.play.name_of(m) for m in app.here if not m.member.is_beast}


@dialog("foes")
def foes(app: App, dialog: Dialog) -> Content:
    form = Form(dialog, {"foes": dialog.args.get("who")})
    return Content(
        "Add foes",
        form(
            "add-foes",
            form.text("foes", "Who", placeholder="6 goblins, HD 1-1", autofocus=True),
            hint("Add hp and AC if you like, or paste a whole stat line."),
            finish(submit("Add, and fight"), submit("Only add", do("add-foes", peace=1), "")),
        ),
    )


@handler("add-foes")
def add_foes(app: App, fields: Fields) -> None:
    from wayworn.importing import PartyError, plan
    from wayworn.importing.foes import read_foes

    met_by = app.dialog and app.dialog.args.get("group")
    group = app.play.group(int(met_by)) if met_by else app.group
    try:
        joining = plan(read_foes(fields["foes"], app.play.rules), app.campaign, group.id)
    except PartyError as error:
        raise Wrong({"foes": str(error)}) from error
    if errors := [error for row in joining.rows for error in row.errors.values()]:
        raise Wrong({"foes": errors[0]})
    fight = [] if "peace" in fields else [SetActivity(activity="fight", group=group.id)]
    app.send(*fight, *joining.commands)


@handler("clear-foes")
def clear_foes(app: App, fields: Fields) -> None:
    members = app.campaign.members
    commands: list[Frozen] = [
        Remove(members=[one.id for one in members if one.sheet.kind == "monster"])
    ]
    if app.group.activity == "fight":
        commands.append(EndFight(group=app.group.id))
    app.send(*commands)


@dialog("rotate")
def rotate(app: App, dialog: Dialog) -> Content:
    fighting = [m.who for m in app.here if m.member.activity in (None, "fight")]
    form = Form(dialog, {"fighting": fighting})
    return Content(
        "Rotate fighters",
        form(
            "rotate",
            form.ticks("fighting[]", "In the fight. The others rest.", fighters(app)),
            finish(submit("Rotate")),
        ),
    )


@handler("rotate")
def rotate_fighters(app: App, fields: Fields) -> None:
    ticked = set(map(int, fields["fighting[]"]))
    was = {who for who in fighters(app) if app.play.member(who).activity in (None, "fight")}
    commands: list[Frozen] = []
    if ticked - was:
        commands.append(SetOwnActivity(members=sorted(ticked - was), activity=None))
    if was - ticked:
        commands.append(Rotate(members=sorted(was - ticked)))
    app.send(*commands)
