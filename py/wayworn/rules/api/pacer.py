"""How a rule set that counts in hexes travels a route (J3). Without one, distance is in miles."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import ClassVar

from wayworn.core.model import Step
from wayworn.rules.api.moment import Table


class Pacer(ABC):
    # What each degree of pushing means, from 0, which is steady.
    paces: ClassVar[Sequence[str]]
    own_dialog: ClassVar[str] = ""  # if legs are walked through that, and only planned by this
    assumption: ClassVar[str] = ""  # of every plan

    def totals(self, table: Table, group: int) -> dict[str, str]:
        """Any more rows for a plan's table, from the state on arrival."""
        return {}

    def is_under_way(self, table: Table, group: int) -> bool:
        """Whether a group with no route is on a journey that its camps do not end (C12)."""
        return False

    def suppose_settled(self, table: Table, group: int) -> None:  # noqa: B027
        """Before a plan, sets aside anything that waits on the referee."""

    @abstractmethod
    def next_steps(self, draft: Table, group: int) -> Sequence[Step]:
        """To cross the route's first hex. With none, the group camps first.

        The draft is thrown away afterwards. Raises `Refusal` if no night's rest would help.
        """
