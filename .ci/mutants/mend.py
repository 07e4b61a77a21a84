"""Measures how often the suspects hold a mechanical mutant's line, and how often `--fix` mends it. Each fix is
checked on further cases.

The solutions are fixtures/PATTERN. A mutant counts if it gives a wrong answer or crashes.
"""

import argparse
import json
import random
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from typing import Any, Iterator, List, NamedTuple

from mutate import Mutant, keep_out_of_the_history, mutants

ROOT = Path(__file__).resolve().parents[2]
# No other judging has these seeds.
FURTHER_SEED = 7_000_000


class Result(NamedTuple):
    outcome: str
    seconds: float
    is_suspected: bool


def judged(gridkit: str, problem: str, file: Path, *flags: str) -> Any:
    command = [gridkit, "judge", problem, str(file), "--json", "--save-dir", tempfile.mkdtemp(dir=file.parent), *flags]
    return json.loads(subprocess.run(command, capture_output=True, encoding="utf-8").stdout)


def results(options: argparse.Namespace, solution: Path) -> Iterator[Result]:
    planted: List[Mutant] = mutants(solution.read_text(encoding="utf-8"), solution.suffix)
    random.Random(options.seed).shuffle(planted)
    problem = solution.parents[1].name
    for mutant in planted:
        with tempfile.TemporaryDirectory() as scratch:
            file = Path(scratch, f"Main{solution.suffix}")
            file.write_text(mutant.source, encoding="utf-8")
            plain = judged(options.gridkit, problem, file)
            if plain["verdict"] not in ("wrong-answer", "runtime-error"):
                continue
            is_suspected = any(it["first_line"] <= mutant.line <= it["last_line"] for it in plain["suspects"])
            start = time.monotonic()
            report = judged(options.gridkit, problem, file, "--fix", "--fix-budget", options.budget)
            seconds = time.monotonic() - start
            outcome = "not mended"
            if report["fix"]:
                further = ["--seed", str(FURTHER_SEED), "--count", options.further]
                verdict = judged(options.gridkit, problem, Path(report["fix"]["saved"]), *further)["verdict"]
                outcome = "mended" if verdict == "accepted" else "falsely mended"
        named = "suspected" if is_suspected else "not suspected"
        print(f"{named:14} {outcome:14} {seconds:4.0f} s  {solution.name}, {mutant}", flush=True)
        yield Result(outcome, seconds, is_suspected)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("gridkit", help="the program to measure")
    parser.add_argument("patterns", nargs="+", metavar="PATTERN")
    parser.add_argument("--each", type=int, default=5, help="how many mutants of each solution")
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--budget", default="60", metavar="SECONDS")
    parser.add_argument("--further", default="1000", metavar="CASES")
    parser.add_argument("--least-mended", type=float, default=0.0, help="fail below this share")
    parser.add_argument("--least-suspected", type=float, default=0.0, help="fail below this share")
    options = parser.parse_args()
    keep_out_of_the_history()

    solutions = sorted(path for pattern in options.patterns for path in ROOT.glob(f"fixtures/{pattern}"))
    found = [result for it in solutions for _, result in zip(range(options.each), results(options, it), strict=False)]
    mended = [it.seconds for it in found if it.outcome == "mended"]
    if any(it.outcome == "falsely mended" for it in found):
        sys.exit("a fix is wrong on further cases")
    suspected = sum(it.is_suspected for it in found)
    print(f"{suspected} of {len(found)} were among the suspects")
    if suspected < options.least_suspected * len(found):
        sys.exit("that is too few")
    if not mended or len(mended) < options.least_mended * len(found):
        sys.exit(f"only {len(mended)} of {len(found)} were mended")
    print(f"{len(mended)} of {len(found)} were mended, in a median of {statistics.median(mended):.0f} s")


if __name__ == "__main__":
    main()
