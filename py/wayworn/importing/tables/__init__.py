"""Reads tables to roll on, as referees write them (J4, J6)."""

from wayworn.importing.tables.found import FoundTable, Tables
from wayworn.importing.tables.reading import as_found, read_tables

__all__ = ["FoundTable", "Tables", "as_found", "read_tables"]
