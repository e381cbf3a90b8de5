"""Fifth edition (E)."""

from wayworn.rules.api.rulebook import Rule, credited

RULES = (
    Rule(
        "E1",
        "Travel pace",
        "In a day of 8 hours a group covers 18 miles at a slow pace, 24 at a normal one and 30 at "
        "a fast one. Each land has a fastest pace, and a road allows one step more than the land "
        "around it. The pace is slow if anyone on foot is down to half their speed, while aloft a "
        "tenth of the mount's speed is its miles an hour.",
        ours=(
            "The book's miles for a day govern, in any season, and not its miles for an hour.",
            "A group keeps the pace that you chose, and makes it again wherever it can.",
            "Mounts add nothing, since their gallop lasts only an hour.",
            "The jungle is as the forest, and a land that you add starts as the hills.",
        ),
    ),
    Rule(
        "E2",
        "Pressing on",
        "At the end of each hour of travel past the eighth in a day, each character makes a CON "
        "save or gains a level of exhaustion. The DC is 11, and 1 more for each further hour.",
        ours=(
            "Riders save too, on land or aloft, but the carried do not.",
            "The hours are the group's, and a halt does not start them again before dawn.",
            "A pushed route adds up to 4 such hours to each day.",
            "Animals carry and eat, and never tire.",
        ),
    ),
    Rule(
        "E3",
        "Exhaustion",
        "Each level is −2 on every d20 test and −5 feet of speed. At a speed of 0 a character "
        "cannot walk, and the sixth level kills. You can add or remove a level from their row.",
        ours=(
            "Wayworn asks before anything that may bring the sixth level.",
            "Someone whom you mark as alive again is at the fifth.",
        ),
    ),
    Rule(
        "E4",
        "Long rests",
        "A long rest is 8 hours of rest or standing watch, at least 6 of them rest, begun with at "
        "least 1 hit point. It restores all hit points and removes a level of exhaustion. Each "
        "fight adds an hour to it, and the next cannot begin until 16 hours after it ends.",
        ours=(
            "It need not be declared: any such hours count.",
            "An hour in all of anything else abandons it.",
            "A watch is one on the rota, or exploring alone while the group rests.",
            "One that would restore nothing is not counted: the hours start again, with no wait.",
            (
                "A camp until morning runs on for a long rest that is under way and would restore "
                "something, but one whose length you chose does not."
            ),
            "Short rests, and the healing of animals, are left to you.",
        ),
    ),
    Rule(
        "E5",
        "Hunger and thirst",
        "A day with no water gives a level of exhaustion. So does the fifth day running with no "
        "food, and each one after it. No long rest removes those levels until the character has "
        "had a full ration of what they lacked.",
        ours=("A short ration does no harm, and ends the run of days.",),
    ),
    Rule(
        "E6",
        "Carrying capacity",
        "A character carries up to 15 times their STR in pounds at full speed. An animal has one "
        "figure of its own.",
        ours=(
            "With any more, they cannot travel.",
            (
                "A mule, pony or mastiff takes 1 ration of fodder and 1 of water a day, an "
                "elephant 16, and the others 4."
            ),
            "The flying mount's figures are ours, for you to replace with your creature's.",
        ),
    ),
    Rule(
        "E7",
        "Navigating and foraging",
        "Keeping to the way (J5) is a Survival test against the land's navigation DC. A group that "
        "is set to forage makes another as each day's travel begins, against its foraging DC. "
        "Both have advantage at a slow pace, and disadvantage at a fast one.",
        ours=(
            "Whoever is likeliest to succeed rolls for the group.",
            "The pace that counts is the one really made, and aloft there is none.",
            "Blinding weather gives disadvantage on navigating.",
            "Foraging yields 1d6 rations of food plus the Survival bonus, and at least 1.",
            "A road has the foraging of the land around it, and nobody forages aloft.",
        ),
    ),
    Rule(
        "E8",
        "The 2014 rules",
        "The levels bring, one on top of another: disadvantage on ability checks, half speed, "
        "disadvantage on attacks and saves, half the hit point maximum, speed 0, and death. No "
        "land limits the pace, and no pace gives advantage. A character lasts 3 days plus their "
        "CON modifier (at least 1) without food, a short day counting half, and gains a level for "
        "each day beyond. No water gives a level, as does short water on a failed CON save at DC "
        "15, or two levels to someone already exhausted. A fight of under an hour adds nothing to "
        "a long rest, which removes a level only from someone who has eaten and drunk.",
        ours=(
            "Any ground that is not normal halves the distance.",
            "Anything eaten and drunk today or yesterday is enough for a long rest.",
            "Hunger and thirst at one dawn both go by the level from before it.",
            "Hit points above a halved maximum are lost.",
        ),
        switch="The 2024 rules are the default, and House rules has those of 2014.",
    ),
)


def rules() -> list[Rule]:
    return [
        *credited("System Reference Document 5.2.1", *RULES[:-1]),
        *credited("System Reference Document 5.1", RULES[-1]),
    ]
