"""Reads a hex key: a table, headings, a list or a Text Mapper file."""
