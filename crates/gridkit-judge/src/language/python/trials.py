"""Runs edited versions of a script in this one process. experiment/trials.rs describes the request and the reply.

The arguments are the script and, if it is not a whole program, the function to call.
"""

import _thread
import ast
import builtins
import contextlib
import io
import json
import numbers
import os
import re
import sys
import threading
import time
from types import CodeType, FrameType
from typing import Any, Dict, List, Optional, Set, Tuple

NAME = "<solution>"
MOST_OUTPUT = 1 << 14
# Before each function at the top level.
PIECE_START = re.compile(r"^(?=def )", re.MULTILINE)


class Output(io.BytesIO):
    def write(self, data: Any) -> int:
        if self.tell() < MOST_OUTPUT:
            super().write(data)
        return len(data)

    def close(self) -> None:
        """What was written is still needed."""


class Watchdog:
    """Interrupts a run that takes too long. A timer's signal would do, but Windows has none."""

    def __init__(self) -> None:
        # By the processor's time, which a busy machine does not use up, and by the clock, which Windows
        # counts more finely.
        self.deadline: Optional[Tuple[float, float]] = None
        self.has_fired = False
        sys.setswitchinterval(0.001)
        threading.Thread(target=self.watch, daemon=True).start()

    def watch(self) -> None:
        while True:
            time.sleep(0.003)
            deadline = self.deadline
            if deadline is not None and time.process_time() > deadline[0] and time.perf_counter() > deadline[1]:
                # A bare `except` in a loop swallows every interruption.
                if time.process_time() > deadline[0] + 0.2:
                    os._exit(1)
                self.has_fired = True
                _thread.interrupt_main()


class Called(BaseException):
    """The file has come to call the function itself."""


class TopLevel(Dict[str, Any]):
    """Passes on what the file defines, but for the function: as in driver.py, calling that ends the file."""

    def __init__(self, names: Dict[str, Any], function: str) -> None:
        self.names, self.function = names, function
        self.kept: Any = None

    def __setitem__(self, name: str, value: Any) -> None:
        self.names[name] = value
        if name == self.function:
            self.kept, self.names[name] = value, self.stop

    def __delitem__(self, name: str) -> None:
        del self.names[name]

    def stop(self, *_: object, **__: object) -> None:
        raise Called


class Script:
    def __init__(self, path: str, function: Optional[str]) -> None:
        with open(path, "rb") as file:
            self.original = file.read()
        self.function = function
        self.compiled: Dict[str, CodeType] = {}
        self.pieces: Optional[List[CodeType]] = None
        # So that the first run does not take longer than the others.
        for node in ast.walk(ast.parse(self.original.decode())):
            if isinstance(node, (ast.Import, ast.ImportFrom)):
                with contextlib.suppress(Exception):
                    __import__(getattr(node, "module", None) or node.names[0].name)

    def edit(self, splices: List[List[Any]]) -> None:
        data = self.original
        for start, end, text in reversed(splices):
            data = data[:start] + text.encode() + data[end:]
        source = data.decode()
        self.pieces = None
        for pieces in ([PIECE_START.split(source)] if splices else []) + [[source]]:
            with contextlib.suppress(SyntaxError, ValueError):
                self.pieces = [self.compile(piece) for piece in pieces]
                return

    def compile(self, piece: str) -> CodeType:
        """Compiling takes longer than a small case, and an edit leaves most pieces as they are."""
        if piece not in self.compiled:
            self.compiled[piece] = compile(piece, NAME, "exec", dont_inherit=True)
        return self.compiled[piece]

    def answer(self, text: str) -> str:
        output = Output()
        stdout = sys.stdout = io.TextIOWrapper(output, encoding="utf-8", write_through=True)
        stdin = sys.stdin = io.TextIOWrapper(io.BytesIO(text.encode()), encoding="utf-8")

        def open_file(file: Any, mode: str = "r", *others: Any, **keywords: Any) -> Any:
            if file == 0 or str(file).endswith(("dev/stdin", "input.txt")):
                return stdin.buffer if "b" in mode else stdin
            return open(file, mode, *others, **keywords)

        names: Dict[str, Any] = {"__name__": "solution" if self.function else "__main__", "__file__": "solution.py"}
        names.update(__builtins__=builtins, open=open_file)
        threads = set(threading.enumerate())
        top_level = TopLevel(names, self.function or "")
        try:
            for piece in self.pieces or []:
                exec(piece, names, top_level if self.function else names)
        except Called:
            pass
        except SystemExit as leaving:
            if leaving.code:
                raise
        for thread in set(threading.enumerate()) - threads:
            thread.join()
        if self.function:
            names[self.function] = top_level.kept
            value = top_level.kept(*map(json.loads, text.splitlines()))
            return str(value) if isinstance(value, numbers.Integral) else repr(value)
        stdout.flush()
        return output.getvalue().decode(errors="replace")


def note_lines(lines: Set[int]) -> None:
    def on_event(frame: FrameType, _: str, __: object) -> Any:
        if frame.f_code.co_filename != NAME:
            return None
        lines.add(frame.f_lineno)
        return on_event

    sys.settrace(on_event)


def run(script: Script, watchdog: Watchdog, text: str, seconds: float, notes_lines: bool) -> str:
    lines: Set[int] = set()
    answer, start, watchdog.has_fired = None, time.process_time(), False
    recursion_limit = sys.getrecursionlimit()
    with contextlib.suppress(BaseException):
        try:
            watchdog.deadline = (start + seconds, time.perf_counter() + seconds)
            if notes_lines:
                note_lines(lines)
            answer = script.answer(text) if script.pieces else None
        finally:
            watchdog.deadline = None
    sys.settrace(None)
    sys.setrecursionlimit(recursion_limit)
    has_ended = answer is not None and not watchdog.has_fired
    flat = re.sub("[\r\n]", "\n", (answer or "").replace("\t", " ")).replace("\n", "\t")
    return f"{int(has_ended)} {time.process_time() - start} 0 {','.join(map(str, lines))} {flat}"


def main(path: str, function: Optional[str] = None) -> None:
    heading, *requests = sys.stdin.read().split("\n")
    deadline = time.monotonic() + float(heading.split(" ")[0])
    script, watchdog, cases = Script(path, function), Watchdog(), []
    sys.stderr = io.TextIOWrapper(Output(), encoding="utf-8")
    os.write(1, b"\n@start\n")
    for request in requests:
        kind, _, rest = request.partition(" ")
        if time.monotonic() > deadline:
            break
        if kind == "case":
            cases.append(rest.replace("\t", "\n"))
        elif kind == "edit":
            script.edit(json.loads(rest))
        elif kind == "run":
            case, seconds, _, notes_lines = rest.split(" ")
            reply = run(script, watchdog, cases[int(case)], float(seconds), notes_lines == "1")
            os.write(1, f"\n@ran {reply}\n".encode())
            if threading.active_count() > 2:
                os._exit(2)
    os.write(1, b"\n@end\n")
    os._exit(0)


if __name__ == "__main__":
    main(*sys.argv[1:])
