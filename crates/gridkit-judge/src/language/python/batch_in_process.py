"""Runs a script on many cases in this one process, each time with new globals and new standard streams.

It is only for scripts that can reach little else, as batches.rs decides. After each case it checks that the
modules and classes which the script names are as they were, and takes no more cases if they are not.

The arguments are the modules that the solution imports, with commas between them, the solution, and then the script
and its own arguments.
"""

import _thread
import builtins
import gc
import os
import sys
import time
from types import CodeType, ModuleType
from typing import Any, Dict, Iterator, List, Optional, Set, Tuple

from batch_list import MOST_FILE_BYTES, CaseList

STREAMS = ["stdin", "stdout", "stderr"]
WATCH_SECONDS = 0.05
leave = os._exit


def compiled(path: str) -> CodeType:
    with open(path, "rb") as source:
        return compile(source.read(), path, "exec", dont_inherit=True)


def names_in(code: CodeType) -> Iterator[str]:
    yield from code.co_names
    for constant in code.co_consts:
        if isinstance(constant, CodeType):
            yield from names_in(constant)


class SharedState:
    """All that a script with these `names` can reach from the modules that it imports, and could change."""

    def __init__(self, names: Set[str], modules: List[str]) -> None:
        self.owners: List[Any] = [builtins, *map(__import__, modules)]
        for owner in self.owners:
            named = [value for name, value in vars(owner).items() if name in names and name not in STREAMS]
            changeable = [it for it in named if hasattr(it, "__dict__")]
            self.owners.extend(it for it in changeable if all(it is not known for known in self.owners))
        self.first = self.now()

    def now(self) -> List[Dict[str, Any]]:
        return [dict(vars(owner)) for owner in self.owners]

    def is_unchanged(self) -> bool:
        return self.now() == self.first


class Batch:
    def __init__(self, script: str) -> None:
        self.cases, self.script, self.code = CaseList(), script, compiled(script)
        # The folder of the case that runs, and when it began.
        self.running: Optional[Tuple[str, float]] = None
        self.exits: List[int] = []
        # PyPy collects slowly, and not when it ends. But a file that is left open could close a later case's input.
        self.collects = sys.implementation.name == "cpython" or "open" in names_in(self.code)
        self.own_streams = [sys.stdin, sys.stdout, sys.stderr]
        self.recursion_limit = sys.getrecursionlimit()

    def watch(self) -> None:
        """Ends the process if a case takes too long, or prints too much."""
        while True:
            time.sleep(WATCH_SECONDS)
            running = self.running
            if running:
                took = time.perf_counter() - running[1]
                if took > self.cases.seconds or max(os.fstat(1).st_size, os.fstat(2).st_size) > MOST_FILE_BYTES:
                    self.cases.reply(running[0], False, took)
                    leave(0)

    def exit_at_once(self, status: int) -> None:
        """Stands in for `os._exit`, with which the driver of a function ends."""
        self.exits.append(status)
        raise SystemExit(status)

    def ends_well(self) -> bool:
        """Runs the script on the standard streams, and ends it as an interpreter would."""
        streams = [
            open(number, own.mode, encoding=own.encoding, errors=own.errors, closefd=False)
            for number, own in enumerate(self.own_streams)
        ]
        sys.stdin, sys.stdout, sys.stderr = streams
        module = sys.modules["__main__"] = ModuleType("__main__")
        module.__file__, self.exits = self.script, []
        try:
            try:
                exec(self.code, vars(module))
            except SystemExit as leaving:
                if leaving.code is not None and not (isinstance(leaving.code, int) and leaving.code == 0):
                    return False
            vars(module).clear()
            if self.collects:
                gc.collect()
            streams[1].flush()
            streams[2].flush()
            return sys.stdout is streams[1] and self.exits in ([], [0])
        except BaseException:
            return False
        finally:
            sys.stdin, sys.stdout, sys.stderr = self.own_streams
            sys.setrecursionlimit(self.recursion_limit)

    def run(self, shared: SharedState) -> None:
        _thread.start_new_thread(self.watch, ())
        for folder, expected in self.cases.take():
            self.cases.enter(folder)
            start = time.perf_counter()
            self.running = (folder, start)
            has_ended_well = self.ends_well()
            self.running = None
            took = time.perf_counter() - start
            self.cases.reply(folder, has_ended_well and self.cases.has_answer(folder, expected), took)
            if not shared.is_unchanged():
                return


def main() -> None:
    _, modules, solution, *sys.argv = sys.argv
    sys.path[0] = os.path.dirname(sys.argv[0])
    # Python would clear this module once nothing refers to it.
    sys.modules["gridkit_batch"] = sys.modules["__main__"]
    batch = Batch(sys.argv[0])
    setattr(os, "_exit", batch.exit_at_once)  # noqa: B010
    shared = SharedState(set(names_in(compiled(solution))), [it for it in modules.split(",") if it])
    # Or each collection would go through all that is loaded.
    getattr(gc, "freeze", gc.collect)()
    batch.run(shared)
    leave(0)


if __name__ == "__main__":
    main()
