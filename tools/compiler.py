"""Compiles a tree of modules and notes what each imports. Runs inside Pyodide."""

import ast
import json
import marshal
from collections.abc import Iterator
from functools import cache
from importlib.machinery import FrozenImporter
from importlib.util import MAGIC_NUMBER, resolve_name
from inspect import CO_OPTIMIZED
from pathlib import Path
from types import CodeType

# An unchecked hash-based header (PEP 552) holds no date, so equal sources give equal bytes.
HEADER = MAGIC_NUMBER + (1).to_bytes(4, "little") + bytes(8)
BLOCKS = ("body", "orelse", "finalbody", "handlers", "cases")
DOCUMENTED = (ast.Module, ast.ClassDef, ast.FunctionDef)
# In a line table, this says that the next 16 bytes of code stay on the same line.
SAME_LINE, RUN_BYTES = b"\xef\x00", 16
# importlib files its two frozen halves under these names too.
FROZEN_ALIASES = ("importlib._bootstrap", "importlib._bootstrap_external")


def statements(node: ast.AST) -> Iterator[ast.AST]:
    """At any depth. `ast.walk` would visit every expression too, which is most of a build."""
    yield node
    for block in BLOCKS:
        for child in getattr(node, block, ()):
            yield from statements(child)


def imports(tree: ast.AST, package: str) -> Iterator[str]:
    """Every name that may be a module, from imports at any depth, functions included."""
    for node in statements(tree):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            module = resolve_name("." * node.level + (node.module or ""), package)
            yield module
            yield from (f"{module}.{alias.name}" for alias in node.names)


def drop_annotations(tree: ast.AST) -> None:
    """Python 3.14 compiles a second function for each one that has annotations."""
    for node in statements(tree):
        if isinstance(node, ast.FunctionDef):
            node.returns = None
            for argument in ast.iter_child_nodes(node.args):
                if isinstance(argument, ast.arg):
                    argument.annotation = None


def drop_docstrings(tree: ast.AST) -> None:
    """Optimising would drop them too, but the asserts would go with them."""
    for node in statements(tree):
        if isinstance(node, DOCUMENTED) and ast.get_docstring(node):
            node.body[0] = ast.copy_location(ast.Pass(), node.body[0])


@cache
def one_line(runs: int) -> bytes:
    """A table may outrun its code, so a few lengths serve for all, and each is stored once."""
    return SAME_LINE * runs


def without_lines(code: CodeType) -> CodeType:
    """A seventh smaller. A traceback then gives the line on which the code begins."""
    runs = 32
    while runs * RUN_BYTES < len(code.co_code):
        runs *= 4
    inner = (without_lines(one) if isinstance(one, CodeType) else one for one in code.co_consts)
    return code.replace(co_linetable=one_line(runs), co_consts=tuple(inner))


def without_inner_names(code: CodeType) -> CodeType:
    """Numbers a function's own variables, and names the function without its class."""
    names = code.co_varnames
    if code.co_flags & CO_OPTIMIZED and "locals" not in code.co_names:
        kept = {*names[: code.co_argcount + code.co_kwonlyargcount], *code.co_cellvars}
        names = tuple(name if name in kept else f"_{n}_" for n, name in enumerate(names))
    inner = (without_inner_names(c) if isinstance(c, CodeType) else c for c in code.co_consts)
    return code.replace(co_varnames=names, co_qualname=code.co_name, co_consts=tuple(inner))


def compile_tree(source: str, target: str, optimize: int) -> None:
    graph, app = {}, {}
    for path in sorted(Path(source).rglob("*.py")):
        relative = path.relative_to(source)
        tree = ast.parse(path.read_bytes(), str(relative))
        is_app = relative.parts[0] == "wayworn"
        if is_app:
            drop_annotations(tree)  # A library may read its own at run time.
            drop_docstrings(tree)
        code = compile(tree, str(relative), "exec", dont_inherit=True, optimize=optimize)
        module = ".".join(relative.with_suffix("").parts).removesuffix(".__init__")
        graph[module] = sorted(set(imports(tree, ".".join(relative.parent.parts))))
        if is_app:
            app[module] = without_lines(without_inner_names(code))
        else:
            compiled = Path(target, relative.with_suffix(".pyc"))
            compiled.parent.mkdir(parents=True, exist_ok=True)
            compiled.write_bytes(HEADER + marshal.dumps(without_lines(code)))
    if app:
        Path(target, "app.marshal").write_bytes(marshal.dumps(app))  # for py/unpack.py
    Path(target, "imports.json").write_text(json.dumps(graph))
    frozen = [name for name in graph if name in FROZEN_ALIASES or FrozenImporter.find_spec(name)]
    Path(target, "frozen.json").write_text(json.dumps(frozen))
