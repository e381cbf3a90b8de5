"""Lists a built site's files for the service worker and the progress bar."""

import base64
import hashlib
import json
from pathlib import Path

from tools import ROOT
from tools.bytecode import files_in

# These rarely change, so they get a cache that outlives an update of the app.
RUNTIME = ("pyodide/", "pyscript/", "packages/", "vendor/", "static/icons/", "licences.txt")
# Python cannot start without these.
DOWNLOADS = ("pyodide/", "pyscript/", "packages/", "app.xz", "py/", "pyscript.toml")


def stamp(site: Path) -> None:
    """Write downloads.json and sw.js. Any changed file changes sw.js, which starts an update."""
    paths = {path.relative_to(site).as_posix(): path for path in files_in(site)}
    for generated in ("downloads.json", "sw.js"):
        paths.pop(generated, None)
    sizes = {
        name: path.stat().st_size for name, path in paths.items() if name.startswith(DOWNLOADS)
    }
    (site / "downloads.json").write_text(json.dumps(sizes))

    groups: dict[str, dict[str, str]] = {"runtime": {}, "app": {}}
    for name, path in paths.items():
        group = "runtime" if name.startswith(RUNTIME) else "app"
        groups[group]["./" if name == "index.html" else name] = _integrity(path.read_bytes())
    caches = {f"{group}-{_version(files)}": files for group, files in groups.items()}
    worker = (ROOT / "static/sw.js").read_text("utf-8")
    (site / "sw.js").write_text(f"const BUILD = {json.dumps(caches, indent=1)};\n{worker}", "utf-8")


def snapshot_id(site: Path) -> str:
    """Changes with any file that the site holds so far, and with any of the page's scripts."""
    files = [*files_in(site), *sorted((ROOT / "static").glob("*.js"))]
    return hashlib.sha256(b"".join(map(Path.read_bytes, files))).hexdigest()[:16]


def _integrity(content: bytes) -> str:
    return "sha256-" + base64.b64encode(hashlib.sha256(content).digest()).decode()


def _version(files: dict[str, str]) -> str:
    return hashlib.sha256(json.dumps(files).encode()).hexdigest()[:12]
