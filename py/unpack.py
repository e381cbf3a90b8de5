"""Makes the app importable. static/runtime.js has already fetched its bytecode."""

import lzma
import marshal
import sys
from importlib.machinery import ModuleSpec
from pathlib import Path
from types import CodeType, ModuleType


class AppImporter:
    """The app is one marshalled dict, in which its modules share their strings."""

    def __init__(self, packed: Path) -> None:
        self.codes: dict[str, CodeType] = marshal.loads(lzma.decompress(packed.read_bytes()))

    def find_spec(self, name: str, path: object = None, target: object = None) -> ModuleSpec | None:
        if name not in self.codes:
            return None
        is_package = self.codes[name].co_filename.endswith("__init__.py")
        return ModuleSpec(name, self, is_package=is_package)  # type: ignore[arg-type]

    def create_module(self, spec: ModuleSpec) -> None:
        return None

    def exec_module(self, module: ModuleType) -> None:
        exec(self.codes[module.__name__], vars(module))


importer = AppImporter(Path("app.xz"))
sys.meta_path.insert(0, importer)
