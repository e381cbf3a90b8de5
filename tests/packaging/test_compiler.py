"""What the build takes out of the app's code does not change what it does."""

import traceback

import pytest

from tools.compiler import without_inner_names, without_lines

SOURCE = """
class Mule:
    def load(self, sacks, *more, each=10, **extras):
        total = sum(sacks) + sum(more)
        spare = len(extras)
        return [total * each + n for n in range(2)], (lambda: spare)()

def named():
    mule = 1
    return locals()

def stumble():
    steps = 0
    return 1 / steps
"""


@pytest.fixture
def module():
    names = {}
    exec(without_lines(without_inner_names(compile(SOURCE, "mule.py", "exec"))), names)
    return names


def test_keywords_closures_and_locals_still_work(module):
    assert module["Mule"]().load(sacks=[1, 2], each=2, rope=1) == ([6, 7], 1)
    assert module["named"]() == {"mule": 1}
    assert "steps" not in module["stumble"].__code__.co_varnames


def test_a_traceback_gives_the_function_and_the_line_on_which_it_begins(module):
    with pytest.raises(ZeroDivisionError) as raised:
        module["stumble"]()
    assert traceback.extract_tb(raised.tb)[-1][:3] == ("mule.py", 12, "stumble")
