"""The One Ring's journey: roles, each leg, and the arrival."""

from typing import get_args

import htpy as h

from wayworn.clock import counted
from wayworn.commands import SetRoute
from wayworn.party.scene import Region
from wayworn.rules.one_ring.hero import HeroTrack, Role, company
from wayworn.rules.one_ring.journey import AssignRoles, EndJourney, JourneyLeg
from wayworn.rules.one_ring.road import Journey
from wayworn.rules.one_ring.trials import EVENTS, SKILL, TARGETS, FaceEvent
from wayworn.ui.app import App
from wayworn.ui.controls import Form, finish, submit
from wayworn.ui.forms import Fields, read, whole_number
from wayworn.ui.games.one_ring.heroes import heroes
from wayworn.ui.routes import Content, dialog, handler
from wayworn.ui.screen import Dialog
from wayworn.ui.widgets import explained, hint, words

REGIONS = {region: f"{words(region)} Lands" for region in get_args(Region)}
MARCHING_TEST = (
    "The Guide rolls Travel. On a success the next event is 3 hexes on, and 1 more for each icon; "
    "on a failure 2, or 1 in autumn and winter."
)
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


@dialog("leg")
def leg(app: App, dialog: Dialog) -> Content:
    route, journey = app.campaign.route, app.play.group_track(app.group.id, Journey)
    usual = journey.model_dump() | {"hexes": 3, "hard": 0, "label": journey.bound_for}
    planned = {"region": None, "hexes": min(3, len(route))}
    planned |= {} if journey.under_way else {"forced": bool(app.screen.push)}
    form = Form(dialog, usual | (planned if route else {}))
    events = {None: "Roll it"} | {event: row.title for event, row in EVENTS.items()}
    targets = {None: "Roll it"} | {role: f"{role.capitalize()}: {SKILL[role]}" for role in TARGETS}
    results = {None: "Ask me then", "success": "Success", "failure": "Failure"}
    saved = journey.days_saved
    return Content(
        "A leg of the journey",
        form(
            "journey-leg",
            h.div(".wide")[explained([("T5", MARCHING_TEST)])],
            form.number("hexes", "Hexes", "third"),
            not route and form.number("hard", "Hard ones", "third"),
            form.number("days", "Or days", "third"),
            hint(f"They come off your route, which has {len(route)} left.") if route else None,
            form.tick("riding", "Everyone rides: half the days"),
            form.tick("forced", "Forced march: 2 hexes and 1 Fatigue a day"),
            hint(f"A short cut takes {counted(saved, 'day')} off this leg.") if saved else None,
            form.choice("region", "Region", {None: "As the route"} | REGIONS if route else REGIONS),
            form.choice("event", "Event", events | {"none": "None: they arrive"}),
            form.choice("target", "Target", targets),
            form.choice("result", "Their roll", results),
            form.text("label", "Bound for"),
            finish(submit("March")),
        ),
    )


@handler("journey-leg")
def journey_leg(app: App, fields: Fields) -> None:
    from wayworn.forecast.legs import is_hard

    route, days = app.campaign.route, fields["days"].strip()
    hexes = whole_number(fields, "hexes", 0, 30) if route or not days else 0
    crossed, chosen = route[:hexes], {name: fields[name] for name in ("event", "target", "result")}
    chosen["region"] = fields["region"] or (crossed[-1].region if crossed else "wild")
    hexes = len(crossed) if route else hexes
    typed = {"hard": fields.get("hard", "").strip() or sum(map(is_hard, crossed))}
    hard = 0 if days else whole_number(typed, "hard", 0, hexes)
    arrives = fields["event"] == "none" or (route and len(crossed) == len(route))
    given = {name: fields[name] for name in ("days", "riding", "forced", "label")}
    given |= {"hexes": hexes, "hard": hard, "event": None if arrives else read(FaceEvent, chosen)}
    leg = read(JourneyLeg, given | {"group": app.group.id})
    app.send(*[SetRoute(route=route[hexes:])] * bool(crossed), leg)


@dialog("arrival")
def arrival(app: App, dialog: Dialog) -> Content:
    form = Form(dialog, {"safe": True})
    rolls = [
        form.choice(
            str(m.who),
            f"{m.member.name}, Fatigue {m.track(HeroTrack).fatigue}",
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
