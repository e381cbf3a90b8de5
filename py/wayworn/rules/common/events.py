"""What can happen under any rules (C)."""

from functools import partial

from wayworn.core.rulings import Event, Harm

C1_PASSED = Event("C1.passed", "{span:span} of {doing:doing}.", "routine")
C1_TOO_LONG = Event("C1.too-long", "That is as much as one tap can play.", "notable")
C1_ROUNDS = Event("C1.rounds", "{rounds:round} of {doing:doing}.", "routine")
C2_DAWN = Event("C2.dawn", "Dawn of day {day}.", "routine")
C2_SET = Event("C2.set", "The clock is set to this hour.")
C3_REORDERED = Event("C3.reordered", "{who} is now number {place} in the order.")
C4_ACTIVITY = Event("C4.activity", "{group}: {doing:doing}.")
C4_FIGHT_OVER = Event("C4.fight-over", "The fight is over: back to {doing:doing}.")
C4_OWN = Event("C4.own", "{who}: {doing:doing}, whatever the others do.", gist="{doing:doing}")
C4_FOLLOWS = Event("C4.follows", "{who} does as the others do.", gist="back with the others")
C4_ROTATED = Event("C4.rotated", "{who} pulls out of the fight to rest.", gist="pulled out to rest")
C4_AT_LIMIT = Event("C4.at-limit", "{name} has no safe time left on the ground ahead.", "notable")
C4_MOUNTED = Event("C4.mounted", "The riders mount.")
C4_DISMOUNTED = Event("C4.dismounted", "The riders dismount.")
C4_AFOOT = Event("C4.afoot", "{who} is on foot: {mount} {reason}.", "notable")
C5_REST = Event("C5.rest", "{who} is left to rest until able.", "routine", gist="left to rest")
C5_CARRY = Event(
    "C5.carry",
    "{who} is carried until able, or until the activity changes.",
    "routine",
    gist="carried",
    about="order",
)
C5_FORCE = Event("C5.force", "{who} is forced on.", "routine", gist="forced on")
C5_BEHIND = Event(
    "C5.behind", "{who} stays behind.", "notable", gist="left behind", about="order", travel=True
)
C6_FED = Event("C6.fed", "A full day's food and water{who:for}.")
C6_MEAL = Event(
    "C6.meal", "The meal takes {took}. Left: {left}.", "routine", travel=True, lasts="the day"
)
# Journals in format 1 have this, or C2.dawn, in place of J1.day.
C6_STORES = Event(
    "C6.stores",
    "Dawn of day {day}. Stores: {food:g} food, {water:g} water{fodder:fodder}.",
    "routine",
)
C6_COUNTED = Event(
    "C6.counted", "Stores: {food:g} food, {water:g} water{fodder:fodder}.", travel=True
)
C6_RESTOCKED = Event("C6.restocked", "Stores set by hand: {changes}.", travel=True)
C6_UNCOUNTED = Event("C6.uncounted", "Stores are not counted.", travel=True)
C6_WENT_WITHOUT = Event(
    "C6.went-without",
    "{who} went without {what}.",
    "grave",
    gist="no {what}",
    about="want",
    harm=Harm("going without", 8),
    travel=True,
)
C6_STILL_WITHOUT = Event(
    "C6.still-without",
    "{who} went without {what} again.",
    "notable",
    gist="no {what} again",
    about="want",
    travel=True,
)
C7_EDITED = Event("C7.edited", "{who}: {changes}.", gist="{changes}")
C7_NOTED = Event("C7.noted", "The notes on {who} are saved.", secret=True)
C7_CHANGED = Event("C7.changed", "{who} is now {condition}.", "notable", gist="now {condition}")
C7_HURT = Event("C7.hurt", "{who} loses {points} hp, and has {hp}.")
C7_HEALED = Event("C7.healed", "{who} regains {points} hp, and has {hp}.")
C7_RESTORED = Event("C7.restored", "{who} is restored by magic.")
C7_DEAD = Event("C7.dead", "{who} is dead.", about="life")
C7_ALIVE = Event("C7.alive", "{who} lives.", about="life", memorable=True)
C7_NOTE = Event("C7.note", "{text}", travel=True)
C7_SETTINGS = Event("C7.settings", "Settings saved. Rules: {rules}.")
C7_SAVED = Event("C7.saved", "Settings saved. {changes:sentence}")
C8_PITCHED = Event("C8.pitched", "Camp, for {length:span}.", "routine")
C8_RESUMED = Event("C8.resumed", "Back to camp, for {length:span}.", "routine")
C8_RUNS_ON = Event(
    "C8.runs-on",
    "The camp runs on for {length:span}, for {name} to finish {what}.",
    "notable",
    lasts="the moment",
)
C8_ALSO = Event("C8.also", "{group} camps too.", "notable", apart="camping too.")
C8_STRUCK = Event("C8.struck", "{group} strikes camp.", apart="camp is struck.")
C8_ROTA = Event("C8.rota", "Watches: {rota}.")
C8_EMPTY_WATCH = Event("C8.empty-watch", "Nobody stands watch {watch}: {why}.", "notable")
C8_EMPTY_WATCH_OF = Event(
    "C8.empty-watch-of",
    "{group} has nobody to stand watch {watch}: {why}.",
    "notable",
    apart="nobody to stand watch {watch}: {why}.",
)
C9_JOINED = Event("C9.joined", "{who} joins.", gist="joined")
C9_REMOVED = Event("C9.removed", "{who} is removed.", gist="removed")
C9_AWAY = Event("C9.away", "{who} is away, and frozen until back.")
C9_BACK = Event("C9.back", "{who} is back.")
C9_SCENE = Event("C9.scene", "The scene: {scene}.")
C9_ENTERED = Event(
    "C9.entered", "{group} enters {place}.", "routine", travel=True, apart="entering {place}."
)
C9_LEFT = Event("C9.left", "{group} leaves {place}.", travel=True, apart="leaving {place}.")
C9_ROUTE = Event("C9.route", "The route has {legs:leg}.", "minor")
C9_NO_ROUTE = Event("C9.no-route", "The route is cleared.")
C9_SPLIT = Event("C9.split", "Split off as {group}: {names}.")
C9_CAUGHT_UP = Event("C9.caught-up", "{who} rejoins the others.", gist="back with the others")
C9_REJOINED = Event("C9.rejoined", "{group} rejoins the party.", apart="back with the party.")
C10_STARTED = Event("C10.started", "{name}: {left:span} to run.", lasts="the moment")
C10_HELD = Event("C10.held", "{name} is stopped with {left:span} left.", lasts="the moment")
C10_REMOVED = Event("C10.removed", "{name} is put away.")
C10_OUT = Event("C10.out", "{name} goes out.", "warning")
C10_OUT_AT_REST = Event("C10.out-at-rest", "{name} goes out.", "notable")
C10_ENDED = Event("C10.ended", "{name}: time is up.", "warning")
# Journals in format 1 have these two in place of J6.
C10_ENCOUNTER = Event("C10.encounter", "{group} meets wandering monsters!", "warning", secret=True)
C10_QUIET = Event("C10.quiet", "{group} meets no wandering monsters.", "minor", secret=True)
C11_STOPPED = Event("C11.stopped", "Stopped here.")

