"""Old-School Essentials and B/X, by the book (O)."""

from wayworn.rules.api.rulebook import Rule, credited
from wayworn.rules.common.rulebook.dungeon_rest import DUNGEON_REST

RULES = (
    Rule(
        "O1",
        "Miles a day",
        "Divide the slowest move by five for the day's miles, so that 120' (40') makes 24. Rugged "
        "ground leaves two thirds of them and very rugged ground half, and a road adds half. A "
        "flying mount makes double, whatever lies below.",
        ours=(
            "The day's miles take 8 hours, in any season, and a steady day is those 8.",
            "Animals are slowed by the ground as walkers are, and neither they nor flyers tire.",
            "The flying mount's figures are only a start: enter the creature's own.",
            "What the ground, a road and flight do to the miles can be changed under House rules.",
            "A new campaign's weather is only colour (J4), so that the miles are the book's.",
        ),
    ),
    Rule(
        "O2",
        "Forced march",
        "A party can go half as far again in a day, and must then rest for the whole of the next.",
        ours=(
            (
                "That is up to 4 more hours at the same speed, so any travel past 8 hours is a "
                "forced march, and after 12 nobody can go on until dawn."
            ),
            "It counts for riders, on land or aloft, but not for anyone who is carried.",
            "Pressing on before that rest brings O3's penalty.",
            "Those hours count for Die Hard's walkers (D6), but not for Ten rounds (V1).",
            "The Forced march activity adds no speed.",
        ),
    ),
    Rule(
        "O3",
        "The day of rest",
        "Six days of travel call for one of rest. Characters who set out instead are at -1 to hit "
        "and damage until they take it.",
        ours=(
            "Any travel outside a dungeon makes a day of travel, however short.",
            (
                "A day of rest runs from dawn to dawn with nothing but rest or a watch, fed or "
                "not, and clears the count, even if it was not yet due."
            ),
            "A day of neither travel nor rest changes nothing.",
            (
                "A route that is followed steadily includes its days of rest, "
                "but a pushed one goes "
                "without them, and takes the penalty."
            ),
            "This penalty adds to that for a skipped rest in a dungeon (P9).",
        ),
    ),
    Rule(
        "O4",
        "Foraging and hunting",
        "A party that forages as it travels has 1 chance in 6 each day of 1d6 rations. One that "
        "hunts can neither travel nor rest that day, and has 1 chance in 6 of meeting game, which "
        "you play out. What hunger does is left to you, and Wayworn only counts the days.",
        ours=(
            "Foraging is rolled as the day's travel begins, after the roll to get lost.",
            "A hunt is 8 hours of exploring, which must fit before dawn, and is rolled at its end.",
            "A hunt that is given up has still used the day.",
            "Both chances can be changed under House rules.",
        ),
    ),
)


def rules() -> list[Rule]:
    return [*credited("Old-School Essentials, for the figures", *RULES), DUNGEON_REST]
