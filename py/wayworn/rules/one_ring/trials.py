"""Journey events: who is tested, by what, and what comes of it (T5)."""

from typing import Literal, NamedTuple

from wayworn.core.model import Count
from wayworn.core.rulings import Refusal
from wayworn.rules.api.action import Action
from wayworn.rules.api.moment import Moment, Voice
from wayworn.rules.api.table import Table
from wayworn.rules.one_ring import events, harm
from wayworn.rules.one_ring.days import JourneyDay, LegDone
from wayworn.rules.one_ring.feat import EYE, RUNE, Favour, feat
from wayworn.rules.one_ring.hero import HeroTrack, Role, add_fatigue, company
from wayworn.rules.one_ring.road import Journey, JourneyEvent, Region, Trial

Target = Literal["scout", "look-out", "hunter"]
Result = Literal["success", "failure"]
TARGETS: tuple[Target, ...] = ("scout", "look-out", "hunter")  # two faces of a Success die each
SKILL: dict[Role, str] = {
    "scout": "Explore",
    "look-out": "Awareness",
    "hunter": "Hunting",
    "guide": "Travel",
}
FAVOUR: dict[Region, Favour] = {"border": "Favoured", "wild": "plain", "dark": "Ill-favoured"}


class EventRow(NamedTuple):
    title: str
    faces: tuple[int, ...]
    fatigue: int
    stake: str


EVENTS: dict[JourneyEvent, EventRow] = {
    "terrible-misfortune": EventRow("Terrible Misfortune", (EYE,), 3, "failure Wounds the target"),
    "despair": EventRow("Despair", (1,), 2, "failure gives everyone 1 Shadow"),
    "ill-choices": EventRow("Ill Choices", (2, 3), 2, "failure gives the target 1 Shadow"),
    "mishap": EventRow("Mishap", (4, 5, 6, 7), 2, "failure costs a day, and the target 1 Fatigue"),
    "short-cut": EventRow("Short Cut", (8, 9), 1, "success saves a day"),
    "chance-meeting": EventRow("Chance-meeting", (10,), 1, "success spares everyone the Fatigue"),
    "joyful-sight": EventRow("Joyful Sight", (RUNE,), 0, "success gives everyone 1 Hope"),
}


def facing(table: Table, group: int) -> tuple[Moment, Trial] | None:
    """The waiting event. If its hero has gone, another of the company faces it."""
    trial, heroes = table.group_track(group, Journey).trial, company(table, group)
    if not trial or not heroes:
        return None
    return _target(heroes, trial.hero, trial.role), trial


def _target(heroes: list[Moment], who: int | None, role: Role) -> Moment:
    chosen = [m for m in heroes if m.who == who]
    return [*chosen, *(m for m in heroes if role in m.track(HeroTrack).roles), *heroes][0]


class FaceEvent(Action):
    """Whatever is left as None is rolled, or asked when the company gets there."""

    kind: Literal["face-event"] = "face-event"
    group: Count = 0
    region: Region = "wild"
    event: JourneyEvent | None = None
    target: Target | None = None
    hero: Count | None = None
    result: Result | None = None
    forced: bool = False
    leg: LegDone | None = None  # that it ends

    def perform(self, table: Table) -> None:
        heroes, voice = company(table, self.group), Voice(table)
        if not heroes:
            return
        role = (
            self.target or TARGETS[(voice.total("T5", "Target: Success die", 1, 6, "low") - 1) // 2]
        )
        event = self.event or self._roll(voice)
        hero = _target(heroes, self.hero, role)
        row = EVENTS[event]
        hero.say(events.T5_EVENT, title=row.title, role=role, skill=SKILL[role], stake=row.stake)
        if self.leg:
            self.leg.tell(table, row.title)
        trial = Trial(event=event, role=role, hero=hero.who, forced=self.forced)
        table.put_group_track(self.group, table.group_track(self.group, Journey).but(trial=trial))
        if self.result:
            table.then(ResolveEvent(group=self.group, result=self.result))

    def _roll(self, voice: Voice) -> JourneyEvent:
        face = feat(voice, "T5", "Event", FAVOUR[self.region])
        return next(event for event, row in EVENTS.items() if face in row.faces)


class ResolveEvent(Action):
    kind: Literal["resolve-event"] = "resolve-event"
    group: Count = 0
    result: Result
    hero: Count | None = None  # when another hero made the roll

    def perform(self, table: Table) -> None:
        found = facing(table, self.group)
        if not found:
            raise Refusal("T5", "No journey event is waiting for a roll.")
        hero, trial = found
        journey = table.group_track(self.group, Journey).but(trial=None)
        table.put_group_track(self.group, journey)
        heroes = company(table, self.group)
        hero = next((m for m in heroes if m.who == self.hero), hero)
        row, outcome = EVENTS[trial.event], (trial.event, self.result)
        fatigue = 0 if outcome == ("chance-meeting", "success") else row.fatigue
        hero.say(events.T5_RESOLVED, title=row.title, result=self.result, fatigue=fatigue)
        for m in heroes:
            add_fatigue(m, fatigue)
        match outcome:
            case "terrible-misfortune", "failure":
                hero.put(harm.wound(hero.track(HeroTrack), hero))
            case "despair", "failure":
                hero.say(events.T5_DESPAIR)
            case "ill-choices", "failure":
                hero.say(events.T5_ILL_CHOICES)
            case "joyful-sight", "success":
                hero.say(events.T5_JOYFUL_SIGHT)
            case "mishap", "failure":
                hero.say(events.T5_MISHAP)
                add_fatigue(hero, 1)
                table.then(JourneyDay(group=self.group, days=1, forced=trial.forced))
            case "short-cut", "success":
                hero.say(events.T5_SHORT_CUT)
                table.put_group_track(self.group, journey.but(days_saved=journey.days_saved + 1))
