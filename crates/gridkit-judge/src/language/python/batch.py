"""Runs a script on many cases, each in a fork of this process, so that Python starts once and no
case sees what another did. search/screen.rs describes the list of cases and the reply.

The arguments are the script and its own arguments.
"""

import gc
import os
import resource
import signal
import sys
import time

# Importing these changes nothing but the time that the script's own import takes.
HARMLESS = {"ast", "bisect", "collections", "copy", "dataclasses", "functools", "heapq", "itertools", "json"}
HARMLESS |= {"math", "numbers", "operator", "traceback", "typing"}
APPEND = os.O_WRONLY | os.O_CREAT | os.O_APPEND
MOST_FILE_BYTES = 1 << 20


def become(folder: str, seconds: float) -> None:
    os.chdir(folder)
    for number, (path, flags) in enumerate(
        [("dev/stdin", os.O_RDONLY), ("dev/stdout", APPEND), ("dev/stderr", APPEND)]
    ):
        opened = os.open(path, flags)
        os.dup2(opened, number)
        os.close(opened)
    resource.setrlimit(resource.RLIMIT_FSIZE, (MOST_FILE_BYTES, MOST_FILE_BYTES))
    signal.setitimer(signal.ITIMER_REAL, seconds)


def answer_in(path: str) -> str:
    """Its words, with a space between them."""
    try:
        with open(path, encoding="utf-8", newline="") as file:
            return " ".join(file.read().split())
    except (OSError, ValueError):
        return ""


def fork_for_each_case() -> None:
    """Returns only in a child."""
    with open("dev/stdin", encoding="utf-8") as file:
        heading, *cases = file.read().splitlines()
    seconds, stop_file, answer_file = heading.split(" ")
    for case in cases:
        folder, expected = case.split(" ", 1)
        if os.path.exists(stop_file):
            break
        try:
            os.mkdir(f"{folder}/dev/taken")
        except FileExistsError:
            continue
        start = time.monotonic()
        child = os.fork()
        if child == 0:
            return become(folder, float(seconds))
        status, took = os.waitpid(child, 0)[1], time.monotonic() - start
        is_whole = status == 0 and all(
            os.path.getsize(f"{folder}/dev/{stream}") < MOST_FILE_BYTES for stream in ("stdout", "stderr")
        )
        passed = is_whole and answer_in(f"{folder}/{answer_file}") == expected
        os.write(1, f"{folder} {int(passed)} {took}\n".encode())
        if not passed:
            open(stop_file, "w").close()
    os._exit(0)


if __name__ == "__main__":
    del sys.argv[0]
    sys.path[0] = os.path.dirname(sys.argv[0])
    with open(sys.argv[0], "rb") as source:
        code = compile(source.read(), sys.argv[0], "exec", dont_inherit=True)
    for name in HARMLESS.intersection(code.co_names):
        __import__(name)
    # Or a child's first collection copies all of the parent's memory.
    getattr(gc, "freeze", gc.collect)()
    fork_for_each_case()
    script = type(sys)("__main__")
    script.__file__ = sys.argv[0]
    # Python would clear this module once nothing refers to it.
    sys.modules["gridkit_batch"], sys.modules["__main__"] = sys.modules["__main__"], script
    exec(code, vars(script))
