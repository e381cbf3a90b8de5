"""What a leg can be made aboard (J8). The miles a day are those of Old-School Essentials."""

from typing import NamedTuple

from wayworn.core.clock import HOUR

DAY_ABOARD = 8 * HOUR  # in which a vessel covers its miles a day


class Vessel(NamedTuple):
    miles: int  # a day
    floats: bool = True


VESSELS = {
    "cart or wagon": Vessel(12, floats=False),
    "raft": Vessel(12),
    "canoe": Vessel(18),
    "rowed galley": Vessel(18),
    "river boat": Vessel(36),
    "sailing boat": Vessel(72),
    "large ship": Vessel(72),
    "small ship": Vessel(90),
    "longship": Vessel(90),
}