_lapse = partial(Event, gravity="notable", about="order")
C12_ABLE = _lapse("C12.able", "{who} can go on again.", gist="able to go on")
C12_ABLE_BEHIND = _lapse(
    "C12.able-behind",
    "{who} was left behind, and can go on again.",
    gravity="warning",
    gist="behind, and able to go on",
)
C12_REST = _lapse("C12.rest", "The order to leave {who} resting is over.", gist="no longer left")
C12_CARRY = _lapse("C12.carry", "{who} is no longer carried.", gist="no longer carried")
C12_FORCE = _lapse("C12.force", "{who} is no longer forced on.", gist="no longer forced on")
C12_OWN = _lapse("C12.own", "{who} does as the others do again.", gist="back with the others")
C12_PACE = Event(
    "C12.pace", "{group} is back to a steady pace.", "notable", apart="back to a steady pace."
)
C12_UNSAFE = Event(
    "C12.unsafe",
    "{group} is no longer in a safe place.",
    "notable",
    apart="no longer in a safe place.",
)
C12_NOT_LOST = Event(
    "C12.not-lost", "{group} is no longer lost.", "notable", secret=True, apart="no longer lost."
)

_journey = partial(Event, travel=True)
J1_DAY = _journey(
    "J1.day", "Day {day}{date:comma}. {weather:sentence}{stores}", "notable", about="day"
)
J3_PACE = Event("J3.pace", "{group}: {changes}.")
J3_DAY = _journey("J3.day", "{record}", "routine")  # its facts are a `DayRecord`
# Journals in format 2 have this in place of J3.day.
J3_TRAVELLED = _journey("J3.travelled", "{group} covered {distance} on day {day}.", "routine")
J3_REACHED = _journey(
    "J3.reached",
    "{group} reaches {place}{secret_lost:believed}.",
    "notable",
    moves=True,
    apart="reached {place}{secret_lost:believed}.",
)
J3_ARRIVED = _journey(
    "J3.arrived",
    "{group} arrives at {place}{secret_lost:believed}.",
    "warning",
    moves=True,
    apart="arrived at {place}{secret_lost:believed}.",
)
J3_OVERLONG = Event(
    "J3.overlong",
    "{hours} hours on the march: any more is a forced march.",
    "warning",
    at_limit=True,
)
J3_DAY_ENDS = Event("J3.day-ends", "{distance} today. {why}", "notable")
J3_DAY_OFF = _journey(
    "J3.day-off", "{group} stays in camp. {why}", lasts="the day", apart="staying in camp. {why}"
)
J3_HALTED = _journey(
    "J3.halted", "{group} can go no further. {why}", "warning", apart="unable to go further. {why}"
)
J3_NOTED = Event("J3.noted", "The notes on {place} are saved.", secret=True)
J4_SET = _journey("J4.set", "The weather is now {weather}.")
J5_ON_COURSE = Event(
    "J5.on-course", "{group} keeps to the way.", "minor", secret=True, apart="keeping to the way."
)
_course = partial(_journey, about="course")
J5_LOST = _course(
    "J5.lost",
    "{group} is lost, and does not know it.",
    "notable",
    secret=True,
    apart="lost, without knowing it.",
)
J5_BEARINGS = _journey("J5.bearings", "{group} is on course.", apart="on course.")
J5_FOUND = _journey("J5.found", "They had gone {distance} astray.", "notable")
J5_REVEALED = _course(
    "J5.revealed",
    "{group} should be at {place} by now, but has gone {distance} astray.",
    "warning",
    apart="due at {place} by now, but {distance} astray.",
)
J6_QUIET = Event(
    "J6.quiet", "{group} has no encounter.", "minor", secret=True, apart="no encounter."
)
J6_MET = _journey("J6.met", "{group} has an encounter!", "warning", apart="an encounter!")
J6_DETAILS = _journey("J6.details", "{what:sentence}{details}", "minor", secret=True)
J6_TABLES = Event("J6.tables", "The encounter tables are saved.")
J7_GATHERED = _journey("J7.gathered", "The {task} brings in {rations:ration}.", "notable")
J7_UNCOUNTED = _journey(
    "J7.uncounted",
    "The {task} finds {rations:ration}. The stores are not counted, so none is added.",
    "notable",
)
J7_WATER = _journey("J7.water", "They find water. A meal here fills the skins.", "notable")
J7_NOTHING = _journey("J7.nothing", "The {task} finds nothing.", "notable")
J7_GAVE_UP = _journey("J7.gave-up", "The {task} is given up.")
C6_REFILLED = _journey("C6.refilled", "The skins are refilled: {water:g} water.", "routine")
L2_FOUND = _journey("L2.found", "Treasure gained: {coins:,}, making {held:,} coins.")
L2_FOUND_POUNDS = _journey(
    "L2.found-pounds", "Treasure gained: {pounds:,.10g} lb, making {held:,.10g} lb."
)
L2_LOST = _journey("L2.lost", "Lost with {who}: {load}.", "notable")
L2_TAKEN_UP = _journey(
    "L2.taken-up", "The others take up {who}'s share of the stores, weighing {weight}.", "notable"
)
L2_OWN_LOAD = _journey("L2.own-load", "{who}'s own load of {weight} is no longer carried.")
L2_CARRIER = _journey("L2.carrier", "All the stores go with {group}.", "notable")
L5_LIT = Event("L5.lit", "{name} is lit{who:for}. {left}", lasts="the day")
L6_HEALED = Event(
    "L6.healed", "A day's rest heals {who} {points} hp, to {hp}.", gist="healed by rest"
)
J3_STAY = _journey("J3.stay", "{days:day} in {place}. {healed}", "notable")
