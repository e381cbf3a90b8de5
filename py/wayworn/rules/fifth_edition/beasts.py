"""The mounts and pack animals (E6)."""

from functools import cache

from wayworn.party.bestiary import Beast, Bestiary, plain_bestiary


def _beast(pounds: int, feet: int, hp: int, rations: int, *, flies: bool = False) -> Beast:
    return Beast(feet, (pounds, pounds), hp, food=rations, water=rations, ac=10, flies=flies)


BEASTS = {
    "Mule": _beast(420, 40, 11, 1),
    "Riding horse": _beast(480, 60, 13, 4),
    "Warhorse": _beast(540, 60, 19, 4),
    "Draft horse": _beast(540, 40, 15, 4),
    "Pony": _beast(225, 40, 11, 1),
    "Camel": _beast(450, 50, 17, 4),
    "Mastiff": _beast(195, 40, 5, 1),
    "Elephant": _beast(1320, 40, 76, 16),
    "Flying mount": _beast(480, 60, 20, 4, flies=True),
}


@cache
def bestiary() -> Bestiary:
    return plain_bestiary(
        BEASTS,
        {"war horse": "Warhorse", "pack mule": "Mule", "draught horse": "Draft horse"},
        {"horse": "Riding horse", "pack horse": "Draft horse", "donkey": "Mule", "dog": "Mastiff"}
        | dict.fromkeys(("griffon", "hippogriff", "pegasus", "giant eagle"), "Flying mount"),
    )
