"""The sample party."""

from wayworn.party.member import Member
from wayworn.rules.adnd.sheet import Spell, Spellbook
from wayworn.rules.api.samples import person

PRAYERS = ((1, "Bless"), (1, "Light"), (1, "Cure Light Wounds"), (1, "Command"), (2, "Chant"))


def party(others: list[Member]) -> list[Member]:
    spells = Spellbook(spells=tuple(Spell(level=level, name=name) for level, name in PRAYERS))
    return [
        *others,
        person("Brenna", 36, 4, (18, 9, 10, 12, 14, 11), level=4),
        person("Odo", 17, 5, (12, 11, 14, 9, 10, 13), character_class="cleric", level=3).with_part(
            spells
        ),
        person("Mira", 14, 5, (9, 14, 10, 17, 12, 15), character_class="thief", level=4),
    ]
