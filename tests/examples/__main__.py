"""`make examples FROM=<folder or file>`."""

import sys
from pathlib import Path

from tests.examples.driver import play_example
from tests.examples.reading import examples_in


def main(sources):
    if missing := [source for source in sources if not Path(source).exists()]:
        print(f"There is no {missing[0]}.")
        return 1
    passed = failed = 0
    for example in (each for source in sources for each in examples_in(source)):
        try:
            play_example(example)
            passed += 1
        except AssertionError as error:
            failed += 1
            print(f"FAILED {example.title}\n  {error}")
    print(f"{passed} passed, {failed} failed" if passed or failed else "No examples were found.")
    return 0 if passed and not failed else 1


sys.exit(main(sys.argv[1:] or [Path(__file__).parent]))
