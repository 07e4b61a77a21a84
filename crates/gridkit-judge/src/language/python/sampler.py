"""Runs a script, and notes again and again which line of the learner's file is running. plan.rs describes
the request and the samples.

The arguments are the learner's file, and then the script to run with its own arguments.
"""

import os
import runpy
import sys
import threading
import time
from types import FrameType
from typing import List, Optional

SECONDS_BETWEEN_SAMPLES = 0.002


def line_in(path: str, frame: Optional[FrameType]) -> Optional[int]:
    """Time in a library counts for the line that called it."""
    while frame and frame.f_code.co_filename != path:
        frame = frame.f_back
    return frame.f_lineno if frame else None


def sample(path: str, seconds: float, main_thread: int) -> None:
    end = time.monotonic() + seconds
    with open("dev/trace", "w", buffering=1, encoding="utf-8") as samples:
        while time.monotonic() < end:
            time.sleep(SECONDS_BETWEEN_SAMPLES)
            # If the work is done in a thread, the main one only waits for it.
            threads = sorted(sys._current_frames().items(), key=lambda it: it[0] == main_thread)
            line = next(filter(None, (line_in(path, frame) for _, frame in threads)), None)
            if line:
                samples.write(f"{line}\n")
    os._exit(0)


def main(path: str, command: List[str]) -> None:
    with open("dev/trace-request", encoding="utf-8") as request:
        seconds = float(request.read())
    sys.argv = command
    sys.setswitchinterval(SECONDS_BETWEEN_SAMPLES / 2)
    threading.Thread(target=sample, args=(path, seconds, threading.get_ident()), daemon=True).start()
    runpy.run_path(command[0], run_name="__main__")


if __name__ == "__main__":
    main(sys.argv[1], sys.argv[2:])
