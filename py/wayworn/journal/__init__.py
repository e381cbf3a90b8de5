"""Rulings in words. Only the data is saved, so wording can improve without rewriting the past."""

from collections.abc import Iterable
from string import Formatter
from typing import Any

from wayworn import registry  # noqa: F401 (they define the events)
from wayworn.core.clock import counted, day_of, spoken, time_of
from wayworn.core.rulings import EVENTS, Event, Ruling
from wayworn.dice import Roll
from wayworn.journal import day_lines
from wayworn.party.day_record import DayRecord, record_in
from wayworn.rules.common import events
from wayworn.world.route import in_hexes

MOST_NAMED = 12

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
    "aboard": "travel aboard",  # which is no activity: only the journal says it
}


class _Wording(Formatter):
    def __init__(self, event: Event, *, turns: bool) -> None:
        self.event, self.turns = event, turns

    def format_field(self, value: Any, format_spec: str) -> str:
        match format_spec:
            case "span":
                return spoken(value, turns=self.turns)
            case "round" | "day" | "point" | "ration" | "leg":
                return counted(value, format_spec)
            case "hex":
                return in_hexes(value)
            case "believed":
                return ", or so they believe" if value else ""
            case "supposed":
                return " (they think)" if value else ""
            case "doing":
                return " and ".join(dict.fromkeys(DOING[each] for each in value.split("/")))
            case "for" | "to" | "in" | "from":
                return f" {format_spec} {value}" if value else ""
            case "comma":
                return f", {value}" if value else ""
            case "sentence":
                return f"{value[:1].upper()}{value[1:].rstrip('.')}. " if value else ""
            case "fodder":
                return f", {value:g} fodder" if value else ""
            case "phrase":
                return self.event.phrase(value)
        return format(value, format_spec)


def record_of(ruling: Ruling) -> DayRecord | None:
    return record_in(ruling.facts) if ruling.event == events.J3_DAY.id else None


def _filled(words: str, ruling: Ruling, turns: bool) -> str:
    rolled = f"rolled {ruling.rolls[0].total}" if ruling.rolls else "needed no roll"
    facts = {"who": ruling.who, "rolled": rolled, "unit": "hp", "secret_lost": 0} | ruling.facts
    if record := record_of(ruling):
        return day_lines.line(day_lines.title(record.day, record.day), [record])
    try:
        if ruling.event in EVENTS:
            return _Wording(ruling.kind, turns=turns).vformat(words, (), facts).strip()
    except (KeyError, ValueError, TypeError, AttributeError):
        pass
    # An entry from a damaged or doctored backup still shows what it holds.
    return " ".join([ruling.who, ruling.event, *map(str, ruling.facts.values())]).strip()


def sentence(ruling: Ruling, *, turns: bool = True) -> str:
    kind = ruling.kind
    apart = kind.apart and ruling.facts.get("apart")
    return _filled("{group}: " + kind.apart if apart else kind.words, ruling, turns)


def working(roll: Roll) -> str:
    """'CON check: d20 showed 17, against 14 or less'."""
    faces = ", ".join(map(str, roll.faces))
    against = "" if roll.target is None else f", against {roll.target} or less"
    if roll.dc is not None:
        edge = f" with {roll.edge}" * bool(roll.edge)
        against = f"{edge}, {roll.bonus:+} makes {roll.total} against DC {roll.dc}"
    whose = "the table's " if roll.by_table else ""
    return f"{roll.name}: {whose}{roll.notation} showed {faces}{against}"


def when(at: int) -> str:
    return f"Day {day_of(at)}, {time_of(at)}"


def public(rulings: Iterable[Ruling]) -> Iterable[Ruling]:
    """As the players may see them."""
    for ruling in rulings:
        if not ruling.secret:
            facts = {k: v for k, v in ruling.facts.items() if not k.startswith("secret_")}
            yield ruling._replace(
                facts=facts, rolls=() if ruling.kind.secret_rolls else ruling.rolls
            )


def listed(names: list[str], most: int = MOST_NAMED) -> str:
    if len(names) > most + 1:
        names = [*names[:most], f"{len(names) - most} others"]
    return day_lines.joined(names)


def _squads(names: list[str]) -> list[str]:
    """Three or more in a numbered run are one name: 'Goblin 1 to 6'."""
    runs: list[list[str]] = []
    for name in names:
        stem, _, number = name.rpartition(" ")
        if runs and number.isdecimal() and runs[-1][-1] == f"{stem} {int(number) - 1}":
            runs[-1].append(name)
        else:
            runs.append([name])
    return [
        name
        for run in runs
        for name in (run if len(run) < 3 else [f"{run[0]} to {run[-1].rpartition(' ')[2]}"])
    ]


def digest(
    rulings: Iterable[Ruling], *, turns: bool = True, explain_pairs: bool = False
) -> list[tuple[Ruling, str]]:
    """Sentences for a glance: the same thing befalling several members is said once."""
    alike: dict[tuple[bool, str], list[Ruling]] = {}
    for ruling in rulings:
        gist = ruling.kind.gist if ruling.who else ""
        words = _filled(gist, ruling, turns) if gist else sentence(ruling, turns=turns)
        alike.setdefault((bool(gist), words), []).append(ruling)
    lines = []
    for (is_gist, words), each in alike.items():
        names = [*{one.member or one.who: one.who for one in each}.values()]
        pair = explain_pairs and len(names) == len(each) == 2
        if pair and all(one.grave and one.rolls for one in each):
            lines += [(one, sentence(one, turns=turns)) for one in each]
        elif not is_gist:
            lines.append((each[-1], words))
        elif len(names) > 1:
            lines.append((each[-1], f"{listed(_squads(names))}: {words}."))
        else:
            lines.append((each[-1], sentence(each[-1], turns=turns)))
    return lines
