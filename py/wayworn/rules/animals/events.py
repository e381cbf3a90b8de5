"""What can happen under these rules, in words."""

from functools import partial

from wayworn.core.rulings import Event, Harm

_work = partial(Event, about="work")
_crisis = partial(Event, about="crisis")
_famine = partial(Event, about="famine", travel=True)
_hunger = partial(Event, about="hunger", travel=True)
_death = partial(Event, gravity="grave", about="life", gist="dead", travel=True)
_mood = partial(Event, about="mood")
_flight = partial(Event, about="flight")
EXCITED, INCAPACITATED = Harm("excited", 2), Harm("incapacitated", 65)

B1_LIMIT = _work(
    "B1.limit",
    "{who} is at its safe limit. Another hour's work risks fatigue: {percent}%.",
    "warning",
    gist="at the safe limit. Another hour's work risks fatigue: {percent}%",
    at_limit=True,
)
B1_CLEARED = _work("B1.cleared", "{who} is ready for a full day's work.", "minor", gist="rested")
B2_HELD = _work(
    "B2.held", "{who} {rolled} against {percent}%: it keeps going.", "minor", gist="still going"
)
B2_FATIGUED = _work(
    "B2.fatigued",
    "{who} {rolled} against {percent}%: fatigued. It needs {rest:span} of rest.",
    "grave",
    harm=Harm("fatigued", 30),
    gist="fatigued",
    lasts="the moment",
)
B3_RECOVERED = _work(
    "B3.recovered", "{who} has recovered from overwork.", gist="recovered from overwork"
)
B4_FAMISHED = _famine(
    "B4.famished",
    "{who} is fatigued by hunger. It needs a full ration, then 8 hours of rest.",
    "grave",
    gist="fatigued by hunger",
    harm=Harm("fatigued", 30),
)
B4_FED = _famine(
    "B4.fed",
    "{who} is fed. Eight hours of rest will end the fatigue of hunger.",
    gist="fed, and in need of 8 hours' rest",
)
B4_RECOVERED = _famine(
    "B4.recovered", "{who} has got over the fatigue of hunger.", gist="over the fatigue of hunger"
)
B6_HELD = _work(
    "B6.held", "{who} {rolled} against {percent}%: it stumbles on.", "minor", gist="stumbling on"
)
B6_EXHAUSTED = _crisis(
    "B6.exhausted",
    "{who} {rolled} against {percent}%: exhausted. It stops, and is near death.",
    "grave",
    harm=Harm("exhausted", 40),
    gist="exhausted, and near death",
)
B7_COLLAPSED = _crisis("B7.collapsed", "{who} collapses.", "notable", gist="collapsed")
B7_STANDING = _crisis("B7.standing", "{who} keeps its feet.", "minor", gist="still standing")
B7_SPARED = _crisis(
    "B7.spared",
    "{who} is not doomed, but has 8 critical hours ahead.",
    gist="not doomed",
    secret=True,
)
B7_DOOMED = _crisis(
    "B7.doomed",
    "{who} is doomed: it will die in {left:span}.",
    "notable",
    secret=True,
    lasts="the moment",
)
B7_DIED = _death("B7.died", "{who} dies of exhaustion.")
B7_OBLIVIOUS = Event(
    "B7.oblivious", "{who} is too far gone to notice.", gist="too far gone to notice"
)
B8_HOUR = _crisis(
    "B8.hour", "Critical hour {hour} of 8: {who} loses {loss} hp, and has {hp}.", secret_rolls=True
)
B8_DIED = _death("B8.died", "{who} dies of exhaustion.")
B8_MENDING = _crisis("B8.mending", "{who} regains {gain} hp, and has {hp}.")
B8_RALLIED = _work(
    "B8.rallied",
    "{who} has pulled through, and is only fatigued.",
    gist="pulled through",
    memorable=True,
)
B9_WEAKENED = _hunger(
    "B9.weakened",
    "{who} is weakened by hunger or thirst: half movement, half capacity.",
    "grave",
    gist="weakened by hunger or thirst",
    harm=Harm("weakened", 37),
)
B10_LIMIT = _hunger(
    "B10.limit",
    "{who} is weakened, and any more hard work today will incapacitate it.",
    "warning",
    gist="weakened, and can do no more hard work today",
)
B10_DROPPED = _hunger(
    "B10.dropped",
    "{who} is incapacitated by the work. Feed and water it within a day.",
    "grave",
    gist="incapacitated by the work",
    harm=INCAPACITATED,
)
B10_INCAPACITATED = _hunger(
    "B10.incapacitated",
    "{who} is incapacitated by hunger or thirst. Feed and water it within a day.",
    "grave",
    gist="incapacitated, with a day to be fed and watered",
    harm=INCAPACITATED,
)
B11_STRAINED = _death("B11.strained", "{who} dies of the effort.")
B11_STARVED = _death("B11.starved", "{who} dies of hunger or thirst.")
B12_FED = _hunger(
    "B12.fed",
    "{who} is fed, and will improve after {rest:span} of unbroken rest.",
    lasts="the moment",
)
B12_IMPROVED = _hunger("B12.improved", "{who} improves: now {stage}.", gist="now {stage}")

