"""The shape of one rule's explanation."""

from typing import NamedTuple

# By the letter that starts a rule's id.
SOURCES = {
    "C": "Wayworn's own rules",
    "A": "Wilderness and Dungeoneer's Survival Guides",
    "B": "Wilderness Survival Guide",
    "R": "Wilderness Survival Guide",
    "F": "Wilderness Survival Guide",
    "D": "Die Hard 0e, from The Disoriented Ranger",
    "V": "A reader's comment on Die Hard 0e",
    "T": "The One Ring, second edition",
    "P": "Travel Points and Fatigue, an OSE house rule",
}


class Entry(NamedTuple):
    id: str
    title: str
    text: str  # what the rule says
    ours: tuple[str, ...] = ()  # our rulings, where the source is silent or unclear
    switch: str = ""  # a house-rule setting, and its default

    @property
    def source(self) -> str:
        return SOURCES[self.id[0]]
