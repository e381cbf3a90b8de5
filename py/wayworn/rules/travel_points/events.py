"""What can happen under these rules, in words."""

from functools import partial

from wayworn.core.rulings import Event, Harm
from wayworn.rules.common.dungeon_rest import UNRESTED

_travel = partial(Event, travel=True)
_want = partial(Event, about="want", travel=True)

P1_ADJUSTED = _travel("P1.adjusted", "Today's Travel Points are now {total}.")
P2_CROSSED = _travel(
    "P2.crossed",
    "Crossed {land}{label:to}{secret_lost:supposed} for {points:point}: {left} left.",
    "notable",
    moves=True,
    lasts="the day",
)
P2_SPENT = _travel("P2.spent", "The {task} took {points:point}: {left} left.", lasts="the day")
P2_GAVE_UP = _travel("P2.gave-up", "The {what} is given up, with {points:point} spent on it.")
P3_OVERSPENT = _travel(
    "P3.overspent",
    "Crossed {land}{label:to}{secret_lost:supposed} for {points:point}: {debt} off tomorrow.",
    "notable",
    moves=True,
    lasts="the day",
)
P3_SPENT = _travel(
    "P3.spent", "The {task} took {points:point}: {debt} off tomorrow.", "notable", lasts="the day"
)
P3_DEBT = _travel(
    "P3.debt", "Yesterday's overspending takes {debt:point} off today, leaving {total}.", "notable"
)
P4_FOUND = _travel("P4.found", "The {task}{label:in} succeeds.", "notable")
P4_GATHERED = _travel("P4.gathered", "The {task}{label:in} brings in {rations:ration}.", "notable")
P4_UNCOUNTED = _travel(
    "P4.uncounted",
    "The {task}{label:in} finds {rations:ration}. The stores are not counted, so none is added.",
    "notable",
)
P4_NOTHING = _travel("P4.nothing", "The {task}{label:in} finds nothing.", "notable")
P5_GAINED = _want(
    "P5.gained",
    "{who} suffers from {cause}: {stacks} Fatigue.",
    "grave",
    gist="Fatigue {stacks} from {cause}",
    harm=Harm("gains Fatigue", 10, is_verb=True),
)
P7_COMATOSE = _want(
    "P7.comatose",
    "{who} is comatose from {cause}, and has a day to be fed and watered.",
    "grave",
    gist="comatose, with a day to be fed and watered",
)
P7_DIED = _travel(
    "P7.died",
    "{who} dies of hunger or thirst.",
    "grave",
    gist="dead of hunger or thirst",
    about="life",
)
P8_EASED = _want(
    "P8.eased",
    "{who} is fed and watered: {stacks} Fatigue left.",
    gist="fed and watered, Fatigue {stacks}",
)
P9_STACKED = Event(
    "P9.stacked",
    "{who} skipped the rest: {stacks} Fatigue.",
    "grave",
    gist="Fatigue {stacks} for the skipped rest",
    about="delving",
    harm=UNRESTED,
)
