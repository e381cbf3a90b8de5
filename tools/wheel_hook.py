"""Puts the built site inside the wheel, so that installing the wheel needs no Node."""

import shutil
import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface


class SiteHook(BuildHookInterface):  # type: ignore[type-arg]
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        self.site = TemporaryDirectory()
        npm = shutil.which("npm")
        if npm is None:
            raise SystemExit("Building Wayworn from source needs Node 20+. Its wheel does not.")
        if not Path(self.root, "node_modules").exists():
            subprocess.run([npm, "ci", "--ignore-scripts"], check=True, cwd=self.root)
        build = [sys.executable, "-m", "tools.site", self.site.name]
        subprocess.run(build, check=True, cwd=self.root)
        build_data["force_include"][self.site.name] = "wayworn/site"

    def finalize(self, version: str, build_data: dict[str, Any], artifact_path: str) -> None:
        self.site.cleanup()
