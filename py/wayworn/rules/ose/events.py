"""What can happen under these rules, in words."""

from functools import partial

from wayworn.core.rulings import Event, Harm

_travel = partial(Event, travel=True)
_week = partial(Event, about="week")

O2_OVERLONG = Event(
    "O2.overlong",
    "{hours} hours of travel: any more is a forced march, and tomorrow must be rested.",
    "warning",
    at_limit=True,
)
O2_FORCED = Event(
    "O2.forced",
    "{who} makes a forced march, and must rest the next day.",
    "notable",
    gist="a forced march, so the next day must be rested",
    harm=Harm("owing a day's rest", 4),
    lasts="the day",
)
O3_DUE = _week("O3.due", "{who} is due a day of rest.", "notable", gist="due a day of rest")
O3_PRESSED_ON = _week(
    "O3.pressed-on",
    "{who} sets out unrested: −1 to hit and damage until a day is rested.",
    "notable",
    gist="−1 to hit and damage until a day is rested",
    harm=Harm("at −1, unrested", 8),
)
O3_RESTING = _travel("O3.resting", "{group} takes a day of rest.", apart="a day of rest.")
O3_RESTED = _week("O3.rested", "{who} has rested a day.", "notable", gist="rested a day")
O4_FORAGED = _travel("O4.foraged", "Foraging on the way brings in {rations:ration}.", "notable")
O4_UNCOUNTED = _travel(
    "O4.uncounted",
    "Foraging on the way finds {rations:ration}. The stores are not counted, so none is added.",
    "notable",
)
O4_NO_FORAGE = Event("O4.no-forage", "Foraging on the way finds nothing.")
O4_HUNTING = Event(
    "O4.hunting", "{group} spends the day hunting.", "routine", apart="a day of hunting."
)
O4_GAME = _travel(
    "O4.game", "The hunt meets game. Play it out, and add any meat to Stores.", "notable"
)
O4_NO_GAME = _travel("O4.no-game", "The hunt meets no game.", "notable")
O4_GAVE_UP = _travel("O4.gave-up", "The hunt is given up.")
