"""Fails if a file does not compile. Given a file that lists the original judge's modules, it also prints
each import of another module, as its line, its name and `always`, `in-function` or `conditional`.

Each such module gets a stand-in beside the file, so that the answers can be judged on any machine.
"""

import ast
import os
import shutil
import sys
import traceback
from typing import Iterator, Optional, Tuple

CATCH_IMPORT_ERRORS = {"ImportError", "ModuleNotFoundError", "Exception", "BaseException"}


def catches_import_errors(handler: ast.ExceptHandler) -> bool:
    if handler.type is None:
        return True
    return any(getattr(node, "id", None) in CATCH_IMPORT_ERRORS for node in ast.walk(handler.type))


def is_main_guard(test: ast.expr) -> bool:
    is_equality = isinstance(test, ast.Compare) and isinstance(test.ops[0], ast.Eq)
    return is_equality and "'__name__'" in ast.dump(test) and "'__main__'" in ast.dump(test)


def when_inside(node: ast.AST, child: ast.AST, when: str) -> Optional[str]:
    """When `child` runs, if `node` runs `when`. It is None if the file is ready for an import to fail there."""
    if isinstance(node, ast.Try):
        is_guarded = child in node.body and any(map(catches_import_errors, node.handlers))
        if is_guarded:
            return None
        return when if child in node.body or child in node.finalbody else "conditional"
    if isinstance(node, ast.If) and is_main_guard(node.test) and child in node.body:
        return when
    if isinstance(node, (ast.FunctionDef, ast.AsyncFunctionDef)):
        return "in-function" if when == "always" else when
    return when if isinstance(node, (ast.Module, ast.ClassDef, ast.With)) else "conditional"


def imports(node: ast.AST, when: str) -> Iterator[Tuple[int, str, str]]:
    if isinstance(node, ast.Import):
        yield from ((node.lineno, alias.name, when) for alias in node.names)
    elif isinstance(node, ast.ImportFrom) and node.module and not node.level:
        yield node.lineno, node.module, when
    elif not isinstance(node, ast.expr):
        for child in ast.iter_child_nodes(node):
            inside = when_inside(node, child, when)
            if inside:
                yield from imports(child, inside)


def main(path: str, modules_path: Optional[str] = None) -> None:
    with open(path, encoding="utf-8") as file:
        source = file.read()
    try:
        compile(source, path, "exec", dont_inherit=True)
    except (SyntaxError, ValueError) as error:
        sys.exit("".join(traceback.format_exception_only(type(error), error)))
    if modules_path is None:
        return
    with open(modules_path, encoding="utf-8") as file:
        known = set(file.read().split())
    for line, name, when in imports(ast.parse(source), "always"):
        module = name.split(".")[0]
        if module not in known:
            print(line, module, when)
            if not os.path.exists(f"{module}.py"):
                shutil.copyfile(os.path.join(os.path.dirname(__file__), "stand_in.py"), f"{module}.py")


if __name__ == "__main__":
    main(*sys.argv[1:])
