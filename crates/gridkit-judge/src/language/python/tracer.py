"""Runs a script, and writes down each line that the learner's file runs and each change to its
variables. plan.rs describes the request and the trace.

The arguments are the learner's file, and then the script to run with its own arguments.
"""

import ast
import atexit
import json
import os
import pickle
import runpy
import sys
import threading
from collections import defaultdict, deque
from types import FrameType
from typing import Any, Callable, DefaultDict, Dict, List, NoReturn, Optional, Set, Tuple

with open("dev/trace-request", encoding="utf-8") as request:
    HEIGHT, WIDTH, MOST_LINES = map(int, request.read().split())
TRACE_FILE = os.path.abspath("dev/trace")
# Room for a border around the grid, and to tell that from an oversized array.
MARGIN = 4
# Enough to count the things in a list.
MOST_PARTS = 64
# A row that is no longer may be a thing in a list.
MOST_FIELDS = 6
ROWS = (list, tuple, deque)

Hook = Callable[[FrameType, str, object], Any]
# A variable, and then perhaps one of its attributes.
Target = Tuple[str, Optional[str]]


def plain(cell: Any, depth: int = 0) -> object:
    """As numbers and lists of them."""
    if isinstance(cell, int) and abs(cell) < 1 << 62:
        return int(cell)
    if isinstance(cell, str) and cell.isdecimal():
        return int(cell[:18])
    if isinstance(cell, dict):
        cell = list(cell.values())
    elif hasattr(cell, "__slots__") and not isinstance(cell, tuple):
        cell = [getattr(cell, name, None) for name in cell.__slots__]
    elif hasattr(cell, "__dict__") and not callable(cell):
        cell = list(vars(cell).values())
    if isinstance(cell, (*ROWS, set)) and depth < 3:
        return [plain(part, depth + 1) for part in list(cell)[:MOST_PARTS]]
    return None


def is_grid(value: Any) -> bool:
    if isinstance(value, dict):
        key = next(iter(value), None)
        return isinstance(key, tuple) and len(key) == 2
    return len(value) >= HEIGHT and isinstance(value[-1], ROWS) and len(value[-1]) >= WIDTH


def rows(value: Any) -> str:
    height, width = HEIGHT + MARGIN, max(WIDTH + MARGIN, MOST_FIELDS + 1)
    if isinstance(value, dict) and (is_grid(value) or not value):
        parts: List[Any] = [[value.get((r, c)) for c in range(width)] for r in range(height)]
    elif isinstance(value, dict):
        parts = list(value.items())[: HEIGHT * WIDTH + MOST_PARTS]
    else:
        first = next(iter(value), None)
        most = max(MOST_PARTS, HEIGHT * WIDTH + 1) if isinstance(first, int) else MOST_PARTS
        parts = list(value)[: height if isinstance(first, ROWS) and len(first) > MOST_FIELDS else most]
    shown = [[plain(cell) for cell in list(it)[:width]] if isinstance(it, ROWS) else plain(it) for it in parts]
    return json.dumps(shown, separators=(",", ":"))


def fingerprint(grid: object) -> object:
    """Far quicker than `rows`, and sees inside objects too."""
    try:
        return pickle.dumps(grid)
    except Exception:
        return rows(grid)


def is_addition(statement: ast.stmt) -> bool:
    """`a += b` or `a = a + b`."""
    if isinstance(statement, ast.Assign) and isinstance(statement.value, ast.BinOp):
        target, value = statement.targets[0], statement.value
        is_own = isinstance(target, ast.Name) and target.id == getattr(value.left, "id", None)
        return is_own and isinstance(value.op, ast.Add)
    return isinstance(statement, ast.AugAssign) and isinstance(statement.op, ast.Add)


