"""The manual and the site's licences say the same of the games."""

import pytest

from tools import ROOT
from tools.licences import ABOUT_GAMES, ATTRIBUTIONS


@pytest.mark.parametrize("statement", [*ATTRIBUTIONS, *ABOUT_GAMES], ids=lambda text: text[:60])
def test_the_credits_carry_each_statement_word_for_word(statement):
    assert statement in " ".join((ROOT / "docs/credits.md").read_text("utf-8").split())
