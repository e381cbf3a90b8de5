"""Chooses the library modules to ship by following imports from the app."""

from collections.abc import Iterable
from fnmatch import fnmatchcase

from tools.bytecode import Graph

# Loaded by name or from C, so no import statement leads to them.
UNSEEN = [
    *("_pyodide*", "pyodide", "pyodide.*", "pyscript*", "pydantic.*", "site", "zipimport"),
    *("_pylong", "_strptime", "_sysconfig*", "copyreg", "traceback", "warnings"),
    *("encodings.utf_*", "encodings.*unicode_escape", "encodings.ascii", "encodings.latin_1"),
    *("encodings.cp437", "encodings.cp1252"),
]

# Libraries mention these for consoles, self-tests, networking, old interfaces, or as stand-ins
# for C modules that Pyodide has. Each ships only if the app itself imports it.
UNUSED = [
    *("_pydatetime", "_pydecimal", "_pyio", "_pyrepl", "argparse", "ctypes", "difflib"),
    *("doctest", "email", "ftplib", "http", "importlib.metadata", "multiprocessing", "optparse"),
    *("pdb", "pickletools", "plistlib", "pydoc", "sqlite3", "statistics", "tarfile"),
    *("unittest", "urllib.request", "asyncio.windows_events", "concurrent.interpreters"),
    *("pydantic.color", "pydantic.experimental", "pydantic.mypy", "pydantic.networks"),
    *("pydantic.v1", "xml.dom", "xml.sax", "pyodide.console", "pyodide.http"),
    *("concurrent.futures.interpreter", "concurrent.futures.process", "getopt", "py_compile"),
    *("pydantic.deprecated.decorator", "rlcompleter", "_py_abc", "_threading_local"),
]


def needed(library: Graph, app_imports: Iterable[str]) -> set[str]:
    """Every library module that the app or the runtime can reach."""
    asked = {module for name in app_imports for module in _with_parents(name)}
    unused = set(UNUSED) - asked
    waiting = [*asked, *(m for m in library if any(fnmatchcase(m, name) for name in UNSEEN))]
    kept: set[str] = set()
    while waiting:
        module = waiting.pop()
        line = _with_parents(module)
        if module in library and module not in kept and unused.isdisjoint(line):
            kept.add(module)
            waiting += [*line, *library[module]]
    return kept


def _with_parents(module: str) -> list[str]:
    parts = module.split(".")
    return [".".join(parts[: depth + 1]) for depth in range(len(parts))]
