"""The One Ring, second edition (T)."""

from wayworn.ui.rulebook.entry import Entry

ONE_RING = (
    Entry(
        "T1",
        "Becoming Weary",
        "Add a hero's Fatigue to their Load: unless Endurance is higher than that, they are "
        "Weary. A Weary hero scores nothing for a Success die that shows 1, 2 or 3. It ends the "
        "moment that Endurance is higher again, so dropping gear can help.",
    ),
    Entry(
        "T2",
        "Falling unconscious",
        "A hero with no Endurance left falls senseless. If not Wounded, they come to an hour "
        "later with 1 point.",
    ),
    Entry(
        "T3",
        "Short rest",
        "Once a day, an hour's rest gives back Endurance equal to STRENGTH. A Wounded hero "
        "gains none.",
        ours=("A hero who begins it unconscious gains nothing but the 1 point for waking.",),
    ),
    Entry(
        "T4",
        "Prolonged rest",
        "A night's sleep gives back all Endurance, or only STRENGTH to a Wounded hero. Heroes "
        "get one a day, or as many as they like somewhere safe, and the Loremaster may grant "
        "another. Letting time pass is not enough: declare the rest, or make camp.",
        ours=(
            "It takes 8 hours, and counts against the day in which it starts.",
            (
                "A camp of 8 hours or more includes it, as does every night of a journey, "
                "however short."
            ),
            "Standing a watch does not spoil it.",
            "A rest of either length that is cut short gives nothing, and can be taken again.",
        ),
    ),
    Entry(
        "T5",
        "Journeys and Fatigue",
        "The Guide's Marching Test sets how far the company gets before an event, and a Success "
        "die picks the Scout, Look-out or Hunter to face it. A Feat die names the event "
        "(Favoured in Border Lands, Ill-favoured in Dark Lands), which gives everyone 0 to 3 "
        "Fatigue. Each day of forced march adds 1, and none of it wears off along the way.",
        ours=(
            "A day's journey is 6 hours of marching, or 8 if forced, and then camp.",
            "Any forced marching in a day, on a leg or not, gives its Fatigue at the next dawn.",
            (
                "The day saved by a Short Cut comes off the next leg, and is lost if the journey "
                "ends first."
            ),
            "The day lost to a Mishap passes at once, at the same pace as the leg.",
            (
                "If nobody has the role that is rolled, the first hero faces the event unless "
                "you pick another."
            ),
        ),
    ),
    Entry(
        "T6",
        "Journey's end",
        "On arrival, take the Vigour of a hero's mount off their Fatigue. A successful Travel "
        "roll takes off 1 more, and another for each success icon. What is left goes at 1 for "
        "every prolonged rest somewhere safe.",
        ours=("A Dying or poisoned hero's rest removes no Fatigue.",),
    ),
    Entry(
        "T7",
        "Injury and Wounds",
        "Cold, falls, fire, suffocation and poison cost a Feat die of Endurance, Favoured if "
        "moderate and Ill-favoured if grievous: the rune costs nothing and the Eye everything. "
        "At 0, a fall or fire Wounds, and the others leave the hero Dying, with an hour for a "
        "Healing roll. A first Wound lasts a Feat die of days (with the rune, only the fight), "
        "but the Eye or a second Wound means Dying.",
        ours=(
            (
                "Favoured keeps the higher Feat die here as elsewhere, with the rune highest and "
                "the Eye lowest, although a higher number is a greater loss."
            ),
            (
                "Poison rolls again each dawn until the rune shows, and you repeat the roll for "
                "other lasting harm."
            ),
            "A Wound loses a day at each dawn.",
            (
                "A Dying hero gains nothing from rest, and the clock stops to warn you before "
                "they die."
            ),
        ),
    ),
)
