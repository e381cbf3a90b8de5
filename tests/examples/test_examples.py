from pathlib import Path

import pytest

from tests.examples.driver import play_example
from tests.examples.reading import Example, examples_in

EXAMPLES = list(examples_in(Path(__file__).parent))


@pytest.mark.parametrize("example", EXAMPLES, ids=lambda one: f"{one.path.stem}: {one.title}")
def test_example(example):
    play_example(example)


@pytest.mark.parametrize(
    "line",
    [
        "dance Brenna",
        "set Brenna luck=3",
        "pass 1 fortnight rest",
        "pass 1 turn rest gently",
        "party dance",
        "refused party dance",
        "refused pass 1 turn rest",
        "expect Brenna condition=fatigued",
        "expect Brenna luck=3",
        "pass 6 turns fight",
        "odds 6 turns fight Brenna condition=fresh 1/3",
    ],
)
def test_a_wrong_or_unknown_line_fails_its_example(line):
    lines = list(enumerate(["rules wsg", "character Brenna", line], 1))
    with pytest.raises(AssertionError, match=r"x\.txt:3"):
        play_example(Example(Path("x.txt"), "Wrong", lines))
