"""Names that tell a campaign from its copies."""

import re
from collections.abc import Collection
from itertools import chain, count

LONGEST_NAME = 60


def copy_name(name: str, taken: Collection[str]) -> str:
    """The first of 'The Keep (copy)', 'The Keep (copy 2)' and so on that is free."""
    stem = re.sub(r" \(copy( \d+)?\)$", "", name)
    endings = chain([" (copy)"], (f" (copy {number})" for number in count(2)))
    names = (stem[: LONGEST_NAME - len(ending)].rstrip() + ending for ending in endings)
    return next(each for each in names if each not in taken)
