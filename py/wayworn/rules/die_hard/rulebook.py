"""Die Hard 0e Endurance (D)."""

from wayworn.rules.api.rulebook import Rule, credited

RULES = (
    Rule(
        "D1",
        "Full Endurance",
        "A character has 1 Endurance for every 2 points of CON. A monster has 4 more than its "
        "hit dice, counting any plus or minus: 7 for 2+1.",
        ours=(
            "An odd point of CON is dropped, but nobody has less than 1.",
            "Half a hit die adds nothing, and neither do asterisks.",
            "Paladins and rangers count as fighters for the switch.",
        ),
        switch="By default everyone uses half CON; fighters, or characters with a fitting "
        "skill, can use all of it.",
    ),
    Rule(
        "D2",
        "The cost of fighting",
        "A fight drains 1 Endurance a round. Taking a critical hit drains a further point for each "
        "point of damage.",
        ours=(
            (
                "A fighter whom you pull out to rest falls back in with the group once it stops "
                "fighting, for whatever reason."
            ),
        ),
    ),
    Rule(
        "D3",
        "Breathers and full rest",
        "A 10-minute breather after a fight lowers the Endurance ceiling by 1, then refills "
        "Endurance up to it. Only a full rest of 24 hours lifts the ceiling back to the top. "
        "Either rest must be undisturbed.",
        ours=(
            (
                "The ceiling stops at 0, and resting on does not lower it again until there has "
                "been another fight."
            ),
        ),
    ),
    Rule(
        "D4",
        "Out of Endurance",
        "With no Endurance left, a character acts last and has only Basic Weapon Mastery, and a "
        "magic-user's spell is wasted unless they pass an INT check. AC, attacks and checks "
        "are 1 worse for every point under 0.",
        ours=(
            (
                "The penalty is the same whether the points went to rounds of fighting or to a "
                "critical hit."
            ),
        ),
    ),
    Rule(
        "D5",
        "Going down",
        "When Endurance is as far below 0 as it began above, the character falls and can do no "
        "more than crawl.",
        ours=("They fall on reaching that number, and Endurance goes no lower.",),
        switch="By default they crawl; they can instead be unconscious for 1d6 turns.",
    ),
    Rule(
        "D6",
        "Forced marches",
        "Any forced marching in a day takes 1 off the ceiling at the next dawn. You can also "
        "charge Endurance for obstacles, such as a river to cross. Sleeping a night refills "
        "Endurance as far as the ceiling.",
        ours=("A night means 8 hours of rest on end.",),
    ),
    Rule(
        "D7",
        "Driven to death",
        "In this optional rule, making someone go on when they have nothing left costs them "
        "CON, and can kill.",
        ours=(
            (
                "They lose 1 CON for each round of activity while down, and for each day's "
                "forced march that starts with a ceiling of 0."
            ),
            "They die when no CON is left, and each 24 hours of full rest gives 1 back.",
            "A monster has double its Endurance in place of CON.",
            "Lost CON does not lower full Endurance.",
        ),
        switch="This rule is off by default.",
    ),
)


def rules() -> list[Rule]:
    return credited("Die Hard 0e, from The Disoriented Ranger", *RULES)
