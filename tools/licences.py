"""Gathers the licence of everything that the site ships."""

import json
from collections.abc import Iterator
from importlib.metadata import distributions
from pathlib import Path

from tools import ROOT

# Pyodide needs these only under Node.
NOT_SHIPPED = ("node_modules/@types/emscripten", "node_modules/ws")

INSIDE_PYODIDE = """\
Pyodide is built from CPython (PSF-2.0, printed in full under typing_extensions) and the libraries
that CPython incorporates, https://docs.python.org/3.14/license.html, with Emscripten (MIT),
https://github.com/emscripten-core/emscripten/blob/main/LICENSE.
Pyodide's source is at https://github.com/pyodide/pyodide. This site ships its Python files, and
those of the Python packages below, compiled to bytecode, without unused modules or pydantic's
search for plugins."""


def licences(python_packages: Path) -> str:
    sections = [
        ("Wayworn", (ROOT / "LICENSE").read_text("utf-8")),
        ("The Python runtime", INSIDE_PYODIDE),
        *sorted(_from_pip(python_packages)),
        *sorted(set(_from_npm())),
    ]
    return "\n\n".join(f"{title}\n{'=' * 79}\n{text.strip()}\n" for title, text in sections)


def _from_pip(folder: Path) -> Iterator[tuple[str, str]]:
    for package in distributions(path=[str(folder)]):
        files = [file for file in package.files or () if file.name.startswith("LICENSE")]
        yield f"{package.name} {package.version}", "\n".join(f.read_text("utf-8") for f in files)


def _from_npm() -> Iterator[tuple[str, str]]:
    for path, locked in json.loads((ROOT / "package-lock.json").read_bytes())["packages"].items():
        if not path or locked.get("dev") or path in NOT_SHIPPED:
            continue
        package = json.loads((ROOT / path / "package.json").read_bytes())
        text = "\n".join(file.read_text("utf-8") for file in sorted((ROOT / path).glob("LICENSE*")))
        yield f"{package['name']} {package['version']}", text or _by_reference(package)


def _by_reference(package: dict[str, str]) -> str:
    """For a package that names its licence but carries no copy."""
    licence, author = package["license"], package.get("author", f"the {package['name']} authors")
    return f"By {author}. Licensed under {licence}: https://spdx.org/licenses/{licence}.html"
