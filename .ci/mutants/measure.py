"""Measures how often `gridkit judge` finds the first wrong step of a mechanical mutant.

The solutions are fixtures/PROBLEM/learners/PATTERN. Each mutant is judged on the smallest fixture that it
answers wrongly.
"""

import argparse
import json
import os
import random
import re
import statistics
import subprocess
import sys
import tempfile
import time
from collections import Counter, defaultdict
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import DefaultDict, Dict, List, NamedTuple, Optional, Tuple

import truth
from mutate import Mutant, keep_out_of_the_history, mutants

ROOT = Path(__file__).resolve().parents[2]
MOST_CASES = 24
MOST_BYTES = 2000
# A false lead is worse than none.
WORTH = {"located": 1, "right to the end": 1, "silent": 0, "wrong": -2}
OUTCOMES = list(WORTH)


class Result(NamedTuple):
    outcome: str
    description: str
    seconds: float


def right_runs(solution: Path) -> Dict[Path, truth.Run]:
    small = (it for it in solution.parents[1].glob("*.in") if it.stat().st_size <= MOST_BYTES)
    cases = sorted(small, key=lambda it: (it.stat().st_size, it.name))
    runs = {}
    with tempfile.TemporaryDirectory() as scratch:
        source = solution.read_text(encoding="utf-8")
        command = truth.build(source, solution.suffix, Path(scratch, "right"))
        for case in cases[:MOST_CASES]:
            ran = command and truth.run(command, case)
            if not ran or ran.answer != case.with_suffix(".out").read_text().strip():
                sys.exit(f"{solution} is not right on {case.name}")
            runs[case] = ran
    # A short game is the better lesson, and the one that shrinking would find.
    steps = {case: max(8, *map(len, ran.states.values())) for case, ran in runs.items()}
    return dict(sorted(runs.items(), key=lambda it: steps[it[0]]))


def judged(gridkit: str, problem: str, file: Path, case: str) -> Tuple[str, Optional[int], float]:
    """What the report says, the step that it names, and the seconds that it took."""
    start = time.monotonic()
    command = [gridkit, "judge", problem, str(file), "--input", case]
    english = {**os.environ, "GRIDKIT_LANG": "en"}
    report = subprocess.run(command, capture_output=True, encoding="utf-8", env=english).stdout
    _, found, rest = report.partition("first differs at step ")
    return report, int(rest.split()[0]) if found else None, time.monotonic() - start


def measure(gridkit: str, solution: Path, mutant: Mutant, right: Dict[Path, truth.Run]) -> Optional[Result]:
    with tempfile.TemporaryDirectory() as scratch:
        command = truth.build(mutant.source, solution.suffix, Path(scratch, "instrumented"))
        true = command and truth.first_failure(command, right)
        if not true:
            return None
        file = Path(scratch, f"Main{solution.suffix}")
        file.write_text(mutant.source, encoding="utf-8")
        report, step, seconds = judged(gridkit, solution.parents[1].name, file, true.case)
    if not report.startswith("wrong-answer"):
        return None
    if step is not None:
        outcome = "located" if step == true.step else "wrong"
    elif "is right in every step" in report or "and then changes no more" in report:
        outcome = "right to the end" if true.step is None else "wrong"
    elif score := re.search(r"is right up to step (\d+), but", report):
        # The truth has no score, so only what is said of the grid can be checked.
        outcome = "right to the end" if true.step is None or true.step > int(score[1]) else "wrong"
    else:
        outcome = "silent"
    where = {"solution": solution.name, "line": mutant.line, "is": mutant.changed}
    return Result(outcome, json.dumps({**where, **true._asdict(), "said": step}), seconds)


def print_table(results: Dict[str, List[Result]]) -> None:
    print("| language | wrong answers |", " | ".join(OUTCOMES), "| median seconds |")
    for language, own in sorted(results.items()):
        counts = Counter(result.outcome for result in own)
        cells = [f"{counts[it]} ({counts[it] / len(own):.0%})" for it in OUTCOMES]
        seconds = statistics.median(result.seconds for result in own)
        print(f"| {language} | {len(own)} |", " | ".join(cells), f"| {seconds:.1f} |")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("gridkit", help="the program to measure")
    parser.add_argument("patterns", nargs="+", metavar="PATTERN")
    parser.add_argument("--problems", nargs="+", default=["*"], metavar="PROBLEM")
    parser.add_argument("--each", type=int, help="try only so many mutants of each solution")
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--least-right", type=float, default=0.0, help="fail below this mean worth")
    options = parser.parse_args()
    keep_out_of_the_history()

    results: DefaultDict[str, List[Result]] = defaultdict(list)
    globs = (f"fixtures/{problem}/learners/{it}" for problem in options.problems for it in options.patterns)
    found = (path for it in globs for path in ROOT.glob(it))
    for solution in sorted(found):
        right = right_runs(solution)
        planted = mutants(solution.read_text(encoding="utf-8"), solution.suffix)
        random.Random(options.seed).shuffle(planted)
        with ThreadPoolExecutor(os.cpu_count()) as pool:
            work = [pool.submit(measure, options.gridkit, solution, it, right) for it in planted[: options.each]]
        for result in filter(None, (it.result() for it in work)):
            results[solution.suffix].append(result)
            if result.outcome in ("silent", "wrong"):
                print(result.outcome, result.description, flush=True)
    print_table(results)
    worths = [WORTH[result.outcome] for own in results.values() for result in own]
    if not worths or sum(worths) < options.least_right * len(worths):
        sys.exit("too few were located")


if __name__ == "__main__":
    main()
