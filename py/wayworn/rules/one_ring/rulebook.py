"""The One Ring, second edition (T)."""

from wayworn.rules.api.rulebook import Rule, credited

RULES = (
    Rule(
        "T1",
        "Becoming Weary",
        "Add a hero's Fatigue to their Load: unless Endurance is higher than that, they are "
        "Weary. A Weary hero scores nothing for a Success die that shows 1, 2 or 3. It ends the "
        "moment that Endurance is higher again, so dropping gear can help.",
    ),
    Rule(
        "T2",
        "Falling unconscious",
        "A hero with no Endurance left falls senseless. If not Wounded, they come to an hour "
        "later with 1 point.",
    ),
    Rule(
        "T3",
        "Short rest",
        "Once a day, an hour's rest gives back Endurance equal to STRENGTH. A Wounded hero "
        "gains none.",
        ours=("A hero who begins it unconscious gains nothing but the 1 point for waking.",),
    ),
    Rule(
        "T4",
        "Prolonged rest",
        "A night's sleep gives back all Endurance, or only STRENGTH to a Wounded hero. Heroes get "
        "one a day, or as many as they like somewhere safe, and the Loremaster may grant another.",
        ours=(
            "It takes 8 hours, and counts against the day in which it starts.",
            (
                "The first of each day need not be declared: 8 hours of rest on end will do, as "
                "will a camp that long or any night of a journey, however short."
            ),
            "No hour counts towards two of them, so a long stay gives one for each day.",
            (
                "Standing a watch does not spoil it, and a fight only pauses one that was declared "
                "or is part of a camp."
            ),
            "A rest of either length that is cut short gives nothing, and can be taken again.",
        ),
    ),
    Rule(
        "T5",
        "Journeys and Fatigue",
        "The Guide's Marching Test sets how far the company gets before an event (there is none if "
        "that takes it all the way), and a Success die picks the Scout, Look-out or Hunter to "
        "face it. A Feat die names the event (Favoured in Border Lands, Ill-favoured in Dark "
        "Lands), which gives everyone 0 to 3 Fatigue. Each day of forced march adds 1, and none of "
        "it wears off along the way.",
        ours=(
            "A day's journey is 6 hours of marching, or 8 if forced, and then camp.",
            (
                "Unless it is forced, it ends sooner if an animal reaches its safe limit (B1), "
                "and covers the same ground."
            ),
            (
                "Forced marching, on a leg or not, gives its Fatigue at the next dawn, and a day "
                "of it that runs on past dawn still gives only 1."
            ),
            (
                "The day saved by a Short Cut comes off the next leg, and is lost if the journey "
                "ends first."
            ),
            "The day lost to a Mishap passes at once, at the same pace as the leg.",
            (
                "If nobody has the role that is rolled, the first hero faces the event unless you "
                "pick another."
            ),
            (
                "Riding and forced marching leave parts of days, which carry from leg to leg so "
                "that the journey is rounded up only once."
            ),
            "A company that marches at all is no longer in a safe place.",
            "A forced march lasts until you end it, or the journey ends.",
            (
                "On a route, the table of lands (J2) says which hexes are hard: all but road and "
                "plains, unless you change it or give a hex its own going."
            ),
            (
                "An event takes the region last named on the route so far, or Wild Lands if none "
                "was, unless you pick one."
            ),
            (
                "The Marching Test reads the campaign's season (J1), and weather does not "
                "lengthen a journey."
            ),
            "A plan of the route supposes that there are no events.",
        ),
    ),
    Rule(
        "T6",
        "Journey's end",
        "On arrival, take the Vigour of a hero's mount off their Fatigue. A successful Travel "
        "roll takes off 1 more, and another for each success icon. What is left goes at 1 for "
        "every prolonged rest somewhere safe.",
        ours=("A Dying or poisoned hero's rest removes no Fatigue.",),
    ),
    Rule(
        "T7",
        "Injury and Wounds",
        "Cold, falls, fire, suffocation and poison cost a Feat die of Endurance, Favoured if "
        "moderate and Ill-favoured if grievous: the rune costs nothing and the Eye everything. At "
        "0, a fall or fire Wounds, and the others leave the hero Dying, with an hour for a Healing "
        "roll. A first Wound lasts a Feat die of days (with the rune, only the fight), but the Eye "
        "or a second Wound means Dying. First aid, once for each Wound, shortens it by a day and "
        "by another for each success icon, to no less than 1. Saving a Dying hero who is Wounded "
        "lengthens the Wound by 10 days.",
        ours=(
            (
                "Favoured keeps the higher Feat die here as elsewhere, with the rune highest and "
                "the Eye lowest, although a higher number is a greater loss."
            ),
            (
                "Poison rolls again each dawn until the rune shows, and you repeat the roll for "
                "other lasting harm."
            ),
            (
                "A Wound loses a day at each dawn, and one that you set or import without days "
                "asks you for them."
            ),
            (
                "A Dying hero gains nothing from rest until treated, and the clock stops to warn "
                "you before they die."
            ),
            (
                "The Healing roll that saves a Dying hero is also the Wound's first aid, and the "
                "Eye's Wound starts from 0, so a plain success leaves it 9 days."
            ),
        ),
    ),
)


def rules() -> list[Rule]:
    return credited("The One Ring, second edition", *RULES)
