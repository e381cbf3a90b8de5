"""What a game lets people carry, and what its supplies weigh (L1, L2)."""

from collections.abc import Sequence

from wayworn.core.model import Options
from wayworn.party.loads import Weights
from wayworn.rules.api.moment import Moment


class Loads:
    """As it stands, nothing is weighed. Weights are in coins, at ten to the pound."""

    weighs = False  # whether a campaign can turn loads on
    in_pounds = False  # on the screen
    weights = Weights(water=40, ration=20, light=20)
    flask_hours = 4
    options: type[Options] | None = None  # figures that the referee can edit under Journey rules

    def figure(self, coins: int) -> str:
        """Without its unit."""
        return f"{coins / 10:,.10g}" if self.in_pounds else f"{coins:,}"

    def in_words(self, coins: int) -> str:
        return f"{self.figure(coins)} {'lb' if self.in_pounds else 'coins'}"

    def limits(self, m: Moment) -> Sequence[int]:
        """The rising loads past which a character slows. Past the last they cannot travel."""
        return (10**9,)

    def at_ease(self, m: Moment) -> int:
        """The most that stowing gives a character while others have room."""
        return self.limits(m)[0]

    def move(self, m: Moment) -> int:
        """A character's rate in feet, under `m.load`."""
        return m.character.move

    def strains(self, m: Moment, *, weighed: bool) -> bool:
        """Whether a character's load makes a plain march strenuous (C4)."""
        return m.character.encumbrance == "severe"
