"""The One Ring's journey: roles, each leg, and the arrival."""

from typing import get_args

import htpy as h

from wayworn.commands import SetPace
from wayworn.core.clock import counted
from wayworn.rules.one_ring.hero import HeroTrack, Role, company
from wayworn.rules.one_ring.journey import AssignRoles, EndJourney, JourneyLeg
from wayworn.rules.one_ring.road import Journey, marching_test
from wayworn.rules.one_ring.trials import EVENTS, SKILL, TARGETS, FaceEvent
from wayworn.ui.games.one_ring.heroes import heroes
from wayworn.ui.games.one_ring.panel import REGIONS
from wayworn.ui.kit.controls import Form, finish, submit
from wayworn.ui.kit.forms import Fields, read, whole_number
from wayworn.ui.kit.prices import risk
from wayworn.ui.kit.widgets import explained, hint
from wayworn.ui.runtime.app import App
from wayworn.ui.runtime.handlers import Content, dialog, handler
from wayworn.ui.runtime.screen import Dialog
from wayworn.world.route import in_hexes

MARCHING_TEST = "The Guide rolls Travel. The result says how far off the next event is."
PRICED = ("test", "riding", "forced", "hexes", "hard", "days")
TRAVEL_ROLLS = {None: "Failed", 0: "Succeeded"} | {
    icons: f"Succeeded, {counted(icons, 'icon')}" for icons in range(1, 7)
}


@dialog("roles")
def roles(app: App, dialog: Dialog) -> Content:
    held = {m.who: m.track(HeroTrack).roles for m in company(app.play, app.group.id)}
    form = Form(
        dialog, {role: [who for who in held if role in held[who]] for role in get_args(Role)}
    )
    return Content(
        "Journey roles",
        form(
            "assign-roles",
            [
                form.ticks(f"{role}[]", f"{role.capitalize()} ({SKILL[role]})", heroes(app))
                for role in get_args(Role)
            ],
            finish(submit("Save")),
        ),
    )


@handler("assign-roles")
def assign_roles(app: App, fields: Fields) -> None:
    given = [(who, role) for role in get_args(Role) for who in fields[f"{role}[]"]]
    app.send(AssignRoles(group=app.group.id, roles=given))


def _tests(app: App) -> dict[str, str]:
    season = app.play.season
    results = {"failure": "Failure", "0": "Success"} | {
        str(n): counted(n, "icon") for n in range(1, 7)
    }
    return {
        key: f"{text}: {in_hexes(marching_test(_icons(key), season))}"
        for key, text in results.items()
    }


def _icons(result: str) -> int | None:
    return None if result == "failure" else int(result)


@dialog("leg")
def leg(app: App, dialog: Dialog) -> Content:
    travel, journey = app.group.travel, app.play.group_track(app.group.id, Journey)
    route, saved = travel.route, journey.days_saved
    usual = {"test": "0", "forced": bool(travel.push), "label": journey.bound_for}
    form = Form(dialog, journey.model_dump() | usual | ({"region": None} if route else {}))
    events = {None: "Roll it"} | {event: row.title for event, row in EVENTS.items()}
    targets = {None: "Roll it"} | {role: f"{role.capitalize()}: {SKILL[role]}" for role in TARGETS}
    results = {None: "Ask me then", "success": "Success", "failure": "Failure"}
    return Content(
        "A leg of the journey",
        form(
            "journey-leg",
            h.div(".wide")[explained([("T5", MARCHING_TEST)])],
            form.choice("test", "Marching Test", _tests(app), data_change="redraw"),
            form.choice("region", "Region", {None: "As the route"} | REGIONS if route else REGIONS),
            hint(f"They come off your route, which has {app.play.way.length(route)} left.")
            if route
            else None,
            form.tick("riding", "Everyone rides: half the days", data_change="redraw"),
            form.tick("forced", "Forced march: 2 hexes and 1 Fatigue a day", data_change="redraw"),
            hint(f"A short cut takes {counted(saved, 'day')} off this leg.") if saved else None,
            form.number("hexes", "Hexes", "third", placeholder="As tested", data_previews=True),
            not route
            and form.number("hard", "Hard ones", "third", placeholder="0", data_previews=True),
            form.number("days", "Or days", "third", data_previews=True),
            form.choice("event", "Event", events | {"none": "None: they arrive"}, "third"),
            form.choice("target", "Target", targets, "third"),
            form.choice("result", "Their roll", results, "third"),
            not route and form.text("label", "Bound for"),
            # What the event costs is the table's to roll, so only the days are priced.
            risk(app, lambda: _leg(app, form.as_typed(*PRICED) | {"event": "none"})),
            finish(submit("March")),
        ),
    )


def _leg(app: App, fields: Fields) -> JourneyLeg:
    given = {name: typed for name, typed in fields.items() if typed.strip()}
    tested = marching_test(_icons(given.pop("test")), app.play.season)
    hexes = whole_number({"hexes": tested} | given, "hexes", 0, 30)
    hard = whole_number({"hard": 0} | given, "hard", 0, hexes)
    chosen: Fields = {
        name: given.pop(name) for name in ("event", "target", "result") if name in given
    }
    event = None if chosen.get("event") == "none" else read(FaceEvent, chosen)
    group = app.group.id
    return read(JourneyLeg, given | {"hexes": hexes, "hard": hard, "event": event, "group": group})


@handler("journey-leg")
def journey_leg(app: App, fields: Fields) -> None:
    leg = _leg(app, fields)
    app.send(SetPace(group=leg.group, push=int(leg.forced)), leg)


@dialog("arrival")
def arrival(app: App, dialog: Dialog) -> Content:
    scene, journey = app.group.scene, app.play.group_track(app.group.id, Journey)
    # A route that stops in nameless open country has not reached a refuge.
    form = Form(dialog, {"safe": scene.sheltered or bool(scene.name) or not journey.by_route})
    rolls = [
        form.choice(
            str(m.who),
            f"{app.play.name_of(m)}, Fatigue {m.track(HeroTrack).fatigue}",
            TRAVEL_ROLLS,
        )
        for m in company(app.play, app.group.id)
    ]
    return Content(
        "The journey's end",
        form(
            "end-journey",
            h.div(".wide")[
                explained([("T6", "Each hero sheds their mount's Vigour, then rolls Travel.")])
            ],
            rolls,
            form.tick("safe", "They have reached a safe place"),
            finish(submit("Arrive")),
        ),
    )


@handler("end-journey")
def end_journey(app: App, fields: Fields) -> None:
    safe = fields.pop("safe") == "yes"
    successes = [(who, icons) for who, icons in fields.items() if icons]
    app.send(EndJourney(group=app.group.id, successes=successes, safe=safe))
