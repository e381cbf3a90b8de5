"""Compiles a tree of modules and notes what each imports. Runs inside Pyodide."""

import ast
import json
import marshal
from collections.abc import Iterator
from importlib.machinery import FrozenImporter
from importlib.util import MAGIC_NUMBER, resolve_name
from inspect import CO_OPTIMIZED
from pathlib import Path
from types import CodeType

# An unchecked hash-based header (PEP 552) holds no date, so equal sources give equal bytes.
HEADER = MAGIC_NUMBER + (1).to_bytes(4, "little") + bytes(8)
BLOCKS = ("body", "orelse", "finalbody", "handlers", "cases")
# In a line table, this plus n - 1 and then a zero says that n instructions stay on the same line.
SAME_LINE, LONGEST_RUN = 0xE8, 8
# importlib files its two frozen halves under these names too.
FROZEN_ALIASES = ("importlib._bootstrap", "importlib._bootstrap_external")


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


def drop_docstrings(tree: ast.AST) -> None:
    """Optimising would drop them too, but the asserts would go with them."""
    for node in ast.walk(tree):
        if isinstance(node, ast.Module | ast.ClassDef | ast.FunctionDef) and ast.get_docstring(
            node
        ):
            node.body[0] = ast.copy_location(ast.Pass(), node.body[0])


def without_lines(code: CodeType, *, spare_functions: bool) -> CodeType:
    """Up to a seventh smaller. A traceback then gives the line on which the code begins."""
    if spare_functions and code.co_flags & CO_OPTIMIZED and code.co_name != "__annotate__":
        return code
    runs, rest = divmod(len(code.co_code) // 2, LONGEST_RUN)
    lengths = [LONGEST_RUN] * runs + [rest] * bool(rest)
    inner = (
        without_lines(one, spare_functions=spare_functions) if isinstance(one, CodeType) else one
        for one in code.co_consts
    )
    table = b"".join(bytes((SAME_LINE + length - 1, 0)) for length in lengths)
    return code.replace(co_linetable=table, co_consts=tuple(inner))


def compile_tree(source: str, target: str, optimize: int) -> None:
    graph = {}
    for path in sorted(Path(source).rglob("*.py")):
        relative = path.relative_to(source)
        tree = ast.parse(path.read_bytes(), str(relative))
        is_app = relative.parts[0] == "wayworn"
        if is_app:
            drop_annotations(tree)  # A library may read its own at run time.
            drop_docstrings(tree)
        code = compile(tree, str(relative), "exec", dont_inherit=True, optimize=optimize)
        compiled = Path(target, relative.with_suffix(".pyc"))
        compiled.parent.mkdir(parents=True, exist_ok=True)
        compiled.write_bytes(HEADER + marshal.dumps(without_lines(code, spare_functions=is_app)))
        module = ".".join(relative.with_suffix("").parts).removesuffix(".__init__")
        graph[module] = sorted(set(imports(tree, ".".join(relative.parent.parts))))
    Path(target, "imports.json").write_text(json.dumps(graph))
    frozen = [name for name in graph if name in FROZEN_ALIASES or FrozenImporter.find_spec(name)]
    Path(target, "frozen.json").write_text(json.dumps(frozen))
