"""How land animals take a fright (R)."""

from wayworn.rules.api.rulebook import Rule

REACTIONS = (
    Rule(
        "R1",
        "Reaction roll",
        "When fire, weather, a noise, a smell or anything else alarms the animals, each rolls a "
        "d12 against its species' numbers for that cause. Reaching the first makes it excited. "
        "Reaching the second means that it will become agitated, and the third (not all have "
        "one) that it will panic.",
        ours=("A new fright can make an upset animal worse, but never calmer.",),
    ),
    Rule(
        "R2",
        "Growing alarm",
        "A frightened animal is only excited for the first 2 rounds, which is the time to calm "
        "it. If it was standing still, there is an even chance that it moves off. An agitated "
        "animal refuses to approach the danger, and a panicked one runs from it.",
        ours=("An animal counts as standing still if it or its group is resting.",),
    ),
    Rule(
        "R3",
        "How long it lasts",
        "A panic goes on for 20 to 60 minutes (2d3 × 10), and you can prolong it while the animal "
        "has not got away from the danger.",
        ours=(
            "An excited or agitated animal stays so until someone calms it or you end the cause.",
            (
                "Ending the cause does not cut a panic short, and the animal is calm once the "
                "panic is over."
            ),
            (
                "While it bolts it carries no rider anywhere, and the time counts as neither work "
                "nor rest."
            ),
            "The clock waits for your word before the party moves on without it.",
        ),
    ),
    Rule(
        "R4",
        "What frightens animals",
        "Mild causes can excite and no more: weather that is distant or ordinary, sounds beyond "
        "human hearing, faint smells that mean no harm. Animals can get used to a campfire or "
        "a familiar noise, but never to a big blaze, which they notice a quarter of a mile off "
        "(a wildfire, a mile). Treat lava and magic that burns as fire, but not cold light.",
    ),
    Rule(
        "R5",
        "Calming an animal",
        "It takes a round, in the saddle or alongside if the animal is moving. Anyone gets two "
        "tries at 20% on an animal that is merely excited. An animal handler tries as often as "
        "needed, and must roll WIS or less after adding 1 to the die if it is excited, 3 if "
        "agitated or 5 if panicked; a natural 19 or 20 fails.",
        ours=(
            "A handler need not wait for a panic to run out.",
            (
                "Any conscious character in the animal's group may try, and you judge whether they "
                "are near enough."
            ),
            "A new fright gives the untrained two more tries.",
        ),
    ),
    Rule(
        "R6",
        "Tired or still afraid",
        "A fatigued animal listens only to a handler, whose chance is then 20%. If the cause is "
        "still there, an animal that has been calmed makes a new reaction roll a round later.",
        ours=(
            (
                "It makes that roll once for each calming, and if it stays calm it has got over "
                "the cause."
            ),
        ),
    ),
    Rule(
        "R7",
        "Reading an animal",
        "The players see that an animal is upset, but not why. A character with animal lore works "
        "it out by rolling INT or less, where a natural 19 or 20 fails.",
    ),
    Rule(
        "R8",
        "Animal quirks",
        "Give an animal habits of its own. A quirk can be just a description, raise or lower "
        "its reaction roll for one kind of cause, or name ground that it dislikes.",
        ours=("Ground that it balks at brings up a reminder, and does not stop the party.",),
    ),
)
