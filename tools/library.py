"""The slow part of the build, kept between builds: the stdlib and packages as bytecode."""

import hashlib
import shutil
import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from tools import NODE_MODULES, ROOT
from tools.bytecode import compile_tree, contents, files_in, zipped

LOCK = ROOT / "requirements-dev.txt"
WASM = "pyemscripten_2026_0_wasm32"
# The browser has no pydantic plugins, and the search for them imports importlib.metadata and email.
NO_PLUGINS = "def get_plugins(): return ()"
INPUTS = [
    LOCK,
    ROOT / "package-lock.json",
    ROOT / "tools/pyodide.mjs",
    *(ROOT / f"tools/{name}.py" for name in ("library", "bytecode", "compiler", "first_use")),
]


def library() -> Path:
    """A folder holding `source/`, `compiled/` and `all.zip`, the whole of `compiled/`."""
    key = hashlib.sha256(b"".join(path.read_bytes() for path in INPUTS)).hexdigest()[:16]
    cached = ROOT / ".cache" / f"library-{key}"
    if cached.exists():
        return cached
    print("Compiling Python's library for the browser (first build only)...", file=sys.stderr)
    cached.parent.mkdir(exist_ok=True)
    with TemporaryDirectory(dir=cached.parent) as scratch:
        fresh = Path(scratch, "library")
        _build(fresh)
        try:
            fresh.rename(cached)
        except OSError:
            if not cached.exists():  # Otherwise another build got there first, with the same.
                raise
    return cached


def _build(folder: Path) -> None:
    source, compiled = folder / "source", folder / "compiled"
    stdlib = NODE_MODULES / "pyodide/python_stdlib.zip"
    _install(source, WASM, "pydantic", "charset-normalizer", "markdown-it-py", "openpyxl")
    # markupsafe has no wasm wheel, and works from the .py files of any other.
    _install(source, "win_amd64", "htpy")
    shutil.unpack_archive(stdlib, source)
    # PyScript would compile its own copy at every start.
    shutil.copytree(NODE_MODULES / "@pyscript/core/src/stdlib/pyscript", source / "pyscript")
    shutil.copyfile(ROOT / "tools/first_use.py", source / "first_use.py")
    (source / "pydantic/plugin/_loader.py").write_text(NO_PLUGINS)
    compile_tree(source, compiled, stdlib=stdlib, optimize=2)
    (folder / "all.zip").write_bytes(zipped(contents(compiled, files_in(compiled))))


def _install(target: Path, platform: str, *packages: str) -> None:
    """Unpack packages and what they need, at the versions that the tests run on."""
    pip = [sys.executable, "-m", "pip", "install", "--quiet", "--no-compile", "--upgrade"]
    wheels = ["--only-binary=:all:", f"--platform={platform}", "--python-version=3.14"]
    subprocess.run([*pip, *wheels, f"--target={target}", f"-c{LOCK}", *packages], check=True)
