"""Compiles a tree of modules and notes what each imports. Runs inside Pyodide."""

import ast
import json
import marshal
from collections.abc import Iterator
from importlib.util import MAGIC_NUMBER, resolve_name
from pathlib import Path

# An unchecked hash-based header (PEP 552) holds no date, so equal sources give equal bytes.
HEADER = MAGIC_NUMBER + (1).to_bytes(4, "little") + bytes(8)
BLOCKS = ("body", "orelse", "finalbody", "handlers", "cases")


def imports(node: ast.AST, package: str) -> Iterator[str]:
    """Every name that may be a module, from imports at any depth, functions included."""
    if isinstance(node, ast.Import):
        yield from (alias.name for alias in node.names)
    elif isinstance(node, ast.ImportFrom):
        module = resolve_name("." * node.level + (node.module or ""), package)
        yield module
        yield from (f"{module}.{alias.name}" for alias in node.names)
    for block in BLOCKS:
        for child in getattr(node, block, ()):
            yield from imports(child, package)


def drop_annotations(tree: ast.AST) -> None:
    """Python 3.14 compiles a second function for each one that has annotations."""
    for node in ast.walk(tree):
        if isinstance(node, ast.FunctionDef):
            node.returns = None
        elif isinstance(node, ast.arg):
            node.annotation = None


def compile_tree(source: str, target: str, optimize: int) -> None:
    graph = {}
    for path in sorted(Path(source).rglob("*.py")):
        relative = path.relative_to(source)
        tree = ast.parse(path.read_bytes(), str(relative))
        if relative.parts[0] == "wayworn":  # A library may read its own at run time.
            drop_annotations(tree)
        code = compile(tree, str(relative), "exec", dont_inherit=True, optimize=optimize)
        compiled = Path(target, relative.with_suffix(".pyc"))
        compiled.parent.mkdir(parents=True, exist_ok=True)
        compiled.write_bytes(HEADER + marshal.dumps(code))
        module = ".".join(relative.with_suffix("").parts).removesuffix(".__init__")
        graph[module] = sorted(set(imports(tree, ".".join(relative.parent.parts))))
    Path(target, "imports.json").write_text(json.dumps(graph))
