"""The one reader: text, CSV, Markdown and workbooks become lines of cells, for any subject."""

from wayworn.importing.grids.files import Json, opened
from wayworn.importing.grids.lines import Limits, Line, Worksheet
from wayworn.importing.grids.reading import read_grid
from wayworn.rules.api.importing.found import ReadError

__all__ = ["Json", "Limits", "Line", "ReadError", "Worksheet", "opened", "read_grid"]
