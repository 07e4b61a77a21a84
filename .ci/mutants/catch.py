"""Measures how many mechanical mutants of each solutions/right.py the generated cases catch.

No fixture is used. A mutant is caught by a wrong answer, a crash or a hang. Those that cannot change
an answer have been read, and stand in equivalent/PROBLEM.toml with the reason. Those are model-labelled.
"""

import argparse
import io
import json
import os
import random
import re
import signal
import subprocess
import sys
import tomllib
import warnings
from multiprocessing import Pool
from pathlib import Path
from typing import Dict, Iterator, List, NamedTuple

from mutate import Mutant, changes, keep_out_of_the_history, mutants

HERE = Path(__file__).resolve().parent
# The largest cases take seconds each, and leaving them out can only lower the figure.
MOST_BYTES = 4000
SECONDS_A_CASE = 2
NUMBER = re.compile(r"(?<![\w.])\d+(?![\w.])")
SWAPS = {" + ": " - ", " - ": " + ", " += ": " = ", " -= ": " += ", " * ": " + ", " // ": " % ", " % ": " // "}
SWAPS |= {" and ": " or ", " or ": " and ", " not in ": " in ", "min(": "max(", "max(": "min(", "break": "continue"}


class Case(NamedTuple):
    text: str
    answer: str


def all_changes(line: str, suffix: str) -> Iterator[str]:
    yield from changes(line, suffix)
    for match in NUMBER.finditer(line):
        for shift in (1, -1):
            yield f"{line[: match.start()]}{int(match[0]) + shift}{line[match.end() :]}"
    for old, new in SWAPS.items():
        for match in re.finditer(re.escape(old), line):
            yield line[: match.start()] + new + line[match.end() :]


def recipe(command: str) -> Dict[str, int | str]:
    """From such as `gen --seed 3 --kind crowded`."""
    flags = re.findall(r"--(\w+) (\S+)", command)
    return {name: value if name == "kind" else int(value) for name, value in flags}


def generated(gridkit: str, problem: str) -> List[Case]:
    """Those that the judge tries unless it is told otherwise."""

    def run(*words: str, text: str = "") -> str:
        return subprocess.run([gridkit, *words], input=text, capture_output=True, text=True, check=True).stdout

    report = json.loads(run("judge", problem, "--json", "--verbose", "--", gridkit, "solve", problem))
    recipes = [recipe(it["case"]) for it in report["cases"] if it["case"].startswith("gen ")]
    readings = json.loads(run("solver", problem, "internal", "ask", text=json.dumps({"Generate": recipes})))
    cases = (Case(it["Legal"]["input"], it["Legal"]["answer"]) for it in readings)
    return sorted((it for it in cases if len(it.text) <= MOST_BYTES), key=lambda it: len(it.text))


def passes(source: str, cases: List[Case]) -> bool:
    """In a process of its own. Its timer counts processor time, so that a busy machine is not taken for a hang."""
    if child := os.fork():
        return os.waitpid(child, 0)[1] == 0
    try:
        warnings.simplefilter("ignore")
        code = compile(source, "mutant", "exec")
        for case in cases:
            signal.setitimer(signal.ITIMER_PROF, SECONDS_A_CASE)
            sys.stdin, sys.stdout = io.StringIO(case.text), (printed := io.StringIO())
            exec(code, {"__name__": "__main__"})
            if printed.getvalue().strip() != case.answer.strip():
                os._exit(1)
        os._exit(0)
    finally:
        os._exit(1)


def survivors(source: str, planted: List[Mutant], cases: List[Case]) -> List[Mutant]:
    if not passes(source, cases):
        sys.exit("the solution itself fails")
    with Pool() as pool:
        passed = pool.starmap(passes, [(it.source, cases) for it in planted], chunksize=4)
    return [mutant for mutant, survives in zip(planted, passed, strict=True) if survives]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("gridkit", help="the program to measure")
    parser.add_argument("problems", nargs="*", metavar="PROBLEM", help="default: those in equivalent/")
    parser.add_argument("--each", type=int, help="try only so many mutants of each solution")
    parser.add_argument("--least-caught", type=float, default=0.95, help="fail below this share")
    options = parser.parse_args()
    keep_out_of_the_history()

    labelled = sorted(HERE.glob("equivalent/*.toml"))
    reasons: Dict[str, Dict[str, List[str]]] = {it.stem: tomllib.loads(it.read_text("utf-8")) for it in labelled}
    shares = []
    for problem in options.problems or reasons:
        source = (HERE.parents[1] / "fixtures" / problem / "solutions/right.py").read_text(encoding="utf-8")
        equivalent = {line for lines in reasons.get(problem, {}).values() for line in lines}
        planted = [it for it in dict.fromkeys(mutants(source, ".py", all_changes)) if str(it) not in equivalent]
        random.Random(0).shuffle(planted)
        planted = planted[: options.each]
        missed = survivors(source, planted, generated(options.gridkit, problem))
        caught = len(planted) - len(missed)
        print(f"{problem}: {caught} of {len(planted)} caught, and {len(equivalent)} equivalent")
        print("".join(f"    {it}\n" for it in sorted(missed)), end="", flush=True)
        shares.append(caught / len(planted))
    if min(shares) < options.least_caught:
        sys.exit("too few were caught")


if __name__ == "__main__":
    main()
