"""Travel Points: the day's pips, and one tap for each way to spend them."""

import htpy as h
from htpy import Node

from wayworn.clock import counted
from wayworn.rules.travel_points.hardship import REST_DUE, Hardship
from wayworn.rules.travel_points.points import Budget, begun_today, budget
from wayworn.rules.travel_points.tables import LANDS, TASKS, TravelOptions
from wayworn.rules.travel_points.travel import Cross, NextHex, Seek
from wayworn.ui.app import App
from wayworn.ui.forms import Fields, read
from wayworn.ui.prices import priced
from wayworn.ui.routes import handler
from wayworn.ui.widgets import do, hint, show, some_names, tap, taps, words

TASK_LABELS = {task: words(task) for task in TASKS} | {"search-thoroughly": "Thorough"}


def next_hex(app: App) -> NextHex:
    chosen = app.play.group_track(app.group.id, NextHex)
    return chosen if len(app.campaign.groups) > 1 else chosen.but(meanwhile=False)


def travel_panel(app: App) -> Node:
    if app.group.scene.place == "dungeon":
        return None
    day, options = budget(app.play, app.group.id), app.play.options(TravelOptions)
    if not any(m.member.sheet.kind == "character" for m in app.here) or not day.slowest:
        return None
    chosen = next_hex(app)
    extras = [chosen.label, f"skill {chosen.bonus:+}" * bool(chosen.bonus)]
    extras.append("meanwhile" * chosen.meanwhile)
    pinned = app.group.activity != "fight"
    return h.section(class_=["panel", {"pinned": pinned}], aria_label="Travel Points")[
        h.div(".ledger")[
            h.div[_pips(day), h.p[_summary(day)]],
            tap(", ".join(filter(None, extras)) or "Hex, skill…", show("outing")),
        ],
        _stuck(day)
        or h.div(".outings")[
            [
                _outing(app, day, words(land), Cross(land=land), options.cost_to_cross(land))
                for land in LANDS
            ],
            [
                _outing(app, day, TASK_LABELS[task], Seek(task=task), options.cost_of(task))
                for task in TASKS
            ],
        ],
    ]


def _pips(day: Budget) -> Node:
    spent = day.total - day.left
    kinds = ["left"] * day.left + ["spent"] * spent + ["owed"] * day.ledger.overspent
    return h.span(".pips", aria_hidden="true")[[h.i(class_=kind) for kind in kinds]]


def _summary(day: Budget) -> Node:
    ledger, said = day.ledger, []
    if ledger.overspent:
        said.append(f"{ledger.overspent} off tomorrow")
    if ledger.debt:
        said.append(f"{ledger.debt} owed from yesterday")
    if day.feet < 40:
        said.append(
            f"slowed by {some_names([m.member.name for m in day.slowest])} ({day.feet:.0f}′)"
        )
    return [
        h.strong[f"{day.left} of {counted(day.total, 'point')}"],
        "".join(f" · {s}" for s in said),
    ]


def _stuck(day: Budget) -> Node:
    if day.daily:
        return None if day.limit_left else hint("No more travel today: make camp.")
    stuck = ((m.member, "rest" if m.member.is_beast else "carried") for m in day.slowest)
    return taps(
        [
            tap(
                f"{'Leave' if doing == 'rest' else 'Carry'} {member.name}, who cannot move",
                do("SetOwnActivity", activity=doing, **{"members[]": member.id}),
            )
            for member, doing in stuck
        ]
    )


def _outing(app: App, day: Budget, label: str, command: Cross | Seek, cost: int) -> Node:
    today = begun_today(app.play, cost)
    debt = day.debt_after(today) - day.ledger.overspent
    if isinstance(command, Cross):
        does, note = do("outing", land=command.land), counted(cost, "pt")
    else:
        options, land = app.play.options(TravelOptions), app.group.scene.land
        in_six = options.in_six(command.task, land) + next_hex(app).bonus
        does, note = do("outing", task=command.task), f"{cost} pts, {min(max(in_six, 0), 6)}/6"
    if today > day.limit_left:
        return tap(label, does, "beyond", data_note="too far today", aria_label=label)
    style = "debt" if debt else ""
    note = f"{note}\n−{debt} tomorrow" if debt else note
    # Overspending can take each animal to its death, and those odds are slow to count.
    if debt and any(m.member.is_beast for m in app.here) and not app.is_second_paint():
        return tap(label, does, style, data_note=note, aria_label=label, data_repeats=True)
    return priced(
        app,
        label,
        does,
        command.but(group=app.group.id, meanwhile=next_hex(app).meanwhile),
        note=note,
        style=style,
    )


@handler("outing")
def outing(app: App, fields: Fields) -> None:
    chosen, group = next_hex(app), app.group
    fields |= {"group": group.id, "meanwhile": chosen.meanwhile, "label": chosen.label}
    if "task" in fields:
        here = {"label": chosen.label or group.scene.name, "bonus": chosen.bonus}
        app.send(read(Seek, fields | here))
    else:
        app.send(read(Cross, fields))


def rest_is_due(app: App) -> bool:
    tracks = (app.play.track(m.who, Hardship) for m in app.here)
    return any(track and (track.delved >= REST_DUE or track.skipped) for track in tracks)
