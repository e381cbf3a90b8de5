"""The map (M)."""

from wayworn.rules.api.rulebook import Rule

MAP = (
    Rule(
        "M1",
        "The map's hexes",
        "A map has up to 10,000 hexes, with a million characters of notes. Each hex has a label "
        "and a land, and perhaps a name, notes, a town, and roads and rivers to its neighbours. A "
        "hex is 6 miles across unless you say otherwise.",
        ours=(
            "Hexes stand in columns with the even ones low, until you choose another layout.",
            (
                "A hex within the map's bounds that the key leaves out, or gives no land, has the "
                "map's usual land, which is plains at first."
            ),
            (
                "A key that says only that a hex has a road, or a river, joins it to each "
                "neighbour that has one."
            ),
            (
                "With no key, a hex is added whenever a scene or a leg is named for it, as in "
                "0605 Old tower."
            ),
            (
                "Your edits and finds, in up to 1,000 hexes, outlast a revised key, and its new "
                "notes are shown after those that you have rewritten."
            ),
        ),
    ),
    Rule(
        "M2",
        "From hex to hex",
        "A step into a neighbouring hex is one leg: the hex's width in its land, or on a road if "
        "one joins the two. Arriving sets the scene, and a hex with a river has water. The first "
        "arrival in a hex with notes stops the clock and shows them to you.",
        ours=(
            "In a game that counts hexes and not miles, a step is one hex.",
            "A road into a hex of water is a bridge or a causeway, and can be walked.",
            "With secrets hidden the clock still stops, and the notes stay out of sight.",
            "Marching with no route covers open country, and reaches no other hex.",
        ),
    ),
    Rule(
        "M3",
        "The quickest way",
        "Choosing a hex plans the quickest way there under your game's rules, at the present "
        "loads and in fair weather. It avoids whatever the party cannot enter, and says so if "
        "there is no way. More hexes are waypoints, and a neighbour chosen with no route is "
        "simply entered next.",
        ours=(
            "Quickest is by what your game counts: hours of marching, points or days.",
            "Ties go to the fewest hexes, and then to the lower label at the first difference.",
            (
                "A way starts from the last hex reached, and a step that is under way is kept if "
                "the way begins with it."
            ),
            "A change to the map plans the way afresh, through the same waypoints.",
            "A way has at most 400 steps.",
        ),
    ),
    Rule(
        "M4",
        "By air and aboard",
        "A way can be by land, by air or aboard. A boat keeps to water and rivers, and may begin "
        "and end on a hex beside them. A wagon keeps to roads and normal going.",
        ours=(
            "A river opens into any hex of water that it touches.",
            "A boat can put in at a waypoint, as it can at its goal.",
        ),
    ),
    Rule(
        "M5",
        "Lost on the map",
        "A group that gets lost bears left or right, on a secret d2, and each step that it begins "
        "is turned one side of the hex that way. Land, pace, water, encounters and notes are "
        "those of the true hex, while labels and plans are those believed. The error comes to "
        "light at the believed end of a way of more than one step, in a town, or when you say, "
        "and the way is then planned afresh.",
        ours=(
            "A step is not turned if that would leave the map or be impassable.",
            (
                "The error also comes to light if they can go neither aside nor straight on, if "
                "they are to go aboard, or after 200 hexes."
            ),
            "A group that is lost, but has never been turned, simply arrives.",
            "Ground gone astray with no route adds nothing to a way across the map.",
        ),
    ),
    Rule(
        "M6",
        "What the players know",
        "The players know the hexes that they have entered, with their names, the land of those "
        "next to them, and whatever you reveal. What they see while lost is drawn where they "
        "believe that they are. With secrets hidden, ways are planned through known hexes only, "
        "and a route shows only those.",
        ours=(
            "A key's notes are never theirs, though you can write a hex's notes for them.",
            "A road or a river is known from either end.",
            "What they glimpse while lost does not change a hex that they have walked through.",
            (
                "With secrets hidden, a plan and its risks go as far as the known hexes do, and "
                "the party still follows the whole way."
            ),
        ),
    ),
)
