"""The journey (J)."""

from wayworn.rules.api.rulebook import Rule

JOURNEY = (
    Rule(
        "J1",
        "Date and daylight",
        "A campaign has a season, which is spring until you change it, or a calendar that supplies "
        "one. Use the twelve common months, or paste up to 60 of your own, each with its days, "
        "its season and, if you like, its sunrise and sunset. The days are still numbered, and "
        "change at 06:00.",
        ours=(
            (
                "The sun is up from 06:00 to 18:00 in spring and autumn, 06:00 to 21:00 in summer "
                "and 08:00 to 16:00 in winter, unless you change those hours."
            ),
            "In the common months spring begins with March, and each season lasts three.",
            (
                "Every year is the same length, with no leap days, and a festival is just a short "
                "month."
            ),
        ),
    ),
    Rule(
        "J2",
        "The lands",
        "One table says, for each land, how rough the going is, whether it has water and grazing, "
        "and how likely the party is to stray or meet something. Entering a land sets the scene "
        "from its row, unless you or a leg of the route say otherwise. You can edit any row, and "
        "have up to 27.",
        ours=(
            "Every dry land but desert has water and grazing.",
            "A road is normal going, with the water and grazing of the land that it runs through.",
            (
                "On a route, a road stays in the land that the party was last in, unless it "
                "reaches a place already known."
            ),
            "There is no grazing in winter, in snow or in a dungeon.",
            "A dungeon is dry unless you give it water.",
            "A land that you remove counts as plains wherever it is still in use.",
        ),
        source="Wayworn's own table, drawing on Old-School Essentials, Travel Points and the "
        "Wilderness Survival Guide",
    ),
    Rule(
        "J3",
        "Covering ground",
        "Any marching or flying outside a dungeon covers ground at the slowest member's pace, and "
        "takes it off the route if there is one (up to 200 legs, of 1,000 miles at most). At the "
        "route's end the clock stops and the scene is set, and a named place keeps its land, notes "
        "and finds for another visit. Travel Points and The One Ring count hexes in place of "
        "miles, and move only by their own taps.",
        ours=(
            (
                'A move of 12" or 40\' makes 2 miles an hour on land, and each 3" of flight '
                "makes 1 over any ground."
            ),
            (
                "Walkers keep three quarters of their pace on rugged ground and half on very "
                "rugged, while the Survival Guide's animals use their own rates."
            ),
            "Foes, the carried and anyone whose mount is bearing them do not set the pace.",
            (
                "Forced marching adds half to a walker's speed between sunrise and sunset, and "
                "nothing to an animal's."
            ),
            "After 12 hours of marching in a day, any more is forced and no faster.",
            (
                "A steady day in miles ends at sunset, after 12 hours of marching, or when an "
                "animal has done its safe work, and it includes the halts that keep laden walkers "
                "and flying mounts from tiring."
            ),
            "Pushing adds up to 4 hours to each of those limits, except a flying mount's.",
            (
                "A party that is following a route gives up after camping 5 nights running "
                "without getting any further."
            ),
            "Setting out leaves a town or a safe place.",
            "A route by air is only for flying mounts and those who ride them.",
            (
                "A town or safe place along the route does not halt the party, and a dungeon is "
                "entered only at the route's end."
            ),
            (
                "Up to 1,000 places are remembered, and then the oldest with no notes or finds "
                "makes room."
            ),
        ),
    ),
    Rule(
        "J4",
        "The weather",
        "Each new day's weather is rolled on the season's table: 2d6 on ours, or any dice on your "
        "own. It may be slow, blind, hot, a storm or snow, or just colour, and you can replace it "
        "until the next dawn. Odds and plans suppose today's weather, then fair days.",
        ours=(
            "The tables are ours, and one roll serves every group and every land.",
            (
                "Slow weather takes a quarter off a pace in miles, on land or aloft, and does not "
                "delay a journey in The One Ring."
            ),
            (
                "With Travel Points it costs 1 point instead, counted after any debt, but never "
                "the day's only one."
            ),
            (
                "Blind weather adds 1 to the chance of getting lost, heat doubles the need for "
                "water, and snow covers the grazing."
            ),
            (
                "A storm offers a reaction roll for the Survival Guide's animals, if they are out "
                "in it."
            ),
        ),
        switch="Weather is rolled by default, and otherwise is fair unless you set it; and it has "
        "its effects, or is only colour, as it is at first in a game that goes by its own book.",
    ),
    Rule(
        "J5",
        "Getting lost",
        "The first time each day that a group travels off the road, a secret d6 against the land's "
        "chance decides whether it strays. A lost group seems to go on as usual, and you can put "
        "it back on course whenever you like. Otherwise it learns the truth on reaching what it "
        "took for the end of the route.",
        ours=(
            (
                "A group that you mark as guided does not roll, and one that is lost stays so "
                "without rolling again."
            ),
            (
                "Land, pace and supplies go by where the group believes that it is, and no "
                "direction is rolled."
            ),
            "Everything covered while lost is added back to the route, to be travelled again.",
            "Flying is no protection against straying.",
            "Odds and plans suppose that nobody gets lost.",
        ),
        switch="This is on in a new campaign, except in The One Ring.",
        source="Old-School Essentials, for the chances",
    ),
    Rule(
        "J6",
        "Wandering encounters",
        "A dungeon has a 1 in 6 chance of an encounter every 20 minutes, and the outdoors one "
        "check a day at the land's chance (you can ask for up to four, or one now). An encounter "
        "stops the clock and shows who is on watch, surprise (2 in 6 a side), a 2d6 reaction and "
        "the distance: 2d6 × 10 feet underground, or 4d6 × 10 yards outdoors, cut to 1d4 × 10 by "
        "any surprise. Wayworn has no monsters of its own, but rolls on any table that you paste "
        "for the land or dungeon.",
        ours=(
            (
                "An outdoor check falls on a secret hour of the day or night, which undoing or "
                "reloading does not move, and uses the land that the group is in by then."
            ),
            "Dungeon checks are counted from when the group went in.",
            "Each group is checked separately, and nothing wanders into a town or a safe place.",
            (
                "A road with no table uses that of the land around, and a named dungeon with none "
                "uses the general one."
            ),
            "A table is rolled on up to four dice of one kind, the sum of two kinds, d66 or d100.",
            "A place can have a second table for the night, from sunset to sunrise.",
            "Dice in an entry are rolled, except for damage and those in a stat line.",
            "An entry that is another table's name rolls on that, five deep at most.",
            "The details leave the screen after 10 minutes of play, but stay in the journal.",
            "Odds and plans suppose that nothing is met.",
        ),
        switch="Checks are on in a new campaign, except in The One Ring.",
        source="Old-School Essentials, for the chances and dice",
    ),
    Rule(
        "J7",
        "Living off the land",
        "A party in the wilds can spend 4 hours looking for water, at the land's chance in 6 to "
        "forage, and success gives the scene water. Unless its game has rules of its own for them, "
        "it can forage or hunt in the same way, for 1d6 rations. The taps appear when the stores "
        "are counted.",
        ours=(
            "All of this rule is ours.",
            "The hours count as exploring, and the party rests when it comes back.",
            "Anyone up and about who is at home in the land adds 1 to the chance.",
            "At 6 in 6 or better, 2d6 are rolled and only two 1s fail.",
            "Water that was found is left behind when the party travels on.",
        ),
        source="Wayworn's own, with the chances from Travel Points",
    ),
    Rule(
        "J8",
        "A leg aboard",
        "Under any rules, a leg can be made by boat, ship or wagon, at its own miles a day. They "
        "take 8 hours, and it goes no further that day. The hours are rest for everyone, animals "
        "too, and loads do not slow it. A river, a lake or the sea can be crossed only aboard or "
        "by air.",
        ours=(
            "All of this rule is ours.",
            "Nobody strays aboard, and a lost party finds out when it fails to reach its vessel.",
            "Legs aboard share the day's 8 hours, and pushing adds none.",
            "A steady day aboard keeps the same daylight as one on foot, and starts before sunset.",
            "Slow weather takes its quarter off, except under rules that count hexes.",
            "A member who has been given an activity of their own, such as rowing, keeps to it.",
            "It spends no Travel Points and brings no journey event.",
            "A Marching Test that reaches the vessel brings no event either.",
            "A river or a lake has water and no grazing, and the sea has neither.",
            "A road that starts from the shore runs through plains.",
        ),
        source="Old-School Essentials, for the vessels' miles and the chance of an encounter",
    ),
)
