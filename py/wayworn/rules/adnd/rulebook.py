"""AD&D characters (A)."""

from wayworn.rules.api.rulebook import Rule, credited

RULES = (
    Rule(
        "A1",
        "Ability checks",
        "Roll a d20, and pass on the ability's present score or less. With the Wilderness guide "
        "a 19 or 20 on the die fails whatever the score; the Dungeoneer's guide has no such "
        "limit.",
        ours=("No score drops under 1, and a 1 or 2 has the bonuses and penalties of a 3.",),
    ),
    Rule(
        "A2",
        "Strenuous turns",
        "Six strenuous turns bring a CON check, and failing it leaves the character fatigued. "
        "Each pass brings the next check sooner: after 5 more turns, then 4, 3, 2, and from "
        "then on every turn. With the Endurance proficiency each of these gaps is twice as "
        "long.",
        ours=(
            (
                "Effort is added up as it happens, so ten rounds of a minute make a strenuous "
                "turn even across several fights."
            ),
        ),
    ),
    Rule(
        "A3",
        "Catching your breath",
        "Until a check has been rolled, resting 2 turns on end wipes out the strenuous turns so "
        "far. A party that works 4 turns and rests 2 can keep it up without a roll.",
        ours=(
            "A briefer rest, or time spent on ordinary things, leaves the count where it stands.",
        ),
        switch="By default ordinary activity holds the count; it can instead clear it, until "
        "the first check.",
    ),
    Rule(
        "A4",
        "Rest after passing",
        "Once a character has passed a check, only 6 turns of rest on end will put the count "
        "back to nothing.",
        ours=(
            (
                "This comes from the Dungeoneer's guide, and we apply it under the Wilderness "
                "guide too."
            ),
        ),
    ),
    Rule(
        "A5",
        "A fatigued character",
        "All abilities are 2 lower, and the character takes a further -2 on attacks, damage and "
        "saving throws. The figures shown already include what the lower scores cost. The "
        "Wilderness guide leaves Comeliness alone, and no henchman leaves over the lost "
        "Charisma.",
        ours=("Any percentile strength falls as though it were a bare 18.",),
        switch="By default a fatigued 18/76 becomes 16; it can instead go down the strength "
        "table, two rows when fatigued and four when exhausted.",
    ),
    Rule(
        "A6",
        "Pushing on fatigued",
        "Every strenuous turn while fatigued calls for a check against the lowered CON, or "
        "every second turn with the Endurance proficiency. Failing it leaves the character "
        "exhausted.",
    ),
    Rule(
        "A7",
        "Recovering from fatigue",
        "Two hours of rest (12 turns) leave a fatigued character fresh, with no strenuous turns "
        "counted. If the rest is disturbed, it begins over.",
        ours=(
            (
                "The Wilderness guide asks for the rest in one piece, and we ask the same under "
                "the Dungeoneer's guide."
            ),
        ),
    ),
    Rule(
        "A8",
        "An exhausted character",
        "The penalties of fatigue double to -4, and the character will not so much as walk "
        "unless life depends on it. Each undisturbed hour of rest earns a check against the "
        "lowered CON. A pass improves them to fatigued, with all 12 turns of that rest still to "
        "come.",
        ours=(
            "An exhausted character who is forced on rolls no more checks for the effort.",
            "The Wilderness guide's exception for Comeliness holds here too.",
        ),
    ),
    Rule(
        "A9",
        "Lost hit points",
        "When lower CON means a smaller bonus per hit die, the difference comes off both "
        "present and maximum hit points, and comes back with the CON. Levels past the class's "
        "last hit die lose nothing, and each die keeps at least 1 point.",
        ours=(
            (
                "If this takes a character to 0 or below, Wayworn tells you and leaves their "
                "fate to you."
            ),
        ),
    ),
    Rule(
        "A10",
        "Lost cleric spells",
        "For each bonus spell that lower WIS takes away, a cleric forgets a random spell of "
        "that level, or a higher one if none is left. The slot comes back with the WIS, but "
        "empty. If you keep no spell list, Wayworn just names the levels.",
        ours=(
            "Spell failure keeps climbing by 5% for each point of WIS under 9.",
            "When a higher spell must go, it comes from the nearest level that has one.",
        ),
    ),
    Rule(
        "A11",
        "Going without",
        "A character lasts 4 days without food if normal STR and CON come to 15 or less, 5 days "
        "up to 19, 6 up to 24, 7 up to 30, 8 up to 35, and then 10. They last 3 days without "
        "water, 1 fewer if either score is under 8, and 1 fewer on a day with no food at all. A "
        "full ration ends its own count, and a member's form can change either figure.",
        ours=(
            "A day of short food counts as two thirds of one, and short water as a whole day.",
            "A figure that you enter for water is still 1 fewer on a day with no food.",
        ),
        switch="This is on in a new campaign, and off in one from an older save.",
    ),
    Rule(
        "A12",
        "Hunger and thirst",
        "Past either tolerance a character checks against the higher of normal STR and CON, adding "
        "0, 1, 2 and so on to the die, or 2, 4 and so on afresh after each failure. Each failure "
        "is a step worse: weakened, distressed, incapacitated. Past the tolerance for water with "
        "no food either, one failure incapacitates.",
        ours=(
            "The book's two 12-hourly checks both come at the close of the day.",
            "Each day of full food and water is a step better, and the die starts again from 0.",
        ),
    ),
    Rule(
        "A13",
        "Weakness and death",
        "The weakened and the distressed are at -1 to hit and on saves, on top of any fatigue, and "
        "1 worse after each later day without full food and water. The distressed also check CON "
        "after every 2 strenuous turns, and are exhausted if they fail. The incapacitated are at "
        "-4 and cannot act.",
        ours=(
            "The penalty stops at -4, and lasts until the character is sound again.",
            "The Endurance proficiency does not lengthen those 2 turns.",
            (
                "In place of the book's hourly damage, the incapacitated die at the next day's "
                "close unless fully fed and watered that day."
            ),
        ),
    ),
)


def rules() -> list[Rule]:
    return credited("Wilderness and Dungeoneer's Survival Guides", *RULES)