class Effects:
    """What each line of a file may change, so that the others cost little."""

    def __init__(self, path: str) -> None:
        self.bound: DefaultDict[int, Set[Target]] = defaultdict(set)
        self.mutating: Set[int] = set()
        self.adding: Set[int] = set()
        with open(path, encoding="utf-8") as file:
            tree = ast.parse(file.read())
        for statement in ast.walk(tree):
            if isinstance(statement, ast.stmt) and not hasattr(statement, "body"):
                # Python 3.7 does not say where a statement ends.
                last = max(getattr(node, "lineno", 0) for node in ast.walk(statement))
                for line in range(statement.lineno, last + 1):
                    self.note(line, statement)

    def note(self, line: int, statement: ast.stmt) -> None:
        if is_addition(statement):
            self.adding.add(line)
        for node in ast.walk(statement):
            is_written = not isinstance(getattr(node, "ctx", ast.Load()), ast.Load)
            if is_written and isinstance(node, ast.Name):
                self.bound[line].add((node.id, None))
            elif is_written and isinstance(node, ast.Attribute):
                self.bound[line].add((getattr(node.value, "id", ""), node.attr))
            is_method_call = isinstance(node, ast.Call) and isinstance(node.func, ast.Attribute)
            if is_method_call or is_written and isinstance(node, (ast.Subscript, ast.Attribute)):
                self.mutating.add(line)


class Tracer:
    def __init__(self, path: str) -> None:
        self.path = path
        self.effects = Effects(path)
        self.events: List[object] = []
        self.variables: Dict[str, Any] = {}
        self.fingerprints: Dict[str, object] = {}
        # Those that last for the whole game, and so are followed even if they are no grids.
        self.lasting: Set[str] = set()
        self.leave = os._exit

    def on_call(self, frame: FrameType, _: str, __: object) -> Optional[Hook]:
        code = frame.f_code
        is_expression = code.co_name.startswith("<") and code.co_name != "<module>"
        if code.co_filename != self.path or is_expression:
            return None
        # A function may be handed a grid that the file has no name for.
        if frame.f_back and frame.f_back.f_code.co_filename != self.path:
            for parameter in code.co_varnames[: code.co_argcount]:
                self.bind(frame, (parameter, None), frame.f_lineno)
        last = 0
        events, bound, mutating = self.events, self.effects.bound, self.effects.mutating

        def on_line(frame: FrameType, event: str, _: object) -> Hook:
            nonlocal last
            for target in bound.get(last, ()):
                self.bind(frame, target, last)
            if last in mutating:
                for name in self.variables:
                    self.check(name, last)
            last = frame.f_lineno if event == "line" else 0
            if last:
                events.append(last)
                if len(events) > MOST_LINES:
                    self.write()
                    self.leave(0)
            return on_line

        return on_line

    def bind(self, frame: FrameType, target: Target, line: int) -> None:
        name, attribute = target
        own = frame.f_locals
        value = own[name] if name in own else frame.f_globals.get(name)
        if attribute:
            value, name = getattr(value, attribute, None), f"/{name}.{attribute}"
        else:
            is_local = name in own and own is not frame.f_globals
            name = f"{frame.f_code.co_name if is_local else ''}/{name}"
        if isinstance(value, (list, deque, dict)):
            self.variables[name] = value
            if not isinstance(value, deque) and name.startswith(("/", "main/", "solution/")):
                self.lasting.add(name)
            self.check(name, line)
        elif isinstance(value, int) and line in self.effects.adding:
            self.events.append(f"{line} {name} {json.dumps(plain(value))}")

    def check(self, name: str, line: int) -> None:
        value = self.variables[name]
        if name in self.lasting or is_grid(value):
            now = fingerprint(value)
            if self.fingerprints.get(name) != now:
                self.fingerprints[name] = now
                self.events.append(f"{line} {name} {rows(value)}")

    def write(self) -> None:
        with open(TRACE_FILE, "w", encoding="utf-8") as file:
            file.write("\n".join(map(str, self.events)))

    def finish(self) -> None:
        sys.settrace(None)
        self.events.append("end")
        self.write()


def main(path: str, command: List[str]) -> None:
    tracer = Tracer(path)

    def finish_and_leave(status: int) -> NoReturn:
        tracer.finish()
        tracer.leave(status)

    os._exit = finish_and_leave
    sys.argv = command
    # For a deeper stack, some solutions do their work in a thread, which outlasts the script.
    atexit.register(tracer.finish)
    threading.settrace(tracer.on_call)
    sys.settrace(tracer.on_call)
    runpy.run_path(command[0], run_name="__main__")


if __name__ == "__main__":
    main(sys.argv[1], sys.argv[2:])
