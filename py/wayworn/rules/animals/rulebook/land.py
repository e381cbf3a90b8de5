"""Land mounts and pack animals (B)."""

from wayworn.rules.api.rulebook import Rule

LAND_ANIMALS = (
    Rule(
        "B1",
        "Safe hours",
        'An animal works without risk for 1 hour per 2" of its rate on this ground with this '
        "load, up to 12 hours. It will not go where that rate is 0, nor budge when overloaded.",
        ours=(
            "Odd inches are dropped, but there is always 1 safe hour.",
            "Resting 8 hours on end gives back all the safe hours.",
            "An hour of hard work spends 2 safe hours, but past the limit each hour counts once.",
            (
                "A disturbance of under 10 minutes only pauses a land animal's rest, whatever "
                "the rest is for."
            ),
        ),
        switch="With Travel Points, by default only overspent points tire an animal, as hours "
        "past its limit; you can count every hour instead.",
    ),
    Rule(
        "B2",
        "Past the limit",
        "Each further hour of work ends with a roll for fatigue. The chance grows every hour, "
        "by 20% on normal ground, 35% on rugged and 50% on very rugged.",
        ours=("If the ground changes, an hour adds the figure for the ground on which it ends.",),
    ),
    Rule(
        "B3",
        "Recovering from overwork",
        "An animal fatigued by work must rest 12 hours on end, and 2 more for every hour that "
        "it went beyond its limit. So 2 hours too many cost 16 of rest.",
        ours=("Work done after it became fatigued adds to the debt, and only whole hours count.",),
    ),
    Rule(
        "B4",
        "Fatigued by hunger",
        "Two days in a row with nothing to eat or drink fatigue an animal, and so do four in a "
        "row on anything under full rations. Give it a full ration, then let it rest 8 hours.",
        ours=(
            "For land animals, a full ration always means both food and water.",
            (
                "Hunger and overwork must each be cured, though the same hours of rest count "
                "towards both."
            ),
        ),
    ),
    Rule(
        "B5",
        "A fatigued animal",
        "It moves at half rate, apart from one round in every ten, and its AC is 2 worse. It "
        'will not cross ground where even its fresh rate is only 3": very rugged ground, say, '
        "for a camel or a heavily laden horse.",
    ),
    Rule(
        "B6",
        "Driving it on",
        "Working a fatigued animal risks exhaustion: 20% after one hour, 40% after two, and so "
        "on. Resting it for an hour puts the risk back to the start.",
    ),
    Rule(
        "B7",
        "An exhausted animal",
        "It halts and takes no notice of anything. It collapses on 25% with no load, 50% with a "
        "rider or a normal load, and 75% with more. Half of all exhausted animals are doomed, "
        "and die 1d4 hours later.",
        ours=(
            "An animal that keeps its feet rolls for death all the same.",
            "The roll for death is kept from the players.",
        ),
    ),
    Rule(
        "B8",
        "The critical hours",
        "An exhausted animal that is not doomed takes 1d6-3 damage every hour for 8 hours, and "
        "0 hit points kills it. A survivor then heals 2 an hour. When it has made up the loss, "
        "it is only fatigued.",
        ours=(
            "Its rest for overwork does not begin until then.",
            "Hit points that you give back count towards making up the loss.",
        ),
    ),
    Rule(
        "B9",
        "Weakened by want",
        "An animal that has gone as many days without food, or without water, as it can bear is "
        "weakened. Its rate and the loads that it can carry are halved.",
        ours=(
            (
                "We found no figures, so an animal bears 6 days without food and 3 without water, "
                "which you can change on its form."
            ),
            (
                "A camel bears 14 days of either, and those days do not count towards fatigue "
                "from hunger."
            ),
            "It weakens at the dawn that ends the last of those days.",
            "Fatigue does not halve a weakened animal's rate a second time.",
            (
                "Where loads are not weighed, one picked as normal or heavy is relative to what "
                "it can carry now, so only a load given as a weight can become too much."
            ),
        ),
    ),
    Rule(
        "B10",
        "An incapacitated animal",
        "Going without for half as long again (dropping fractions) incapacitates an animal. So "
        "does more than 30 minutes of hard work in one day while weakened. Bearing more than a "
        "normal load over rough ground is hard work here.",
        ours=(
            "Want never incapacitates it on the same day that it weakens.",
            "It manages the 30 minutes, and drops the moment that it is asked for more.",
        ),
    ),
    Rule(
        "B11",
        "Close to death",
        "An incapacitated animal can be led at a walk with nothing on its back. Ten minutes of "
        "anything harder kill it, even standing with more than a normal load, and so does a whole "
        "day in this state. Wayworn warns you first.",
        ours=(
            "A full ration stops the day's countdown.",
            "Brief efforts add up to the fatal 10 minutes until it improves.",
            "While it rests, its riders are taken to have got off.",
        ),
    ),
    Rule(
        "B12",
        "Nursing it back",
        "Give it a full ration, then 13 to 24 hours (1d12+12) of rest on end. That takes an "
        "incapacitated animal to weakened, or a weakened one to sound. The second step takes "
        "another ration and a new roll.",
        ours=("If it starves to weakness again before the rest is done, the ration is wasted.",),
    ),
    Rule(
        "B13",
        "Species notes",
        "Some species have needs of their own, such as a laden horse's hourly halt or a yak's "
        "cold mountains. They are listed on the animal, and flagged when they apply. You can "
        "change its figures, or make up a species.",
        ours=(
            (
                "An animal that joined before these rules were on keeps its rate and loads, makes "
                "three quarters of that rate on rugged ground and half on very rugged, and half "
                "of each above normal load."
            ),
            (
                "In all else it takes after the Guide's nearest species, or failing one reacts as "
                "a horse and flies as a hippogriff."
            ),
            (
                "Lameness, bolting, the horse's halt, a mule's lean days and a camel's lighter "
                "second week are reminders for you to apply."
            ),
            (
                "A camel that has gone without takes the missed days' share from the stores when "
                "next fed, up to 14 days' worth."
            ),
        ),
    ),
)
