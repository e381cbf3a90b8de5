"""Ships in place of a package that is packed with xz, and unpacks it when it is first imported."""

import lzma
import sys
from importlib import import_module
from pathlib import Path
from zipfile import ZipFile

_packed = f"{__name__}.zip.xz"
_unpacked = Path("/tmp", _packed).with_suffix("")
with ZipFile(Path(__file__).parent) as _library:
    _unpacked.write_bytes(lzma.decompress(_library.read(_packed)))
sys.path.insert(0, str(_unpacked))
# An import gives whatever it finds in sys.modules afterwards.
del sys.modules[__name__]
import_module(__name__)
