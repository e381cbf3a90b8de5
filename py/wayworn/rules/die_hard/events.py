"""What can happen under these rules, in words."""

from functools import partial

from wayworn.core.rulings import Event, Harm

_endurance = partial(Event, about="endurance")
_senses = partial(Event, about="senses")

D2_CRITICAL = Event(
    "D2.critical", "A critical hit costs {who} {points} hp and as much Endurance.", memorable=True
)
D2_WAS_CRITICAL = Event(
    "D2.was-critical",
    "That hit was critical, so {who} also loses {points} Endurance.",
    memorable=True,
)
D3_BREATHER = _endurance(
    "D3.breather", "{who} has had a breather: Endurance {endurance}.", gist="had a breather"
)
D3_FULL = _endurance(
    "D3.full", "{who} has had a full rest: Endurance {endurance}.", gist="fully rested"
)
D4_EXHAUSTED = _endurance(
    "D4.exhausted",
    "{who} is exhausted, and acts last.",
    "grave",
    harm=Harm("exhausted", 40),
    gist="exhausted, and last to act",
)
D5_DOWN = _endurance(
    "D5.down",
    "{who} is down, and can only crawl.",
    "grave",
    harm=Harm("down", 50),
    gist="down, and crawling",
)
D5_PASSED_OUT = _senses(
    "D5.passed-out",
    "{who} passes out for {out:span}.",
    "grave",
    harm=Harm("passed out", 60),
    gist="passed out",
    lasts="the moment",
)
D5_WOKE = _senses("D5.woke", "{who} comes round.", gist="come round")
D6_CHARGED = Event(
    "D6.charged",
    "The going costs {who} {points} Endurance.",
    gist="{points} Endurance lost to the going",
)
D6_MARCHED = _endurance(
    "D6.marched",
    "The forced march lowers {who}'s ceiling to {ceiling}.",
    "notable",
    gist="ceiling lowered by the forced march",
)
D6_SLEPT = _endurance(
    "D6.slept", "{who} has slept: Endurance {endurance}.", gist="restored by sleep"
)
D7_DRAINED = Event(
    "D7.drained", "{who} is driven on: {con} CON left.", "notable", harm=Harm("losing CON", 55)
)
D7_DIED = Event(
    "D7.died", "{who} is driven to death.", "grave", gist="driven to death", about="life"
)
