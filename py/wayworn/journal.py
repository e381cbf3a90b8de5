"""Rulings in words. Only the data is saved, so wording can improve without rewriting the past."""

from collections.abc import Iterable
from string import Formatter
from typing import Any

from wayworn.clock import counted, day_of, spoken, time_of
from wayworn.dice import Roll
from wayworn.registry import RULE_SETS
from wayworn.rulings import Ruling

DOING = {
    "rest": "resting",
    "explore": "exploring",
    "march": "marching",
    "forced-march": "forced marching",
    "fight": "fighting",
    "exert": "hard effort",
    "carried": "being carried",
    "jostled": "being jostled",
    "fly": "flying",
}

WORDING = {
    "C1.passed": "{span:span} of {doing:doing}.",
    "C1.rounds": "{rounds:round} of {doing:doing}.",
    "C2.dawn": "Dawn of day {day}.",
    "C2.set": "The clock is set to this hour.",
    "C3.reordered": "{who} is now number {place} in the order.",
    "C4.activity": "{group}: {doing:doing}.",
    "C4.fight-over": "The fight is over: back to {doing:doing}.",
    "C4.own": "{who}: {doing:doing}, whatever the others do.",
    "C4.follows": "{who} does as the others do.",
    "C4.mounted": "The riders mount.",
    "C4.dismounted": "The riders dismount.",
    "C5.rest": "{who} is left to rest until able.",
    "C5.carry": "{who} is carried until able.",
    "C5.force": "{who} is forced on.",
    "C6.fed": "A full day's food and water{who:for}.",
    "C6.stores": "Dawn of day {day}. Stores: {food:g} food, {water:g} water{fodder:fodder}.",
    "C6.counted": "Stores: {food:g} food, {water:g} water{fodder:fodder}.",
    "C6.uncounted": "Stores are not counted.",
    "C6.went-without": "{who} went without {what}.",
    "C7.overruled": "{who} is overruled: {changes}.",
    "C7.edited": "{who}: {changes}.",
    "C7.hurt": "{who} loses {points} hp, and has {hp}.",
    "C7.healed": "{who} regains {points} hp, and has {hp}.",
    "C7.restored": "{who} is restored by magic.",
    "C7.dead": "{who} is dead.",
    "C7.alive": "{who} lives.",
    "C7.note": "{text}",
    "C7.settings": "Settings saved. Rules: {rules}.",
    "C8.pitched": "Camp, for {length:span}.",
    "C8.resumed": "Back to camp, for {length:span}.",
    "C8.rota": "Watches: {rota}.",
    "C9.joined": "{who} joins.",
    "C9.removed": "{who} is removed.",
    "C9.away": "{who} is away, and frozen until back.",
    "C9.back": "{who} is back.",
    "C9.scene": "The scene: {scene}.",
    "C9.split": "{group} sets off apart: {names}.",
    "C9.rejoined": "{group} rejoins the party.",
    "C10.started": "{name}: {left:span} to run.",
    "C10.held": "{name} is stopped with {left:span} left.",
    "C10.removed": "{name} is put away.",
    "C10.out": "{name} goes out.",
    "C10.ended": "{name}: time is up.",
    "C10.encounter": "Wandering monsters find {group:lower}!",
    "C10.quiet": "No wandering monsters for {group:lower}.",
} | {event: words for rules in RULE_SETS.values() for event, words in rules.wording.items()}


class _Wording(Formatter):
    def __init__(self, *, turns: bool) -> None:
        self.turns = turns

    def format_field(self, value: Any, format_spec: str) -> str:
        match format_spec:
            case "span":
                return spoken(value, turns=self.turns)
            case "round" | "day" | "point" | "ration":
                return counted(value, format_spec)
            case "doing":
                return " and ".join(dict.fromkeys(DOING[each] for each in value.split("/")))
            case "for" | "to" | "in":
                return f" {format_spec} {value}" if value else ""
            case "fodder":
                return f", {value:g} fodder" if value else ""
            case "lower":
                return "the party" if value == "The party" else str(value)
        return format(value, format_spec)


def sentence(ruling: Ruling, *, turns: bool = True) -> str:
    rolled = f"rolled {sum(ruling.rolls[0].faces)}" if ruling.rolls else "needed no roll"
    facts = {"who": ruling.who, "rolled": rolled} | ruling.facts
    try:
        return _Wording(turns=turns).vformat(WORDING[ruling.event], (), facts)
    except (KeyError, ValueError, TypeError, AttributeError):
        # An entry from a damaged or doctored backup still shows what it holds.
        return " ".join([ruling.who, ruling.event, *map(str, ruling.facts.values())]).strip()


def working(roll: Roll) -> str:
    """'CON check: d20 showed 17, against 14 or less'."""
    faces = ", ".join(map(str, roll.faces))
    against = "" if roll.target is None else f", against {roll.target} or less"
    return f"{roll.name}: {roll.notation} showed {faces}{against}"


def when(at: int) -> str:
    return f"Day {day_of(at)}, {time_of(at)}"


def digest(rulings: Iterable[Ruling], *, turns: bool = True) -> list[tuple[Ruling, str]]:
    """Sentences for a glance: the same thing befalling several members at once is said once."""
    alike: dict[tuple[str, int, int], list[Ruling]] = {}
    for index, ruling in enumerate(rulings):
        nameless = sentence(ruling._replace(who="\0"), turns=turns)
        alike.setdefault((nameless, ruling.at, 0 if ruling.who else index), []).append(ruling)
    lines = []
    for first, *others in alike.values():
        names = [*dict.fromkeys(other.who for other in others if other.who != first.who)]
        also = ", ".join(names) if len(names) <= 3 else f"{len(names)} others"
        lines.append(
            (first, sentence(first, turns=turns) + (f" Likewise {also}." if names else ""))
        )
    return lines
