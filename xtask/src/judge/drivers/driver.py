"""Calls the learner's function with the grids on standard input, one JSON array a line."""

import ast
import json
import sys
import types


def is_left_over_call(statement: ast.stmt) -> bool:
    """A top-level `print(f(...))` or `assert f(...)` could spoil the function's globals."""
    return isinstance(statement, (ast.Expr, ast.Assert)) and any(
        isinstance(node, ast.Call) and getattr(node.func, "id", None) == "FUNCTION_NAME"
        for node in ast.walk(statement)
    )


def load(path: str) -> types.ModuleType:
    with open(path, encoding="utf-8") as file:
        tree = ast.parse(file.read(), path)
    tree.body = [statement for statement in tree.body if not is_left_over_call(statement)]
    module = sys.modules["solution"] = types.ModuleType("solution")
    module.__file__ = path
    exec(compile(tree, path, "exec"), module.__dict__)
    return module


def main() -> None:
    grids = [json.loads(line) for line in sys.stdin]
    function = getattr(load(sys.argv[1]), "FUNCTION_NAME", None)
    if function is None:
        sys.exit("The file has no function `FUNCTION_NAME`. To judge a whole program, use `-- COMMAND`.")
    print("ANSWER_MARK", function(*grids), file=sys.__stdout__)


main()
