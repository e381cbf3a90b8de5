"""The common rules as a fifth-edition table plays them: its own figures, and no other game's."""

from typing import Any

from wayworn.rules.api.rulebook import Rule

_ON = "This is on in a new campaign."
CHANGES: dict[str, dict[str, Any]] = {
    "C1": {
        "text": "The whole party shares one clock. A round lasts 6 seconds.",
        "ours": ("One tap moves the clock a year at most.",),
        "switch": "The round can be fixed at 6, 10, 30 or 60 seconds.",
    },
    "C4": {
        "text": "Everyone does what their group is doing, unless you give them an activity of "
        "their own. Sitting, sleeping and being carried smoothly are rest.",
        "ours": (
            "However hard a mount runs or flies, its rider counts as marching, unless fighting.",
            "A flying mount rests whenever it is on the ground.",
            "A mount that is dead or has no hit points cannot be ridden.",
        ),
    },
    "C5": {
        "text": "The clock waits when someone is in no state to do what the others are doing. You "
        "can let them rest, or have them carried.",
        "ours": (
            "Being carried is rest, but rough ground, a fight or hard effort makes it jostling.",
            "Whoever rests stays behind, is still fed from the stores, and can rejoin at a tap.",
            "Odds suppose that they join in again when able, and following a route waits for them.",
            "A character at 0 hit points can only lie still or be carried, and rolls nothing.",
            "Death saves, and whether a character dies of lost hit points, are for you.",
        ),
    },
    "C10": {
        "text": "Lights (L5) and timers that you name count down as time passes, and the clock "
        "pauses when one runs out.",
    },
    "C11": {
        "text": "When something breaks into a rest or any other span, Wayworn remembers how much "
        "is still to go, even after a fight or a reload. You can resume it, or give it up.",
        "ours": (
            "An unfinished rest waits out a fight, but lapses if the group does anything else.",
            "Following a route leaves nothing to finish, since their position shows what remains.",
        ),
    },
    "J2": {
        "text": "One table says, for each land, how rough the going is, its fastest pace, its DCs "
        "for navigating and foraging, whether it has water and grazing, and how likely an "
        "encounter is. Entering a land sets the scene from its row, unless you or a leg of the "
        "route say otherwise. You can edit any row.",
        "source": "System Reference Document 5.2.1, for the paces and DCs",
    },
    "J3": {
        "text": "Any marching or flying outside a dungeon covers ground at the group's pace (E1), "
        "and takes it off the route if there is one. At the route's end the clock stops and the "
        "scene is set, and a named place keeps its land, notes and finds for another visit.",
        "ours": (
            "A steady day is 8 hours, and a pushed one up to 4 more (E2).",
            "Riders and the carried do not slow the pace.",
            "A party that is following a route gives up after 5 nights without getting further.",
            "Setting out leaves a town or a safe place.",
            "A route by air is only for flying mounts and those who ride them.",
            "A town along the route does not halt the party, and a dungeon can only end it.",
        ),
    },
    "J4": {
        "ours": (
            "The tables are ours, and one roll serves every group and every land.",
            "Slow weather takes a quarter off the distance, on land or aloft.",
            (
                "Blind weather gives disadvantage on navigating, heat doubles the need for water, "
                "and snow covers the grazing."
            ),
        ),
        "switch": "Weather is rolled by default, but is only colour until you give it its effects.",
    },
    "J5": {
        "text": "The first time each day that a group travels off the road, a secret Survival test "
        "(E7) decides whether it strays. A lost group seems to go on as usual, and you can put it "
        "back on course whenever you like. Otherwise it learns the truth on reaching what it took "
        "for the end of the route.",
        "switch": _ON,
        "source": "Wayworn's own rules",
    },
    "J6": {
        "title": "Encounters",
        "text": "A dungeon has a 1 in 6 chance of an encounter every 20 minutes, and the outdoors "
        "one check a day at the land's chance (you can ask for up to four, or one now). An "
        "encounter stops the clock and shows who is on watch, surprise (2 in 6 a side), a 2d6 "
        "reaction and the distance: 2d6 × 10 feet underground, or 4d6 × 30 feet outdoors, cut to "
        "1d4 × 30 by any surprise. Wayworn has no monsters of its own, but rolls on any table "
        "that you paste for the land or dungeon.",
        "switch": _ON,
    },
    "J8": {
        "ours": (
            "All of this rule is ours.",
            "The hours aboard bring no saves (E2), and count towards a long rest.",
            "Nobody strays aboard, and a lost party finds out when it fails to reach its vessel.",
            "Legs aboard share the day's 8 hours, and pushing adds none.",
            "A member who has been given an activity of their own, such as rowing, keeps to it.",
            "A river or a lake has water and no grazing, and the sea has neither.",
        ),
    },
    "L1": {
        "text": "Each member's gear is one weight, in pounds. E6 says how much they can carry.",
        "ours": (
            "A mount bears its riders and their gear, and a rider's own limit does not count.",
            "A rider weighs 175 lb unless you enter a weight.",
        ),
        "switch": "Loads are weighed in a new campaign; with that off, nobody has a limit.",
        "source": "Wayworn's own rules",
    },
    "L2": {
        "ours": (
            "A ration of water weighs 8 lb, one of food or fodder 2, and a torch or flask 1.",
            "Pack animals are loaded first, then mounts, then people, and no ration is split.",
            "Flying mounts, riders and anyone away, carried or unable to walk take no share.",
            "The shares are worked out again at each dawn, and after each edit.",
            "Odds suppose that the shares stay as they are.",
        ),
    },
    "L3": {
        "title": "Animals",
        "text": "Mounts and pack animals carry, eat and graze, and cannot move above their load.",
        "ours": (
            "If you give one a maximum above its normal load, it has half speed between them.",
        ),
        "source": "System Reference Document 5.2.1, for the speeds and loads",
    },
    "L5": {
        "text": "A torch burns for 1 hour and a flask of oil for 6, and lighting one takes it from "
        "the stores if you count them. A light can have a bearer, and can be endless. A group in "
        "a dungeon is shown as in the dark whenever it has no light burning.",
        "source": "System Reference Document 5.2.1, for the burning times",
    },
}


def reworded(rule: Rule) -> Rule:
    return rule._replace(**CHANGES.get(rule.id, {}))
