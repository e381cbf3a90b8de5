"""Builds the static site: `python -m tools.site [FOLDER]`."""

import argparse
import json
import shutil
import subprocess
from collections.abc import Iterable
from itertools import chain
from pathlib import Path
from tempfile import TemporaryDirectory

from tools import NODE_MODULES, ROOT
from tools.bytecode import (
    compile_tree,
    contents,
    files_in,
    frozen_modules,
    import_graph,
    module_file,
    xz,
    zipped,
    zipped_with_xz,
)
from tools.library import library
from tools.licences import licences
from tools.precache import snapshot_id, stamp
from tools.trim import needed

FONTS = [("alegreya", 700), ("alegreya-sans", 400), ("alegreya-sans", 700)]
FROM_NPM = {
    "pyodide/pyodide.mjs": "pyodide/pyodide.mjs",
    "pyodide/pyodide.asm.mjs": "pyodide/pyodide.asm.mjs",
    "pyodide/pyodide.asm.wasm": "pyodide/pyodide.asm.wasm",
    "vendor/pico.css": "@picocss/pico/css/pico.min.css",
    **{
        f"vendor/fonts/{font}-{weight}.woff2": (
            f"@fontsource/{font}/files/{font}-latin-{weight}-normal.woff2"
        )
        for font, weight in FONTS
    },
}
# PyScript's editor, terminal and tools, which it would load only if the page used them.
NOT_IN_PYSCRIPT = ("./codemirror*", "./mpy-*", "./py-D*", "./pyodide_graph-*", "./zip-*")
# No start needs these, so each is packed tightly and unpacked by first_use.py.
SELDOM_USED = ("openpyxl", "charset_normalizer", "markdown_it", "mdurl")
# Each is joined with what it imports, save for the files that the site has on their own.
BUNDLES = ("boot.js", "players.js", "style.css", "interpreter.js", "snapshot-worker.js")
APART = ("./interpreter.js", "../pyodide/*", "../pyscript/*", "../vendor/*")


def build(out: Path) -> None:
    """Replace `out` with a fresh build, or leave it as it was if the build fails."""
    out = out.resolve()
    if out.exists() and any(out.iterdir()) and not (out / "downloads.json").exists():
        raise SystemExit(f"{out} holds something other than a built site. Choose another folder.")
    with TemporaryDirectory() as scratch:
        site, compiled = Path(scratch, "site"), library()
        _copy_page(site)
        _copy_from_npm(site)
        app_imports = _pack_app(site, compiled, Path(scratch))
        _pack_library(site, compiled, app_imports)
        _bundle_page(site)
        (site / "licences.txt").write_text(licences(compiled / "source"), "utf-8")
        stamp(site)
        if out.exists():
            shutil.rmtree(out)
        shutil.copytree(site, out)


def _copy(source: Path, target: Path) -> None:
    target.parent.mkdir(parents=True, exist_ok=True)
    shutil.copyfile(source, target)


def _copy_page(site: Path) -> None:
    shutil.copytree(
        ROOT / "static", site / "static", ignore=shutil.ignore_patterns(".*", "*.js", "*.css")
    )
    for name in ("index.html", "pyscript.toml", "py/main.py", "py/unpack.py"):
        _copy(ROOT / name, site / name)


def _bundle_page(site: Path) -> None:
    """After all that goes into a snapshot, since the scripts are told its name."""
    named = f'--define:SNAPSHOT_ID="{snapshot_id(site)}"'
    for name in BUNDLES:
        _bundle(f"./static/{name}", site / "static" / name, APART, named)


def _copy_from_npm(site: Path) -> None:
    for target, source in FROM_NPM.items():
        _copy(NODE_MODULES / source, site / target)
    _bundle(
        "./node_modules/@pyscript/core/dist/core.js", site / "pyscript/core.js", NOT_IN_PYSCRIPT
    )
    _bundle("fake-indexeddb/auto", site / "vendor/fake-indexeddb.js")
    # Pyodide reads its package index at every start, and nothing here installs from it.
    index = json.loads((NODE_MODULES / "pyodide/pyodide-lock.json").read_bytes())
    (site / "pyodide/pyodide-lock.json").write_text(json.dumps(index | {"packages": {}}))


def _bundle(entry: str, target: Path, left_out: Iterable[str] = (), *more: str) -> None:
    """As one file, since each request through the service worker holds up the start."""
    esbuild = [str(NODE_MODULES / ".bin/esbuild"), "--bundle", "--minify", "--format=esm"]
    options = [f"--outfile={target}", *(f"--external:{pattern}" for pattern in left_out)]
    subprocess.run([*esbuild, "--log-level=warning", *options, *more, entry], check=True, cwd=ROOT)


def _pack_app(site: Path, lib: Path, scratch: Path) -> set[str]:
    """Write the app's bytecode for py/unpack.py, and return what the app imports."""
    source, compiled = scratch / "source", scratch / "compiled"
    skipped = shutil.ignore_patterns("__pycache__", ".*", "cli.py")
    shutil.copytree(ROOT / "py", source, ignore=skipped)
    compile_tree(source, compiled, stdlib=lib / "all.zip", optimize=0)
    (site / "app.xz").write_bytes(xz((compiled / "app.marshal").read_bytes()))
    return set(chain.from_iterable(import_graph(compiled).values()))


def _pack_library(site: Path, lib: Path, app_imports: set[str]) -> None:
    compiled = lib / "compiled"
    modules = needed(import_graph(compiled), app_imports) - frozen_modules(compiled)
    files = {module_file(compiled, name) for name in modules}
    # A native module cannot load from a zip, so static/runtime.js places this package.
    core = set(files_in(compiled / "pydantic_core"))
    for path in core:
        # GitHub Pages, served from a branch, drops any name that starts with an underscore.
        _copy(path, site / "packages/pydantic_core" / path.name.replace("__", ""))
    (native,) = (lib / "source/pydantic_core").glob("*.so")
    _copy(native, site / "packages/pydantic_core/core.wasm")  # Hosts compress a .wasm, not a .so.
    shipped = files - core
    stdlib = {}
    for package in SELDOM_USED:
        own = shipped & set(files_in(compiled / package))
        stdlib[f"{package}.pyc"] = (compiled / "first_use.pyc").read_bytes()
        stdlib[f"{package}.zip.xz"] = zipped_with_xz(contents(compiled, own))
        shipped -= own
    stdlib |= contents(compiled, shipped)
    (site / "pyodide/python_stdlib.zip").write_bytes(zipped(stdlib))


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path, nargs="?", default=ROOT / "dist")
    build(parser.parse_args().folder)
