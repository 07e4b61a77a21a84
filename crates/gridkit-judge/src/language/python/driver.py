"""Calls the learner's function with the grids on standard input, one JSON array a line, and writes
what it returns to a file.

The file runs from the top. If it comes to call the function itself, our call is made instead, and
nothing more runs.
"""

import ast
import json
import numbers
import os
import sys
import traceback
import types
from typing import Callable, List, NoReturn

Grid = List[List[int]]

RETURN_FILE = os.path.abspath("dev/return")


def defines(statement: ast.stmt, name: str) -> bool:
    if isinstance(statement, ast.Assign):
        return any(getattr(target, "id", None) == name for target in statement.targets)
    return isinstance(statement, ast.FunctionDef) and statement.name == name


def compiled_with_stand_in(path: str, name: str) -> types.CodeType:
    """Adds a statement after the function's last definition, which puts a stand-in in its place."""
    with open(path, encoding="utf-8") as file:
        tree = ast.parse(file.read(), path)
    definitions = [at for at, statement in enumerate(tree.body) if defines(statement, name)]
    if definitions:
        swap = ast.parse(f"{name} = __stand_in_for__({name})").body[0]
        tree.body.insert(definitions[-1] + 1, swap)
    return compile(tree, path, "exec", dont_inherit=True)


def described(value: object) -> str:
    if isinstance(value, numbers.Real) and not isinstance(value, bool):
        return f"{'integer' if isinstance(value, numbers.Integral) else 'float'}\n{value}"
    return f"{type(value).__name__}\n{value!r}"


def finish(returned: str, status: int) -> NoReturn:
    """Leaves at once, since the learner's own call may stand inside a `try`."""
    with open(RETURN_FILE, "w", encoding="utf-8") as file:
        file.write(returned)
    for stream in (sys.stdout, sys.stderr):
        if not stream.closed:
            stream.flush()
    os._exit(status)


def fail(error: Exception) -> NoReturn:
    """Prints the traceback without the driver's frame."""
    frames = error.__traceback__
    traceback.print_exception(type(error), error, frames.tb_next if frames else None)
    finish("", 1)


def main(path: str, name: str) -> None:
    grids: List[Grid] = [json.loads(line) for line in sys.stdin]
    module = sys.modules["solution"] = types.ModuleType("solution")

    def stand_in_for(function: Callable[..., object]) -> Callable[..., NoReturn]:
        def call(*_: object, **__: object) -> NoReturn:
            setattr(module, name, function)
            try:
                value = function(*grids)
            except Exception as error:
                fail(error)
            finish(described(value), 0)

        # The file may keep attributes on its function.
        call.__dict__ = getattr(function, "__dict__", {})
        return call

    vars(module).update(__file__=path, __stand_in_for__=stand_in_for)
    try:
        exec(compiled_with_stand_in(path, name), vars(module))
    except Exception as error:
        fail(error)
    function = getattr(module, name, None)
    if not callable(function):
        finish("missing", 1)
    stand_in_for(function)()


if __name__ == "__main__":
    main(sys.argv[1], sys.argv[2])
