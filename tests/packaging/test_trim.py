"""Which library modules ship."""

from tools.trim import needed

LIBRARY = {
    "csv": ["re", "re.compile", "doctest"],
    "doctest": [],
    "re": [],
    "wave": [],
    "email": [],
    "email.utils": [],
}


def test_imports_are_followed_and_the_rest_is_dropped():
    assert needed(LIBRARY, ["csv"]) == {"csv", "re"}


def test_the_app_gets_even_a_module_that_libraries_are_denied():
    assert needed(LIBRARY, ["email.utils"]) == {"email", "email.utils"}
