"""What can happen under these rules, in words."""

from functools import partial

from wayworn.core.rulings import Event, Harm

GAINS_A_LEVEL = Harm("gains Exhaustion", 10, is_verb=True)
_level = partial(Event, about="exhaustion", travel=True)

E2_OVERLONG = Event(
    "E2.overlong",
    "{hours} hours of travel: each further hour takes a CON save.",
    "warning",
    at_limit=True,
)
E2_SAVED = Event(
    "E2.saved", "{who} {rolled} against DC {dc}, and keeps going.", gist="saved against DC {dc}"
)
E2_FAILED = _level(
    "E2.failed",
    "{who} {rolled} against DC {dc}: Exhaustion {level}.",
    "grave",
    gist="Exhaustion {level}",
    harm=GAINS_A_LEVEL,
)
E3_DIED = Event(
    "E3.died",
    "{who} dies of {cause}, at the sixth level of exhaustion.",
    "grave",
    gist="dead of {cause}",
    about="life",
    travel=True,
)
E4_RESTED = _level(
    "E4.rested",
    "{who} finishes a long rest: {gains}.",
    "notable",
    gist="a long rest, {gains}",
)
E4_INTERRUPTED = Event(
    "E4.interrupted",
    "The fight adds an hour to {who}'s long rest.",
    "minor",
    gist="an hour more of the long rest, for the fight",
)
E4_ABANDONED = Event(
    "E4.abandoned",
    "{who}'s long rest is abandoned.",
    "notable",
    gist="long rest abandoned",
)
E5_GAINED = _level(
    "E5.gained",
    "{who} suffers from {cause}: Exhaustion {level}.",
    "grave",
    gist="Exhaustion {level} from {cause}",
    harm=GAINS_A_LEVEL,
)
E7_GATHERED = Event(
    "E7.gathered", "{who} forages {rations:ration} on the way.", "notable", travel=True
)
E7_UNCOUNTED = Event(
    "E7.uncounted",
    "{who} forages {rations:ration} on the way. The stores are not counted, so none is added.",
    "notable",
    travel=True,
)
E7_NOTHING = Event("E7.nothing", "{who} forages on the way, and finds nothing.", travel=True)
E8_BORE_THIRST = Event(
    "E8.bore-thirst",
    "{who} {rolled} against DC {dc}, and bears the short water.",
    gist="saved against thirst",
)
