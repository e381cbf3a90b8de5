"""Travel Points: the day's pips, and one tap for each way to spend them."""

import htpy as h
from htpy import Node

from wayworn.core.clock import counted
from wayworn.engine import Play
from wayworn.rules.common.finding import skill
from wayworn.rules.travel_points.hardship import Hardship
from wayworn.rules.travel_points.points import Budget, begun_today, budget
from wayworn.rules.travel_points.tables import TASKS, TravelOptions, points_to_cross
from wayworn.rules.travel_points.travel import Cross, NextHex, Seek
from wayworn.ui.journey.finding import wants_water
from wayworn.ui.journey.panel import pace_line
from wayworn.ui.kit.forms import Fields, read
from wayworn.ui.kit.prices import at_worst, price_of, priced
from wayworn.ui.kit.widgets import do, hint, show, tap, taps, words
from wayworn.ui.party.dungeon_rest import rest_this_turn
from wayworn.ui.runtime.app import App
from wayworn.ui.runtime.handlers import handler

TASK_LABELS = {task: words(task) for task in TASKS} | {"search-thoroughly": "Thorough"}
LABELS = TASK_LABELS | {"find-water": "Look for water"}


def next_hex(app: App) -> NextHex:
    chosen = app.play.group_track(app.group.id, NextHex)
    return chosen if len(app.campaign.groups) > 1 else chosen.but(meanwhile=False)


def travel_panel(app: App) -> Node:
    group, play = app.group, app.play
    if group.scene.place == "dungeon":
        return rest_this_turn(app, Hardship)
    day = budget(play, group.id)
    if not any(m.member.sheet.kind == "character" for m in app.here) or not day.slowest:
        return None
    chosen, options = next_hex(app), play.options(TravelOptions)
    extras = [
        chosen.label,
        f"skill {chosen.bonus:+}" * bool(chosen.bonus),
        "meanwhile" * chosen.meanwhile,
    ]
    same = {"group": group.id, "meanwhile": chosen.meanwhile}
    lands = (one for one in play.settings.lands if group.activity == "fly" or not one.afloat)
    crossings = [Cross(land=land.name, label=chosen.label, **same) for land in lands]
    crossings *= not group.travel.leg_aboard
    tasks = [Seek(task=task, **same) for task in TASKS if group.scene.place != "town"]
    if play.land(group.scene.land).afloat:
        tasks = [one for one in tasks if _in_six(app, one) > 0]
    tasks += [Seek(task="find-water", **same)] * wants_water(app)
    return h.section(".panel", aria_label="Travel Points")[
        h.div(".ledger")[
            h.div[_pips(day), h.p[_summary(app, day)]],
            tap(", ".join(filter(None, extras)) or "Name the hex", show("outing")),
        ],
        _stuck(app, day)
        or [
            _warning(app, [*crossings, *tasks]),
            h.div(".outings")[
                [
                    _outing(
                        app,
                        _budget_for(app, day, one),
                        words(one.land),
                        one,
                        points_to_cross(play.land(one.land)),
                    )
                    for one in crossings
                ]
            ],
            h.div(".outings.tasks")[
                [
                    _outing(app, day, LABELS[one.task], one, options.cost_of(one.task))
                    for one in tasks
                ]
            ]
            if tasks
            else None,
        ],
    ]


def _budget_for(app: App, day: Budget, crossing: Cross) -> Budget:
    """Going that is unusual for its land changes an animal's rate."""
    play, group, here = app.play, app.group.id, app.group.scene
    scene = play.scene_on(group, crossing.leg(play))
    if all(one.terrain == play.land(one.underfoot).going for one in (here, scene)):
        return day

    def there() -> Budget:
        draft = Play(app.as_shown)
        draft.set_scene(group, scene)
        return budget(draft, group)

    return app.derived.once((Budget, group, scene), there)


def _warning(app: App, outings: list[Cross | Seek]) -> Node:
    """The worst of the prices, said once. Each button then needs only its chance."""
    prices = [found[0] for one in outings if (found := price_of(app, one)) and found[0]]
    return h.p(".caution")[at_worst(prices)] if prices else None


def _pips(day: Budget) -> Node:
    spent = day.total - day.left
    kinds = ["left"] * day.left + ["spent"] * spent + ["owed"] * day.ledger.overspent
    return h.span(".pips", aria_hidden="true")[[h.i(class_=kind) for kind in kinds]]


def _summary(app: App, day: Budget) -> Node:
    ledger, group, said = day.ledger, app.group.id, []
    if ledger.overspent:
        said.append(f"{ledger.overspent} off tomorrow")
    if ledger.debt:
        said.append(f"{ledger.debt} owed from yesterday")
    if day.slow_weather:
        said.append(f"slowed by the {app.play.weather.name}")
    if (day.feet < 40 or app.campaign.unstowed) and not app.group.travel.leg_aboard:
        said.append(pace_line(app, group))
    return [
        h.strong[f"{day.left} of {counted(day.total, 'point')}"],
        "".join(f" · {each}" for each in said if each),
    ]


def _stuck(app: App, day: Budget) -> Node:
    if day.daily:
        return None if day.limit_left else hint("No more travel today: make camp.")
    stuck = (
        (app.play.member(m.who), "rest" if m.member.is_beast else "carried") for m in day.slowest
    )
    return taps(
        [
            tap(
                f"{'Leave' if doing == 'rest' else 'Carry'} {member.name}, who cannot move",
                do("SetOwnActivity", activity=doing, **{"members[]": member.id}),
            )
            for member, doing in stuck
        ]
    )


def _in_six(app: App, seek: Seek) -> int:
    play, land = app.play, app.group.scene.land
    in_six = play.options(TravelOptions).in_six(seek.task, play.land(land))
    return min(max(in_six + next_hex(app).bonus + skill(play, app.group.id, land), 0), 6)


def _outing(app: App, day: Budget, label: str, command: Cross | Seek, cost: int) -> Node:
    today = begun_today(app.play, cost)
    debt = day.debt_after(today) - day.ledger.overspent
    if isinstance(command, Cross):
        does, note = do("outing", land=command.land), counted(cost, "pt")
    else:
        does, note = do("outing", task=command.task), f"{cost} pts, {_in_six(app, command)}/6"
    if today > day.limit_left:
        note = "too far today" if day.daily else "impassable"
        return tap(label, does, "beyond", data_note=note, aria_label=label)
    note = f"{note}, {debt} owed" if debt and isinstance(command, Cross) else note
    return priced(app, label, does, command, note=note, style="debt" if debt else "", terse=True)


@handler("outing")
def outing(app: App, fields: Fields) -> None:
    chosen = next_hex(app)
    fields |= {"group": app.group.id, "meanwhile": chosen.meanwhile}
    if "task" in fields:
        app.send(read(Seek, fields | {"bonus": chosen.bonus}))
    else:
        app.send(read(Cross, {"label": chosen.label} | fields))


def neighbour(app: App, label: str, land: str | None) -> tuple[str, Cross | None]:
    if not land:
        return do("name-hex", label=label), None
    crossing = Cross(land=land, group=app.group.id, meanwhile=next_hex(app).meanwhile)
    return do("outing", land=land, label=label), crossing
