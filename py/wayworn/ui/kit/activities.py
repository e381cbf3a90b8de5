"""The activities that a campaign's rules make worth offering."""

from wayworn.party.activity import Activity
from wayworn.party.member import Body
from wayworn.ui.runtime.app import App

LABELS: dict[Activity, str] = {
    "rest": "Rest",
    "explore": "Explore",
    "march": "March",
    "forced-march": "Forced march",
    "fight": "Fight",
    "exert": "Exert",
    "fly": "Fly",
    "carried": "Carried",
    "jostled": "Jostled",
}
MEANS: dict[Activity, str] = {
    "rest": "Sitting or sleeping",
    "explore": "A dungeon pace, or standing watch",
    "march": "Ordinary travel",
    "forced-march": "Faster than the full normal rate",
    "fight": "Melee",
    "exert": "Running, climbing, swimming hard, hauling",
    "fly": "Aloft on flying mounts",
    "carried": "Borne smoothly, as in a boat: it counts as rest",
    "jostled": "Borne roughly: no effort, but no rest",
}


def activities(app: App) -> dict[Activity, str]:
    flies = any(m.member.sheet.kind == "flyer" for m in app.play.moments())
    offered = {"fly": flies, "forced-march": app.play.way.has_forced_march}
    return {name: label for name, label in LABELS.items() if offered.get(name, True)}


def own_activities(app: App, member: Body) -> dict[Activity | None, str]:
    own = {
        "animal": ("rest", "explore", "march", "forced-march", "fight", "exert"),
        "flyer": ("rest", "fly"),
    }.get(member.sheet.kind, tuple(activities(app)))
    choices: dict[Activity | None, str] = {None: "As party"}
    offered = activities(app).keys() | {"fly", member.activity}
    return choices | {name: label for name, label in LABELS.items() if name in offered & {*own}}
