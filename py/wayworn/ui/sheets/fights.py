"""Foes, critical hits, rotation and hard going (D, V)."""

import htpy as h

from wayworn.commands import EndFight, Remove, Rotate, SetActivity, SetOwnActivity
from wayworn.model import Frozen
from wayworn.rules.die_hard.actions import CriticalHit
from wayworn.rules.die_hard.endurance import Endurance
from wayworn.ui.controls import Form, choose, finish, submit
from wayworn.ui.desk import Desk
from wayworn.ui.forms import Fields, Wrong, whole_number
from wayworn.ui.routes import Dialog, action, sheet
from wayworn.ui.screen import Sheet
from wayworn.ui.widgets import do, hint


def _fighters(desk: Desk) -> dict[int, str]:
    return {m.who: m.member.name for m in desk.here if not m.member.is_beast}


@sheet("foes")
def foes(desk: Desk, sheet: Sheet) -> Dialog:
    form = Form(sheet)
    return Dialog(
        "Add foes",
        form(
            "add-foes",
            form.text("foes", "Who", placeholder="6 goblins, HD 1-1", autofocus=True),
            hint("Add hp and AC if you like, or paste a whole stat line."),
            finish(submit("Add, and fight"), submit("Only add", do("add-foes", peace=1), "")),
        ),
    )


@action("add-foes")
def add_foes(desk: Desk, fields: Fields) -> None:
    from wayworn.importing import PartyError, plan
    from wayworn.importing.foes import read_foes

    group = desk.group
    try:
        joining = plan(read_foes(fields["foes"], desk.play.rules), desk.campaign, group.id)
    except PartyError as error:
        raise Wrong({"foes": str(error)}) from error
    if errors := [error for row in joining.rows for error in row.errors.values()]:
        raise Wrong({"foes": errors[0]})
    fight = [] if "peace" in fields else [SetActivity(activity="fight", group=group.id)]
    desk.send(*fight, *joining.commands)


@action("clear-foes")
def clear_foes(desk: Desk, fields: Fields) -> None:
    members = desk.campaign.members
    commands: list[Frozen] = [
        Remove(members=[one.id for one in members if one.sheet.kind == "monster"])
    ]
    if desk.group.activity == "fight":
        commands.append(EndFight(group=desk.group.id))
    desk.send(*commands)


@sheet("critical")
def critical(desk: Desk, sheet: Sheet) -> Dialog:
    member, form = desk.play.member(int(sheet.args["who"])), Form(sheet)
    does = do("CriticalHit", who=member.id)
    hits = [choose(f"−{n}", f"{does}&hit_points={n}", "loss") for n in range(1, 19)]
    return Dialog(
        f"Critical hit on {member.name}",
        form(
            does,
            hint("It costs as much Endurance as hit points."),
            form.tick("already_taken", "The hit points are off already"),
            h.div(".grid.six")[hits],
            form.number("hit_points", "Another amount", "half"),
            h.div(".taps.even.half")[submit("Lose", style="")],
        ),
    )


@action("was-critical")
def was_critical(desk: Desk, fields: Fields) -> None:
    """The amount in the box, or else the blow just entered, which must not be taken twice."""
    m = desk.play.moment(int(fields["who"]))
    if fields["amount"].strip():
        desk.send(CriticalHit(who=m.who, hit_points=whole_number(fields, "amount", 1, 999)))
    elif blow := m.track(Endurance).last_blow:
        desk.send(CriticalHit(who=m.who, hit_points=min(blow, 999), already_taken=True))
    else:
        desk.screen.close_dialogs()
        desk.open("critical", who=str(m.who))


@sheet("rotate")
def rotate(desk: Desk, sheet: Sheet) -> Dialog:
    fighting = [m.who for m in desk.here if m.member.activity in (None, "fight")]
    form = Form(sheet, {"fighting": fighting})
    return Dialog(
        "Rotate fighters",
        form(
            "rotate",
            form.ticks("fighting[]", "In the fight. The others rest.", _fighters(desk)),
            finish(submit("Rotate")),
        ),
    )


@action("rotate")
def rotate_fighters(desk: Desk, fields: Fields) -> None:
    ticked = set(map(int, fields["fighting[]"]))
    was = {who for who in _fighters(desk) if desk.play.member(who).activity in (None, "fight")}
    commands: list[Frozen] = []
    if ticked - was:
        commands.append(SetOwnActivity(members=sorted(ticked - was), activity=None))
    if was - ticked:
        commands.append(Rotate(members=sorted(was - ticked)))
    desk.send(*commands)


@sheet("charge")
def charge(desk: Desk, sheet: Sheet) -> Dialog:
    form = Form(sheet, {"points": 1, "members": list(_fighters(desk))})
    return Dialog(
        "Hard going",
        form(
            "Charge",
            hint("A ford, a blocked road. A night's sleep gives the points back."),
            form.number("points", "Endurance lost", "half"),
            form.ticks("members[]", "By whom", _fighters(desk)),
            finish(submit("Charge it")),
        ),
    )