R1_REACTED = Event(
    "R1.reacted",
    "{who} senses {cause}: {total} against {needs} means {result}.",
    "minor",
    secret=True,
)
R2_EXCITED = _mood("R2.excited", "{who} is excited.", "grave", gist="excited", harm=EXCITED)
R2_MOVING = _mood(
    "R2.moving",
    "{who} is excited, and on the move.",
    "grave",
    gist="excited, and on the move",
    harm=EXCITED,
)
R2_AGITATED = _mood(
    "R2.agitated",
    "{who} is agitated, and balks at going towards the threat.",
    "grave",
    gist="agitated",
    harm=Harm("agitated", 4),
)
R3_PANICKED = _mood(
    "R3.panicked",
    "{who} panics, and flees for {panic:span}.",
    "grave",
    gist="panicked",
    harm=Harm("panicked", 15),
    lasts="the moment",
)
R3_OVER = _mood("R3.over", "{who}'s panic is over.", gist="calm again")
R3_SETTLED = _mood("R3.settled", "The cause has passed, and {who} settles.", gist="settled")
R3_RUNS_ON = _mood(
    "R3.runs-on",
    "The cause has passed, but {who}'s panic must run its course.",
    gist="still in a panic",
)
R3_CORNERED = _mood("R3.cornered", "{who} is not clear of the threat, so its panic goes on.")
R3_CLEAR = _mood("R3.clear", "{who} is clear of the threat.")
R4_USED_TO_IT = Event(
    "R4.used-to-it", "{who} is used to that, and ignores it.", gist="used to that", secret=True
)
R5_CALMED = Event("R5.calmed", "{who} {rolled}, and calms {animal}.")
R5_FAILED = Event("R5.failed", "{who} {rolled}, and cannot calm {animal}.")
R7_REVEALED = Event("R7.revealed", "{who} {rolled}, and sees what troubles {animal}: {cause}.")
R7_FAILED = Event("R7.failed", "{who} {rolled}, and cannot tell what troubles {animal}.")

F2_LIMIT = _flight(
    "F2.limit",
    "{who} is at its safe limit aloft. Each 10 minutes more: {percent}% to tire.",
    "warning",
    gist="at the safe limit aloft. Each 10 minutes more: {percent}% to tire",
    at_limit=True,
)
F2_HELD = _flight("F2.held", "{who} {rolled}, and flies on.", "minor", gist="flying on")
F2_FATIGUED = _flight(
    "F2.fatigued",
    "{who} {rolled}: fatigued. It will not fly until it has rested {rest:span}.",
    "grave",
    harm=Harm("fatigued", 30),
    gist="fatigued",
    lasts="the moment",
)
F3_RESTED = _flight(
    "F3.rested", "{who} is rested, and has its whole safe time aloft.", "minor", gist="rested"
)
F3_ALIGHTS = Event("F3.alights", "{who} lands.", gist="landed")
F5_LANDED = Event("F5.landed", "{who} sinks to a safe landing.", "warning", gist="landed safely")
F5_DIVED = Event(
    "F5.dived",
    "{who} dives the last {yards} yards. Its riders are more likely to fall.",
    "grave",
    harm=Harm("diving", 35),
)
F6_BUFFETED = Event(
    "F6.buffeted", "{who} is buffeted for {damage} {unit}, and has {hp}.", "warning"
)
F6_BRACED = Event(
    "F6.braced", "{who} is buffeted for half, {damage} {unit}, and has {hp}.", "warning"
)
F6_THROWN = Event("F6.thrown", "{who} is thrown for {damage} {unit}, and has {hp}.", "warning")
F7_RECOVERED = _flight(
    "F7.recovered", "{who} is no longer fatigued, and will fly again.", gist="fit to fly again"
)
