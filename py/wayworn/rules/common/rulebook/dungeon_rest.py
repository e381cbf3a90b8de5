"""P9, for the rule sets that have it."""

from wayworn.rules.api.rulebook import Rule

DUNGEON_REST = Rule(
    "P9",
    "Dungeon rests",
    "After five turns in a dungeon the party should spend the sixth resting, and Wayworn "
    "reminds you. Those who press on are at -1 on attack and damage rolls until they do "
    "rest for a turn.",
    ours=(
        (
            "Each character's hour runs from their last turn of rest, and leaving the "
            "dungeon resets it without lifting a penalty."
        ),
    ),
    source="Old-School Essentials",
)
