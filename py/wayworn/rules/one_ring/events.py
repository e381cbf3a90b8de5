"""What can happen under these rules, in words."""

from functools import partial

from wayworn.core.rulings import Event, Harm

_endurance = partial(Event, about="endurance")
_wound = partial(Event, about="wound")
_journey = partial(Event, travel=True)
_REGAINS = "{who} regains {gain} Endurance, and has {endurance}."

T1_LOST = _endurance("T1.lost", "{who} loses {points} Endurance, and has {endurance}.")
T3_NO_GAIN = Event("T3.no-gain", "{who} is no better for the rest.", gist="no better for the rest")
T1_REGAINED = _endurance("T1.regained", "{who} regains {points} Endurance, and has {endurance}.")
T1_WEARY = _endurance(
    "T1.weary", "{who} is Weary: Success dice showing 1 to 3 count as 0.", "grave", gist="Weary"
)
T2_UNCONSCIOUS = _endurance(
    "T2.unconscious", "{who} falls unconscious.", "grave", gist="unconscious"
)
T2_WOKE = _endurance("T2.woke", "{who} wakes with 1 Endurance.", gist="awake, with 1 Endurance")
T3_DECLARED = Event("T3.declared", "A short rest{who:for}.")
T3_RESTED = _endurance("T3.rested", _REGAINS, gist="Endurance regained")
T4_DECLARED = Event("T4.declared", "A prolonged rest{who:for}.")
T4_RESTED = _endurance("T4.rested", _REGAINS, gist="Endurance regained")
T4_CUT_SHORT = Event(
    "T4.cut-short", "{who}'s rest is cut short, and does not count.", gist="rest cut short"
)
T5_ROLES = _journey("T5.roles", "{who}'s role on the journey: {roles}.")
T5_LEG = _journey("T5.leg", "The company sets out{label:for}: {days:day} of {pace}.")
# A short cut, or what was left of the last day, can cover a whole leg.
T5_LEG_IN_HAND = _journey(
    "T5.leg-in-hand", "The company sets out{label:for}, on a leg that adds no day."
)
_LEG = "A leg{start:from}{end:to}: {hexes:hex}"
T5_LEG_DONE = _journey("T5.walked", _LEG + " in {days:day}. {title:sentence}", "routine")
T5_FORCED_LEG_DONE = _journey(
    "T5.force-marched", _LEG + " in {days:day} of forced march. {title:sentence}", "routine"
)
T5_SAME_DAY_LEG_DONE = _journey("T5.same-day", _LEG + ", the same day. {title:sentence}", "routine")
T5_FORCED = _journey(
    "T5.forced",
    "The day's forced march gives {who} 1 Fatigue.",
    "notable",
    gist="1 Fatigue for each day's forced march",
    harm=Harm("tiring", 10),
)
T5_EVENT = _journey("T5.event", "{title}. {who} rolls {skill} as {role}: {stake}.", "notable")
T5_RESOLVED = _journey(
    "T5.resolved",
    "{title}: {result} for {who}. {fatigue:phrase}",
    "notable",
    phrase=lambda gain: f"Everyone gains {gain} Fatigue." if gain else "Nobody gains Fatigue.",
)
T5_DESPAIR = _journey("T5.despair", "Mark 1 Shadow on every hero's sheet.", "notable")
T5_ILL_CHOICES = _journey("T5.ill-choices", "Mark 1 Shadow on {who}'s sheet.", "notable")
T5_JOYFUL_SIGHT = _journey("T5.joyful-sight", "Give back 1 Hope on every hero's sheet.", "notable")
T5_MISHAP = _journey(
    "T5.mishap", "The journey is a day longer, and {who} gains 1 more Fatigue.", "notable"
)
T5_SHORT_CUT = _journey("T5.short-cut", "The short cut takes a day off the next leg.", "notable")
T5_GAVE_UP = _journey("T5.gave-up", "The leg is given up, with {days:day} to go.")
T6_ARRIVED = _journey("T6.arrived", "The journey ends.", "notable")
T6_PACE_LAPSED = _journey("T6.pace-lapsed", "The forced march ends with the journey.", "notable")
T6_SHED = _journey(
    "T6.shed", "{who} sheds {vigour} (Vigour) + {travel} (Travel): Fatigue {fatigue}."
)
T6_SHELTERED = _journey(
    "T6.sheltered",
    "Resting in safety, {who} sheds 1 Fatigue, and has {fatigue}.",
    gist="Fatigue down to {fatigue}",
)
T7_HARMED = _endurance(
    "T7.harmed", "The {source} shows {face}: {who} has {endurance} Endurance left.", "notable"
)
T7_UNSCATHED = Event("T7.unscathed", "The {source} shows Gandalf's rune: {who} is unharmed.")
T7_WOUNDED = _wound(
    "T7.wounded", "{who} is Wounded for {days:day}.", "grave", harm=Harm("Wounded", 45)
)
T7_LIGHT_WOUND = _wound("T7.light-wound", "{who} is Wounded until the fight is over.", "warning")
T7_GRIEVOUS_WOUND = _wound("T7.grievous-wound", "{who}'s Wound shows the Eye.", "notable")
T7_SECOND_WOUND = _wound("T7.second-wound", "{who} takes a second Wound.", "notable")
T7_MENDING = _wound("T7.mending", "{who}'s Wound will take {days:day} to heal.")
T7_FIRST_AID = _wound("T7.first-aid", "First aid takes {off:day} off {who}'s Wound: {days} to go.")
T7_HEALED = _wound("T7.healed", "{who}'s Wound has healed.", gist="Wound healed", memorable=True)
T7_DYING = _endurance(
    "T7.dying",
    "{who} is Dying, and needs a Healing roll within {left:span}.",
    "grave",
    gist="Dying",
    harm=Harm("dying", 90),
    lasts="the moment",
)
T7_TREATED = _endurance("T7.treated", "{who} is treated, and will wake in an hour.", memorable=True)
T7_NO_REST = Event("T7.no-rest", "{who} is {cause}, and gains nothing by resting.")
T7_DIED = Event("T7.died", "{who} dies untreated.", "grave", gist="dead", about="life")
T5_RIDING = _journey("T5.riding", "The company will ride.")
T5_WALKING = _journey("T5.walking", "The company will go on foot.")
