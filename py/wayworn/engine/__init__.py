"""One pure step: a campaign and a command give a campaign and its rulings, or a refusal."""

from wayworn.engine.play import Play
from wayworn.engine.step import apply

__all__ = ["Play", "apply"]
