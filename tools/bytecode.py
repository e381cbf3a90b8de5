"""Turns Python source into zips of bytecode for the browser's Python."""

import io
import json
import lzma
import subprocess
from collections.abc import Iterable
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZIP_STORED, ZipFile, ZipInfo

from tools import ROOT

Graph = dict[str, list[str]]
Contents = dict[str, bytes]  # by path


def compile_tree(source: Path, target: Path, *, stdlib: Path, optimize: int) -> None:
    """Write a .pyc under `target` for each .py under `source`, or `app.marshal` for the app's."""
    target.mkdir(parents=True, exist_ok=True)
    runner = ROOT / "tools/pyodide.mjs"
    subprocess.run(["node", runner, source, target, str(optimize), stdlib], check=True)


def import_graph(compiled: Path) -> Graph:
    """What each module of a compiled tree imports."""
    graph: Graph = json.loads((compiled / "imports.json").read_bytes())
    return graph


def frozen_modules(compiled: Path) -> set[str]:
    """Those of a compiled tree that the interpreter has built in, and never looks for."""
    return set(json.loads((compiled / "frozen.json").read_bytes()))


def module_file(compiled: Path, module: str) -> Path:
    path = compiled.joinpath(*module.split("."))
    return path / "__init__.pyc" if path.is_dir() else path.with_suffix(".pyc")


def files_in(folder: Path) -> list[Path]:
    return sorted(path for path in folder.rglob("*") if path.is_file())


def contents(folder: Path, files: Iterable[Path]) -> Contents:
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in files}


def zipped(files: Contents, method: int = ZIP_DEFLATED) -> bytes:
    """In order and without dates, so that an unchanged zip is not downloaded again."""
    archive = io.BytesIO()
    with ZipFile(archive, "w") as packed:
        for name in sorted(files):
            packed.writestr(ZipInfo(name), files[name], method, compresslevel=9)
    return archive.getvalue()


def zipped_with_xz(files: Contents) -> bytes:
    """Compressed as one stream, many small modules take half the room that a zip gives them."""
    return xz(zipped(files, ZIP_STORED))


def xz(bytecode: bytes) -> bytes:
    # Bytecode has no alignment for `pb` to find. The window holds the whole of any one stream.
    tuned = {"preset": 9 | lzma.PRESET_EXTREME, "dict_size": 1 << 22, "lc": 4, "pb": 0}
    return lzma.compress(bytecode, filters=[{"id": lzma.FILTER_LZMA2, **tuned}])
