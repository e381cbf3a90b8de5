"""The installed package, with no checkout and no Node in reach."""

import gzip
import json
import re
import subprocess
import sys
from urllib.request import ProxyHandler, build_opener

import pytest

from tools.bytecode import files_in
from tools.licences import ATTRIBUTIONS
from tools.precache import RUNTIME

pytestmark = pytest.mark.xdist_group("installed")  # so that the wheel is built once


@pytest.fixture
def away(installed, tmp_path):
    return {"cwd": tmp_path, "env": {"PYTHONPATH": str(installed), "PATH": ""}, "text": True}


@pytest.fixture
def site(installed):
    return installed / "wayworn/site"


def download_size(files):
    return sum(len(gzip.compress(path.read_bytes(), 6)) for path in files)


def test_serve_prints_a_link_that_gives_the_app(installed, away):
    command = [installed / "bin/wayworn", "serve", "--port=0"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, **away) as server:
        try:
            link = re.search(r"http://localhost:\d+/", server.stdout.readline())[0]
            get = build_opener(ProxyHandler({})).open
            with get(link) as page, get(link + "pyodide/pyodide.asm.wasm") as runtime:
                assert b"<title>Wayworn</title>" in page.read()
                assert runtime.headers["Content-Type"] == "application/wasm"
        finally:
            server.terminate()


def test_export_writes_exactly_the_files_that_the_worker_caches(installed, away, tmp_path):
    subprocess.run([installed / "bin/wayworn", "export", "out"], check=True, **away)
    out = tmp_path / "out"
    build = json.loads((out / "sw.js").read_text().removeprefix("const BUILD =").split(";")[0])
    cached = {name for files in build.values() for name in files} - {"./"}
    written = {path.relative_to(out).as_posix() for path in files_in(out)}
    assert written == cached | {"index.html", "sw.js", "downloads.json"}


def test_the_rules_core_imports(installed, away):
    command = [sys.executable, "-c", "import wayworn.engine as e; print(e.__file__)"]
    assert subprocess.check_output(command, **away).startswith(str(installed))


def test_the_first_download_is_within_8_mb(site):
    assert download_size(files_in(site)) <= 8_000_000


def test_an_update_of_the_app_alone_is_within_650_kb(site):
    app = [f for f in files_in(site) if not f.relative_to(site).as_posix().startswith(RUNTIME)]
    assert download_size(app) <= 650_000


def test_no_name_is_one_that_github_pages_drops(installed, away, tmp_path):
    # Not the installed folder, where pip leaves a __pycache__.
    subprocess.run([installed / "bin/wayworn", "export", "out"], check=True, **away)
    assert [path for path in tmp_path.rglob("*") if path.name.startswith(("_", "."))] == []


def test_the_site_carries_the_licences_of_what_it_ships(site):
    text = (site / "licences.txt").read_text("utf-8")
    parts = re.split(r"^(.+)\n={79}\n", text, flags=re.MULTILINE)
    sections = dict(zip(parts[1::2], parts[2::2], strict=True))
    assert all(body.strip() for body in sections.values())
    with_copies = {"@pyscript/core", "pydantic_core", "openpyxl", "charset-normalizer", "toml-j0.4"}
    assert with_copies | {"markdown-it-py", "mdurl"} <= {title.split()[0] for title in sections}
    assert all(line in " ".join(sections["The games"].split()) for line in ATTRIBUTIONS)
    in_pyodide = ("zstd", "hiwire", "error-stack-parser", "MiniLZ4", "LLVM")
    for name in ("pyodide", *in_pyodide, "codedent", "jiter", "icu_normalizer"):
        licence = re.search(rf"^{name}\b.*: copyright .* (\S+)$", text, re.MULTILINE)[1]
        assert f"Licence: {licence}" in sections
