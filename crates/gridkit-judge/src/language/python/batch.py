"""Runs a script on many cases, each in a fork of this process, so that Python starts once and no
case sees what another did.

The arguments are the script and its own arguments.
"""

import gc
import os
import resource
import signal
import sys
import time

from batch_list import MOST_FILE_BYTES, CaseList

# Importing these changes nothing but the time that the script's own import takes.
HARMLESS = {"ast", "bisect", "collections", "copy", "dataclasses", "functools", "heapq", "itertools", "json"}
HARMLESS |= {"math", "numbers", "operator", "traceback", "typing"}


def fork_for_each_case() -> None:
    """Returns only in a child."""
    cases = CaseList()
    for folder, expected in cases.take():
        start = time.monotonic()
        child = os.fork()
        if child == 0:
            cases.enter(folder)
            os.close(cases.replies)
            resource.setrlimit(resource.RLIMIT_FSIZE, (MOST_FILE_BYTES, MOST_FILE_BYTES))
            signal.setitimer(signal.ITIMER_REAL, cases.seconds)
            return
        status, took = os.waitpid(child, 0)[1], time.monotonic() - start
        cases.reply(folder, status == 0 and cases.has_answer(folder, expected), took)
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
