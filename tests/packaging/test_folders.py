"""Neither the build nor the command writes over someone's files."""

import pytest

from tools.site import build
from wayworn.cli import main


@pytest.fixture
def occupied(tmp_path):
    (tmp_path / "index.html").write_text("My own page")
    yield tmp_path
    assert [path.read_text() for path in tmp_path.iterdir()] == ["My own page"]


def test_the_build_refuses_a_folder_that_is_not_a_build(occupied):
    with pytest.raises(SystemExit, match="something other than a built site"):
        build(occupied)


def test_export_refuses_a_folder_in_use(occupied):
    with pytest.raises(SystemExit, match="not empty"):
        main(["--site", str(occupied), "export", str(occupied)])


def test_a_missing_site_says_how_to_build_one(tmp_path):
    with pytest.raises(SystemExit, match="make serve"):
        main(["--site", str(tmp_path), "serve"])
