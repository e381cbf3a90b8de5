"""Loads, light and healing (L)."""

from wayworn.rules.api.rulebook import Rule

LOADS = (
    Rule(
        "L1",
        "What each carries",
        "Each member's gear is one weight, in coins at ten to the pound. A character can move "
        '12" (40\') with up to 350 coins, 9" with 700, 6" with 1,050 and 3" with 1,500, and the '
        "Survival Guides add the allowance for present STR to each limit. In Old-School "
        "Essentials, or with Travel Points and neither guide, the limits are 400, 600, 800 and "
        "1,600.",
        ours=(
            (
                "A load only ever lowers a character's own move, and past the last limit they "
                "cannot march."
            ),
            (
                'Under the Survival Guides, a load that allows 6" is encumbering, and one that '
                'allows 3" severely so.'
            ),
            "A mount bears its riders and their gear, and a rider's own move does not count.",
            (
                "A rider weighs 1,750 coins unless you enter a weight, but that default never "
                "exceeds a flying mount's normal load."
            ),
        ),
        switch="Loads are weighed in a new campaign; with that off, move, encumbrance and load are "
        "as you type them.",
        source="OSRIC and Old-School Essentials, for the limits",
    ),
    Rule(
        "L2",
        "Stowing the stores",
        "Counted stores and the party's treasure are shared out wherever they slow the party "
        "least. One group has them all: the first, unless you name another. If it cannot lift them "
        "it cannot travel, and you are told how much to drop.",
        ours=(
            (
                "A ration of water weighs 40 coins, and a ration of food or fodder, a torch or a "
                "flask of oil weighs 20."
            ),
            (
                "Pack animals are loaded first, then mounts, then people, and no ration is split "
                "between them."
            ),
            (
                "At the same pace, as few as possible are encumbered or above normal load, and "
                "animals are burdened before people."
            ),
            (
                "Foes, flying mounts, riders of land animals and anyone away, carried or unable "
                "to walk take no share."
            ),
            "Nor does an animal that is exhausted, incapacitated or panicked.",
            (
                "The shares are worked out again at each dawn, after each edit, and whenever "
                "anyone starts or stops being able to carry."
            ),
            (
                "When a laden animal is removed or marked dead, you say whether its share is "
                "lost too, and in any other case the others take it up."
            ),
            (
                "When the party splits, the stores go with the animals that bear most of them, "
                "unless you say otherwise."
            ),
            "A flying mount bears its riders' shares too.",
            "Odds suppose that the shares stay as they are.",
        ),
        switch="With weighed loads off, the stores weigh nothing.",
    ),
    Rule(
        "L3",
        "Animals in any game",
        "Any party can have mules, horses and camels, which carry, eat, graze and set the pace. An "
        "animal moves at half speed above its normal load, and not at all above its maximum. The "
        "rules for mounts and pack animals add tiring, hunger, frights and more species.",
        ours=(
            "Without those rules, rough ground slows an animal just as it does a walker.",
            "OSE's animals have the appetites that the Wilderness Survival Guide gives.",
        ),
        source="Old-School Essentials, for the speeds and loads",
    ),
    Rule(
        "L4",
        "What to buy",
        "For the route, or for up to 365 days, Wayworn lists the food, water and fodder that the "
        "party lacks, and their weight. Where loads are weighed it also gives the pace, and a "
        "route's list allows for the purchase slowing the party.",
        ours=(
            (
                "The list supposes fair weather after today, and that nothing is found, nobody "
                "strays and nothing is met."
            ),
            "A number of days is reckoned out of doors, in the land where the party is now.",
            "Water for a route covers the longest stretch between refills.",
            (
                "If buying more keeps lengthening the journey, the list says what will still run "
                "short."
            ),
            "Torches and oil are left to you.",
        ),
    ),
    Rule(
        "L5",
        "Torches and oil",
        "A torch burns for 1 hour and a flask of oil for 4, and lighting one takes it from the "
        "stores if you count them. A light can have a bearer, and can be endless. A group in a "
        "dungeon is shown as in the dark whenever it has no light burning.",
        ours=(
            (
                "A light goes with its bearer, or else stays with the group that lit it, and a "
                "new torch keeps the last one's bearer."
            ),
            "Any penalty for darkness is for you to apply.",
        ),
        source="Old-School Essentials, for the burning times",
    ),
    Rule(
        "L6",
        "Healing by rest",
        "A hurt character or animal that rests the whole day gets back 1 hit point at dawn. In "
        "Old-School Essentials, or with Travel Points and neither Survival Guide, it is 1d3.",
        ours=(
            "The day needs full food and water, and standing a watch does not spoil it.",
            (
                "The day runs from dawn to dawn, so a rest begun at noon first heals on the "
                "second morning."
            ),
            "Any adjustment for CON is left to you.",
            "Foes do not heal, and an exhausted animal follows B8 instead.",
        ),
        switch="Healing by rest is on in a new campaign.",
        source="AD&D and Old-School Essentials, for the rates",
    ),
)
