"""The Feat die, on a plain d12."""

from typing import Literal

from wayworn.rules.api.moment import Voice

EYE = 11
RUNE = 12
Favour = Literal["Favoured", "plain", "Ill-favoured"]


def _worth(face: int) -> int:
    return 0 if face == EYE else face


def feat(voice: Voice, rule: str, name: str, favour: Favour = "plain") -> int:
    dice = 1 if favour == "plain" else 2
    label = f"{name}: {'' if dice == 1 else favour + ' '}Feat die (11 is the Eye, 12 the rune)"
    faces = voice.faces(rule, label, dice, 12, "high")
    return (min if favour == "Ill-favoured" else max)(faces, key=_worth)


def shown(face: int) -> str:
    return {EYE: "the Eye", RUNE: "Gandalf's rune"}.get(face, str(face))
