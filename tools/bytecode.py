"""Turns Python source into zips of bytecode for the browser's Python."""

import json
import subprocess
from collections.abc import Iterable
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

from tools import ROOT

Graph = dict[str, list[str]]


def compile_tree(source: Path, target: Path, *, stdlib: Path, optimize: int) -> None:
    """Write a .pyc under `target` for each .py under `source`."""
    target.mkdir(parents=True, exist_ok=True)
    runner = ROOT / "tools/pyodide.mjs"
    subprocess.run(["node", runner, source, target, str(optimize), stdlib], check=True)


def import_graph(compiled: Path) -> Graph:
    """What each module of a compiled tree imports."""
    graph: Graph = json.loads((compiled / "imports.json").read_bytes())
    return graph


def module_file(compiled: Path, module: str) -> Path:
    path = compiled.joinpath(*module.split("."))
    return path / "__init__.pyc" if path.is_dir() else path.with_suffix(".pyc")


def files_in(folder: Path) -> list[Path]:
    return sorted(path for path in folder.rglob("*") if path.is_file())


def pack(folder: Path, files: Iterable[Path], archive: Path, method: int = ZIP_DEFLATED) -> None:
    """Zip in order and without dates, so that an unchanged zip is not downloaded again."""
    with ZipFile(archive, "w") as packed:
        for path in sorted(files):
            entry = ZipInfo(path.relative_to(folder).as_posix())
            packed.writestr(entry, path.read_bytes(), method)
