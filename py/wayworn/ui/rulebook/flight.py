"""Flying mounts (F)."""

from wayworn.ui.rulebook.entry import Entry

FLIGHT = (
    Entry(
        "F1",
        "Stamina aloft",
        "A stamina of 18/6 means 18 safe turns in the air for every 6 of rest. A heavy load "
        "takes away a third of the safe turns, and at least one. An overloaded mount stays on "
        "the ground.",
        ours=(
            "Fractions of that third are dropped, in the mount's favour.",
            (
                "We have no ration figures or reaction numbers for flying mounts, so they eat "
                "only what you enter, never starve and are never startled."
            ),
        ),
    ),
    Entry(
        "F2",
        "Flying too long",
        "After the safe turns, each turn in the air ends with a d10. The mount is fatigued on a "
        "roll no higher than 10 less its turns of rest: 1 to 4 for a stamina of 18/6.",
    ),
    Entry(
        "F3",
        "Rest between flights",
        "Short halts add together. As soon as they reach the mount's turns of rest, it has all "
        "its safe turns again.",
        ours=("A mount that has not yet flown cannot save up rest.",),
    ),
    Entry(
        "F4",
        "After flying too long",
        "A mount that has gone past its safe turns loses the credit for its halts, and must "
        "take its whole rest in one piece. Until it has, every turn in the air needs a roll.",
    ),
    Entry(
        "F5",
        "Tiring in the air",
        "A fatigued mount loses a third of its speed and 10 yards of height each round, so it "
        "can glide down safely from 100 yards. Any height beyond that is a dive. Held up "
        "against its will, it dives all the way.",
        ours=("The landing or dive happens at once, when the roll is failed.",),
    ),
    Entry(
        "F6",
        "Riders in a dive",
        "Each rider takes 1d2 damage for every whole 10 yards dived, or half with the airborne "
        "riding proficiency or full straps (having both is no better). Anyone not strapped in "
        "at the legs is flung off, and takes 3d10+10 in its place. A dive also makes a fall "
        "likelier, which is for you to roll.",
        ours=("Halved damage is rounded down.",),
    ),
    Entry(
        "F7",
        "Grounded by fatigue",
        "A fatigued mount will not willingly fly until it has had triple its usual rest, and is "
        "then fresh. If you force it up before that, each turn needs a roll. Flying mounts "
        "never get worse than fatigued.",
        ours=("Forcing it up loses the rest that it has had so far.",),
    ),
)
