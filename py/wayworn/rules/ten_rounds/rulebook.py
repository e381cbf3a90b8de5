"""The "ten rounds" variant of Die Hard Endurance (V)."""

from wayworn.rules.api.rulebook import Rule, credited

RULES = (
    Rule(
        "V1",
        "Mounting strain",
        "All rolls get 1 worse for each ten rounds in combat, and for each turn of forced "
        "marching or other hard effort. Odd rounds are remembered for the next fight.",
        ours=(
            (
                "Fighting and other effort fill the same count, with a round of combat worth a "
                "minute of anything else."
            ),
            "The penalty applies to damage as well as to attacks and saves.",
        ),
    ),
    Rule(
        "V2",
        "Resting it off",
        "A whole turn of rest takes 1 off the penalty and forgets any odd rounds. Part of a turn "
        "does no good.",
        ours=(
            (
                "A fighter whom you pull out to rest falls back in with the group once it stops "
                "fighting, for whatever reason."
            ),
        ),
    ),
    Rule(
        "V3",
        "Passing out",
        "Someone whose penalty reaches their CON faints for 1d6 turns, so CON 12 is good for "
        "two hours of forced march. A monster's limit is 6 more than its hit dice.",
        ours=("Time spent unconscious counts as rest, even while jostled.",),
    ),
)


def rules() -> list[Rule]:
    return credited("A reader's comment on Die Hard 0e", *RULES)
