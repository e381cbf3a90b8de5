"""The clock, activities and supplies (C)."""

from wayworn.rules.api.rulebook import Rule

CLOCK = (
    Rule(
        "C1",
        "The clock",
        "The whole party shares one clock. A round lasts a minute in AD&D and Ten rounds, 30 "
        "seconds in Die Hard and The One Ring, and 10 seconds in OSE.",
        ours=(
            "A mix of rules uses the longest of their rounds, and animals alone use a minute.",
            "One tap moves the clock a year at most.",
        ),
        switch="The round follows the rules in play by default, or can be fixed at 6, 10, 30 or "
        "60 seconds.",
    ),
    Rule(
        "C2",
        "Dawn to dawn",
        "The day's number changes at 06:00, and meals and daily limits are reckoned then. A "
        "campaign opens at that hour on day 1.",
        ours=(
            "The hours after midnight count as part of the day before.",
            "Setting the clock only moves its hands: nobody tires, rests or eats.",
            "This dawn is always 06:00, whenever the sun rises (J1).",
        ),
    ),
    Rule(
        "C3",
        "Order of events",
        "With the same dice, one long step gives the same result as many short ones. Earlier rolls "
        "are made first, and those due together go down the party list.",
        ours=(
            "A long step pauses on bad news, and warns before a death that the clock would bring.",
            (
                "A roll or a task that falls due exactly at dawn is settled before the day's "
                "meal, and the new day's weather comes after it."
            ),
            "Arrivals are settled before an encounter check that falls at the same moment.",
        ),
    ),
    Rule(
        "C4",
        "What everyone does",
        "Everyone does what their group is doing, unless you give them an activity of their own. "
        "Sitting, sleeping and being carried smoothly are rest. Forced marching, fighting and hard "
        "effort are strenuous.",
        ours=(
            (
                "Exploring, standing watch, a plain march and being jostled neither strain people "
                "nor rest them."
            ),
            (
                "Marching on foot is strenuous when severely encumbered, or with any encumbrance "
                "under the Dungeoneer's Survival Guide."
            ),
            (
                "However hard a mount runs or flies, its rider only counts as marching, unless "
                "fighting."
            ),
            "For a land animal any march is work, and fighting or hard effort is hard work.",
            "An animal with no rider rests through the party's fights, exploring and hard effort.",
            "A flying mount rests whenever it is on the ground.",
            "A dead, collapsed or bolting mount cannot be ridden, so its rider goes on foot.",
        ),
    ),
    Rule(
        "C5",
        "Unable to continue",
        "The clock waits when someone is in no state to do what the others are doing. You can let "
        "them rest, have them carried or, if their rule permits, force them on.",
        ours=(
            (
                "Being carried is rest, but rough ground, a forced march, a fight or hard effort "
                "makes it jostling."
            ),
            "Animals cannot be carried.",
            (
                "Nobody travels while resting, so whoever rests stays behind, in one group for "
                "each place, and can rejoin at a tap."
            ),
            "Those left behind carry none of the stores, but are still fed from them.",
            "Grounded flyers and the carried go along.",
            (
                "Odds suppose that whoever rests joins in again when able, and following a route "
                "waits for them."
            ),
            (
                "A character with no hit points left can only lie still or be carried, and is "
                "spared all strain and checks."
            ),
            "A foe with no hit points left simply drops out of the fight, and the clock runs on.",
            "Whether a character dies of lost hit points is for you to say.",
        ),
    ),
    Rule(
        "C6",
        "Food and water",
        "At dawn each member gets the food and water that they are set to: full, short or none. "
        "Supplies never run out unless you count the stores, and if those are too low you pick who "
        "misses that day's share. Feeding someone by hand gives a whole day's worth on the spot.",
        ours=(
            "A short ration is half of a full one.",
            "A town supplies everything, and a scene with water spares the party's own.",
            "Monsters take nothing from the stores.",
            (
                "Grazing animals feed themselves where there is grazing (J2), and otherwise eat "
                "fodder."
            ),
            (
                "A meal by water or in town refills the skins, stopping short of any weight that "
                "would slow the party."
            ),
            (
                "What the skins hold rises to any greater amount of water that you enter, and "
                "falls only when you lower it."
            ),
            "A member can be marked as needing no food, or no water.",
            "The days that a store is said to last suppose fair weather and the present scene.",
        ),
    ),
    Rule(
        "C7",
        "The last word",
        "You have the last word on any number or condition, and can restore a member by magic. "
        "Each such change goes in the journal.",
        ours=(
            (
                "Magic undoes tiredness, hunger and even death, but not forgotten spells or hit "
                "points lost to blows."
            ),
        ),
    ),
    Rule(
        "C8",
        "Camp and watches",
        "Making camp serves the day's meal and puts everyone to rest until the next sunrise, or "
        "for the time that you choose. Sentries count as exploring while on watch. You can stop "
        "the night as any watch begins, then carry on.",
        ours=(
            (
                "A camp and its watches belong to one group; others that are resting camp too, "
                "and you are asked about the rest."
            ),
            (
                "A camp stands through a fight, but is struck when its group is told to do "
                "anything else but rest."
            ),
            "A camp pitched at sunrise lasts a whole day and night, and none ends before 06:00.",
            (
                "Watches cover only the camp's hours between sunset and sunrise, or all of a camp "
                "that has none."
            ),
            (
                "They share that time evenly in whole tens of minutes, and the last takes what is "
                "over."
            ),
            "A camp that spans two nights sets watches for the one that it has more of.",
        ),
    ),
    Rule(
        "C9",
        "Splitting the party",
        "Groups can go their own ways, each with a name, a scene, an activity, a route and a pace, "
        "while time passes equally for all. Nothing happens to a member who is marked away, and "
        "they use no supplies.",
        ours=(
            "A mount leaves with its rider.",
            "A campaign holds up to 200 members in up to 12 groups.",
            (
                "All groups draw on the same stores, whichever carries them, and have the same "
                "weather."
            ),
        ),
    ),
    Rule(
        "C10",
        "Lights and timers",
        "Lights (L5) and timers that you name count down as time passes, and the clock pauses when "
        "one runs out. Wandering monsters are under J6.",
        ours=(
            "A light that burns out while everyone rests does not pause the clock.",
            "A campaign holds up to 30 lights and timers.",
        ),
    ),
    Rule(
        "C11",
        "Picking up again",
        "When something breaks into a hex, a leg of a journey or a rest, Wayworn remembers how "
        "much is still to go, even after a fight or a reload. You can resume it from that point, "
        "or give it up. Until you choose, the party cannot begin another hex or leg, or end its "
        "journey.",
        ours=(
            "Time and Travel Points already spent on what you give up are not refunded.",
            "An unfinished rest waits out a fight, but lapses if the group does anything else.",
            (
                "Changing the campaign's rule sets drops whatever was unfinished, and a group "
                "that rejoins the party drops its own."
            ),
            (
                "Following a route in miles leaves nothing to finish first, since the party's "
                "position shows what remains."
            ),
        ),
    ),
    Rule(
        "C12",
        "When orders lapse",
        "An order or a mark lasts only as long as its cause, and the news tells you when it ends.",
        ours=(
            (
                "Your answer for someone who cannot go on holds until they are able, or their "
                "group changes activity."
            ),
            "One tap that travels for days asks only once whether to carry them.",
            (
                "A member's own activity holds until you end it or their group camps, but one "
                "given during a fight ends with the fight."
            ),
            (
                "A pushed pace holds until the route or journey ends or, with no route, until "
                "the group camps."
            ),
            "A place is safe until the group leaves it, or you make it another kind of place.",
            "A group is lost until that is revealed, you end it, or they are in a town.",
            "Ground gone astray is forgotten if you delete or replace the leg that it came off.",
        ),
    ),
)
