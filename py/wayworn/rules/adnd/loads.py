"""What AD&D's characters can carry, and when it tells on them (L1, C4)."""

from collections.abc import Sequence

from wayworn.rules.adnd import abilities, effects
from wayworn.rules.adnd.fatigue import DROP, Fatigue
from wayworn.rules.adnd.options import AdndOptions
from wayworn.rules.api.moment import Moment
from wayworn.rules.common.loads import CoinLoads


class AdndLoads(CoinLoads):
    def __init__(self, *straining: str) -> None:
        super().__init__()
        self.straining = straining  # the degrees of encumbrance

    def limits(self, m: Moment) -> Sequence[int]:
        """Each moves with the allowance for the present STR."""
        scores = effects.lowered(m, DROP[m.track(Fatigue).stage])
        allowance = abilities.worth(scores, m.options(AdndOptions)).weight_gp
        return [limit + allowance for limit in super().limits(m)]

    def strains(self, m: Moment, *, weighed: bool) -> bool:
        if not weighed:
            return m.character.encumbrance in self.straining
        feet = self.feet(m)
        return ("none" if feet > 20 else "encumbered" if feet == 20 else "severe") in self.straining
