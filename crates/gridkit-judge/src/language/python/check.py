"""Fails if a file does not compile. Prints the line and the name of each module that the file
always imports, and that is not in the standard library."""

import ast
import importlib.util
import sys
import traceback
from typing import Iterator, Tuple

# In the standard library, but not on Linux.
WINDOWS_ONLY = {"msvcrt", "winreg", "winsound"}


def imports(node: ast.AST) -> Iterator[Tuple[int, str]]:
    """Leaves out those under `if` or `try`, which the file may well do without."""
    if isinstance(node, ast.Import):
        yield from ((node.lineno, alias.name) for alias in node.names)
    elif isinstance(node, ast.ImportFrom) and node.module:
        yield node.lineno, node.module
    elif not isinstance(node, (ast.If, ast.Try, ast.expr)):
        for child in ast.iter_child_nodes(node):
            yield from imports(child)


def is_standard(module: str) -> bool:
    if module in WINDOWS_ONLY:
        return False
    if module in getattr(sys, "stdlib_module_names", ()) or module == "__main__":
        return True
    spec = importlib.util.find_spec(module)
    return spec is not None and "-packages" not in (spec.origin or "-packages")


def main(path: str) -> None:
    with open(path, encoding="utf-8") as file:
        source = file.read()
    try:
        compile(source, path, "exec", dont_inherit=True)
    except (SyntaxError, ValueError) as error:
        sys.exit("".join(traceback.format_exception_only(type(error), error)))
    for line, name in imports(ast.parse(source)):
        module = name.split(".")[0]
        if not is_standard(module):
            print(line, module)


if __name__ == "__main__":
    main(sys.argv[1])
