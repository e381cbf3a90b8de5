"""Travel Points and Fatigue, a house rule for Old-School Essentials (P)."""

from wayworn.rules.api.rulebook import Rule, credited
from wayworn.rules.common.rulebook.dungeon_rest import DUNGEON_REST

RULES = (
    Rule(
        "P1",
        "Points for the day",
        "The party gets 6 Travel Points a day if its slowest member moves 40', 4 at 30', 3 at 20' "
        "and 2 at 10'. You can adjust the total, for instance after a late start.",
        ours=(
            "A rate between two of these uses the lower, and nothing above 40' earns more.",
            "A rider goes at the mount's rate, where 12\" equals 40'.",
            (
                "Led animals can set the pace too, but monsters, riderless flying mounts and "
                "anyone carried or left resting cannot."
            ),
            (
                "A hex's cost already allows for its land's usual going, so only ground that you "
                "set differently slows an animal."
            ),
            "A character's load caps their rate (L1) before Fatigue comes off it.",
            "Slow weather takes 1 point, but never the only one (J4).",
        ),
    ),
    Rule(
        "P2",
        "What things cost",
        "A hex of plains or road is 1 point, hills, forest or swamp 2, and mountains or desert 3, "
        "unless you change the table of lands (J2). Searching, foraging, hunting and tracking are "
        "2 each, and a thorough search is 4. A point takes 2 hours.",
        ours=(
            "A point that runs past dawn is paid for by the day in which it started.",
            "Crossing a hex counts as marching, and the other tasks as exploring.",
            "A hex of jungle is 3 points.",
            (
                "A party that is following a route camps sooner than overspend, unless you push "
                "it by up to 4 points a day."
            ),
            (
                "If a hex costs more than a whole day's points, it starts that hex on a fresh day "
                "and goes into debt."
            ),
        ),
    ),
    Rule(
        "P3",
        "Pushing on",
        "The party can keep going after its points are gone, until it has used double the day's "
        "total. Tomorrow is then shorter by one point for each one borrowed.",
        ours=(
            "The total that is doubled is what remains after yesterday's debt.",
            "A debt can leave a day with no points, but never carries over to the day after.",
            (
                "Tomorrow's debt is fixed as each point is spent, so a later change of pace does "
                "not alter it."
            ),
            (
                "A hex or task that you resume must still fit within the limit, counting only the "
                "points that it has yet to spend."
            ),
        ),
    ),
    Rule(
        "P4",
        "Searching and foraging",
        "A search succeeds 2 times in 6, or 5 if thorough; the odds for foraging, hunting and "
        "tracking are in the table of lands (J2). Add any bonus for skill. If that makes it 6 in 6 "
        "or more, throw two dice, and only double 1 fails.",
        ours=(
            "A road uses the odds of the country that it runs through.",
            (
                "Foraging or hunting brings in 1d6 rations when it succeeds, which you can change "
                "in Settings."
            ),
            "Jungle has the odds of forest.",
            (
                "The party gets +1, once, if anyone who is up and about is at home in that land, "
                "on top of any bonus that you give."
            ),
            "A success at a named place is noted there for the next visit.",
        ),
    ),
    Rule(
        "P5",
        "Hunger and thirst",
        "One day without food is free, and every day in a row after it adds 1 Fatigue. Any day "
        "without water adds 1 from the first. Someone who lacks both takes both.",
        ours=("A short ration is enough to keep new Fatigue away.",),
    ),
    Rule(
        "P6",
        "Effects of Fatigue",
        "In a dungeon, every roll is 1 worse for each Fatigue. Outside, each takes 10' off "
        "movement instead, and anyone left with less than 10' cannot walk.",
        ours=(
            (
                "The 10' comes off the rate that sets Travel Points, where an unburdened "
                "character has 40'."
            ),
        ),
    ),
    Rule(
        "P7",
        "Coma and death",
        "Fatigue stops at 4, where the character falls into a coma. Without magic or proper "
        "nourishment they die.",
        ours=(
            "They have until the next dawn to be restored, or to get full food and water.",
            (
                "Only 4 Fatigue from hunger and thirst kills: a coma that is partly from skipped "
                "rests ends with rest."
            ),
        ),
    ),
    Rule(
        "P8",
        "Shedding Fatigue",
        "The house rule does not say how Fatigue from hunger and thirst wears off, so this is "
        "our answer.",
        ours=("A character who has had full food and water by dawn loses 1 Fatigue.",),
    ),
    DUNGEON_REST._replace(
        switch="By default a skipped rest gives that -1; it can instead add 1 Fatigue each "
        "time, which a turn of rest takes away.",
    ),
)


def rules() -> list[Rule]:
    return credited("Travel Points and Fatigue, an OSE house rule", *RULES)
