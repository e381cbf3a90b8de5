"""Flying mounts (F)."""

from wayworn.rules.api.rulebook import Rule

FLIGHT = (
    Rule(
        "F1",
        "Stamina aloft",
        "Stamina is counted in tens of minutes, so 18/6 means 3 safe hours in the air for every "
        "hour of rest. A heavy load takes away a third of the safe time, and at least 10 minutes. "
        "An overloaded mount stays on the ground.",
        ours=(
            "That third is rounded down to whole tens of minutes, in the mount's favour.",
            (
                "We have no ration figures or reaction numbers for flying mounts, so they eat only "
                "what you enter, never starve and are never startled."
            ),
        ),
    ),
    Rule(
        "F2",
        "Flying too long",
        "Once the safe time is used up, every 10 minutes in the air end with a d10. Take the "
        "second figure of the mount's stamina from 10, and it is fatigued on that or less: 1 to 4 "
        "for a stamina of 18/6.",
    ),
    Rule(
        "F3",
        "Rest between flights",
        "Short halts add together. As soon as they make up the rest that its stamina calls for, "
        "the mount has all its safe time again.",
        ours=("A mount that has not yet flown cannot save up rest.",),
    ),
    Rule(
        "F4",
        "After flying too long",
        "A mount that has gone past its safe time loses the credit for its halts, and must take "
        "its whole rest in one piece. Until it has, it rolls for every 10 minutes in the air.",
    ),
    Rule(
        "F5",
        "Tiring in the air",
        "A fatigued mount loses a third of its speed and 10 yards of height each round, so it can "
        "glide down safely from 100 yards. Any height beyond that is a dive. Held up against its "
        "will, it dives all the way.",
        ours=(
            "The landing or dive happens at once, when the roll is failed.",
            (
                "Either way the mount ends up on the ground, and must be forced afresh if it is to "
                "fly on."
            ),
            "When its riders fight in the air it keeps flying, and keeps tiring.",
        ),
    ),
    Rule(
        "F6",
        "Riders in a dive",
        "Each rider takes 1d2 damage for every whole 10 yards dived, or half with the airborne "
        "riding proficiency or full straps (having both is no better). Anyone not strapped in at "
        "the legs is flung off, and takes 3d10+10 in its place. A dive also makes a fall likelier, "
        "which is for you to roll.",
        ours=(
            "Halved damage is rounded down.",
            "Whoever is flung off is on foot until they mount again.",
            "In The One Ring the damage comes off a hero's Endurance.",
        ),
    ),
    Rule(
        "F7",
        "Grounded by fatigue",
        "A fatigued mount will not willingly fly until it has had triple its usual rest, and is "
        "then fresh. If you force it up before that, it rolls for every 10 minutes in the air. "
        "Flying mounts never get worse than fatigued.",
        ours=("Forcing it up loses the rest that it has had so far.",),
    ),
)
