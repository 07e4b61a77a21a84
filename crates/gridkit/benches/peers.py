"""Races gridkit's region labels against OpenCV and cc3d, for `cargo xtask bench --peers PYTHON`.

Needs: pip install numpy opencv-python-headless connected-components-3d
Usage: peers.py VERSUS_BINARY DENSITY
"""

import json
import os
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from pathlib import Path

# Before numpy loads: it would ask for huge pages, which the Rust side does not get.
os.environ["NUMPY_MADVISE_HUGEPAGE"] = "0"

import cc3d
import cv2
import numpy as np

SIDE = 4096
ROUNDS = 9

# The number of regions, and the seconds that labelling took.
Lap = tuple[int, float]


def timed(label: Callable[[], np.ndarray]) -> Lap:
    start = time.perf_counter()
    labels = label()
    seconds = time.perf_counter() - start
    return int(labels.max()), seconds


def gridkit(versus: str, file: Path) -> Lap:
    count, seconds = subprocess.check_output([versus, file], text=True).split()
    return int(count), float(seconds)


def main(versus: str, density: str) -> None:
    cv2.setNumThreads(1)
    cells = (np.random.default_rng(0).random((SIDE, SIDE)) < float(density)).astype(np.uint8)
    with tempfile.TemporaryDirectory() as folder:
        file = Path(folder, "cells")
        cells.tofile(file)
        runners: dict[str, Callable[[], Lap]] = {
            "gridkit": lambda: gridkit(versus, file),
            "OpenCV": lambda: timed(lambda: cv2.connectedComponents(cells, connectivity=4)[1]),
            "cc3d": lambda: timed(lambda: cc3d.connected_components(cells, connectivity=4)),
            "cc3d, binary": lambda: timed(
                lambda: cc3d.connected_components(cells, connectivity=4, binary_image=True)
            ),
        }
        rounds = [{name: run() for name, run in runners.items()} for _ in range(ROUNDS)]

    if len({count for laps in rounds for count, _ in laps.values()}) != 1:
        sys.exit(f"the region counts differ: {rounds[0]}")
    seconds = {name: statistics.median(laps[name][1] for laps in rounds) for name in runners}
    ours = seconds.pop("gridkit")
    fastest = min(seconds, key=seconds.__getitem__)
    print(json.dumps([fastest, {"ours": ours, "rival": seconds[fastest]}]))


if __name__ == "__main__":
    main(*sys.argv[1:])
