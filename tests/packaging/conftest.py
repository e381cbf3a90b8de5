"""Wayworn as a stranger installs it: built from a git URL, run away from the checkout."""

import shutil
import subprocess
import sys

import pytest

from tools import ROOT

SOURCES = [
    *("py", "static", "tools", "index.html", "pyscript.toml", "pyproject.toml", "LICENSE"),
    *("package.json", "package-lock.json", "requirements-dev.txt", "README.md", ".gitignore"),
]
PIP = [sys.executable, "-m", "pip", "--quiet"]


def run(*command, **options):
    return subprocess.run(command, check=True, stdout=subprocess.PIPE, text=True, **options).stdout


@pytest.fixture(scope="session")
def installed(tmp_path_factory):
    """A folder holding the installed package, with its command in bin/."""
    folder = tmp_path_factory.mktemp("packaging")
    repository = folder / "repository"
    # A repository of the working tree, so that uncommitted changes are tested too.
    shutil.copytree(ROOT, repository, ignore=_all_but_sources)
    git = ["git", "-C", repository, "-c", "user.name=test", "-c", "user.email=test@example.com"]
    run(*git, "init", "--quiet")
    run(*git, "add", ".")
    run(*git, "commit", "--quiet", "--no-gpg-sign", "--message=Snapshot")
    run(*PIP, "wheel", "--no-deps", f"--wheel-dir={folder}", f"git+{repository.as_uri()}")
    (wheel,) = folder.glob("*.whl")
    run(*PIP, "install", "--no-deps", f"--target={folder / 'installed'}", wheel)
    return folder / "installed"


def _all_but_sources(folder, names):
    return set(names) - set(SOURCES) if folder == str(ROOT) else ()
