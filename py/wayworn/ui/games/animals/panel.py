"""The animals as a group: mounting, riding to the limit, and any fright under way."""

import htpy as h
from htpy import Node

from wayworn.core.rulings import Refusal
from wayworn.forecast.wording import percent
from wayworn.rules.animals.calming import Attempt, calming_attempt, lore_attempt
from wayworn.rules.animals.mood import Mood
from wayworn.rules.animals.riding import RideToLimit
from wayworn.rules.animals.sheet import Riding
from wayworn.rules.api.moment import Moment
from wayworn.rules.common.events import J1_DAY, J4_SET
from wayworn.ui.kit.prices import priced
from wayworn.ui.kit.widgets import do, show, tap, taps
from wayworn.ui.party.riding import mounting
from wayworn.ui.runtime.app import App


def for_them_all(app: App, m: Moment) -> Node:
    """Under any animal's row."""
    outdoors = app.group.scene.place == "wilderness" and app.group.activity != "fight"
    others = sum(one.member.sheet.kind == "animal" for one in app.here) > 1
    ride = RideToLimit(group=app.group.id)
    startle = (
        tap("Startle them", show("startle"))
        if others
        else tap("Startle", show("startle", who=m.who))
    )
    return [
        mounting(app, m),
        outdoors and priced(app, "Ride to the limit", "RideToLimit", ride),
        m.member.sheet.kind == "animal" and startle,
    ]


def fright(app: App) -> Node:
    """Above the party, since a fright is over in two rounds."""
    moods = ((m, app.play.track(m.who, Mood)) for m in app.here)
    upset = [(m, mood) for m, mood in moods if mood and (mood.cause or mood.temper != "calm")]
    if not upset:
        return None
    return h.section(".panel.alert", aria_label="A fright")[
        [_animal(app, m, mood) for m, mood in upset],
        taps(tap("The cause has passed", "EndCause"))
        if any(mood.cause or mood.temper != "panicked" for _, mood in upset)
        else None,
    ]


def _animal(app: App, m: Moment, mood: Mood) -> Node:
    """One line, with the likeliest thing to try."""
    state = "calm for now" if mood.temper == "calm" else mood.temper
    said = f" is {state}{', and moving' * mood.moving}."
    if mood.worsens_in and not app.hides_secrets:
        said += f" {mood.heading_for.capitalize()} in {app.span(mood.worsens_in)}."
    people = people_here(app)
    why = _why_nobody(app, m, people) if mood.temper != "calm" else ""
    ways = attempts(app, m, mood, people)
    more = len(ways) > 1 or mood.temper == "panicked"
    return h.div(".startled")[
        h.p[h.strong[app.play.name_of(m)], said, why and h.small[f" {why}"]],
        ways[:1],
        more
        and tap(
            "More", show("fright", who=m.who), aria_label=f"More ways with {app.play.name_of(m)}"
        ),
    ]


def people_here(app: App) -> list[Moment]:
    return [m for m in app.here if m.member.sheet.kind == "character"]


def _why_nobody(app: App, m: Moment, people: list[Moment]) -> str:
    """A handler's reason comes first, since the others' is only that they are not one."""
    reasons = []
    for person in sorted(people, key=lambda one: not one.part(Riding).animal_handling):
        try:
            calming_attempt(app.play, person, m)
        except Refusal as refusal:
            reasons.append(refusal.reason)
        else:
            return ""
    return reasons[0] if reasons else "There is nobody here to calm it."


def attempts(app: App, m: Moment, mood: Mood, people: list[Moment]) -> list[Node]:
    """The likeliest few, each with its odds."""
    open_to: list[tuple[Attempt, str, str, int]] = []  # calming comes before reading
    for person in people[:24]:
        ways = [(calming_attempt, "Calm", f"{app.play.name_of(person)} calms it")]
        if mood.cause and not mood.cause.revealed:
            ways.append((lore_attempt, "ReadAnimal", f"{app.play.name_of(person)} reads it"))
        for rank, (attempt, command, label) in enumerate(ways):
            does = do(command, who=m.who, by=person.who)
            try:
                open_to.append((attempt(app.play, person, m), label, does, rank))
            except Refusal:
                continue
    open_to.sort(key=lambda way: (way[3], -way[0].chance))
    return [tap(f"{label}, {percent(odds.chance)}", does) for odds, label, does, _ in open_to[:8]]


def storm_offer(app: App) -> Node:
    """J4."""
    changed = any(one.event in (J1_DAY.id, J4_SET.id) for one in app.latest_rulings)
    exposed = app.group.scene.place == "wilderness" and any(
        m.member.sheet.kind == "animal" for m in app.here
    )
    stormy = changed and exposed and "storm" in app.play.weather.effects
    return stormy and tap("Startle the animals", do("Startle", trigger="weather"))
