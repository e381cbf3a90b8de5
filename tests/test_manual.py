import re

import pytest

from tools import ROOT

PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").rglob("*.md"))]


def test_the_python_example_prints_what_it_says(capsys):
    path = (ROOT / "docs/developing/architecture.md").read_text("utf-8")
    (code,) = re.findall(r"```python\n(.*?)```", path, re.DOTALL)
    exec(code, {})
    assert capsys.readouterr().out == code.rpartition("# ")[2]


@pytest.mark.parametrize("path", PAGES, ids=lambda path: path.name)
def test_every_link_leads_somewhere(path):
    links = re.findall(r'(?:\]\(|src=")(?!https?:)([^)"#]+)', path.read_text("utf-8"))
    assert [link for link in links if not (path.parent / link).exists()] == []


@pytest.mark.parametrize("path", PAGES, ids=lambda path: path.name)
def test_every_source_file_that_is_named_exists(path):
    named = re.findall(r"`([\w/]+\.py)`", path.read_text("utf-8"))
    files = [
        str(one) for folder in ("py", "tests", "tools") for one in (ROOT / folder).rglob("*.py")
    ]
    assert [name for name in named if not any(one.endswith(f"/{name}") for one in files)] == []
