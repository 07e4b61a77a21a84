"""Finds a case that a mutant answers wrongly, and its true first wrong step there, without the judge."""

import subprocess
import sys
from collections import defaultdict
from pathlib import Path
from typing import DefaultDict, Dict, List, NamedTuple, Optional

from mutate import instrumented

SECONDS = 3


class Run(NamedTuple):
    answer: str
    # By the name of a grid, its cells after each step.
    states: Dict[str, List[List[int]]]


class Truth(NamedTuple):
    case: str
    # None where every step that both programs take is the same.
    step: Optional[int]


def build(source: str, suffix: str, folder: Path) -> Optional[List[str]]:
    """The command that runs an instrumented copy."""
    folder.mkdir()
    file = folder / f"Main{suffix}"
    file.write_text(instrumented(source, suffix), encoding="utf-8")
    quick = "-XX:TieredStopAtLevel=1"
    compile_it, command = {
        ".py": ([sys.executable, "-m", "py_compile", str(file)], [sys.executable, "-S", str(file)]),
        ".java": (["javac", f"-J{quick}", str(file)], ["java", quick, "-cp", str(folder), "Main"]),
        ".cpp": (["g++", "-w", str(file), "-o", f"{file}.exe"], [f"{file}.exe"]),
    }[suffix]
    return command if subprocess.run(compile_it, capture_output=True).returncode == 0 else None


def run(command: List[str], case: Path) -> Optional[Run]:
    """None if it crashes or does not end."""
    try:
        text = case.read_text(encoding="utf-8")
        ran = subprocess.run(command, input=text, capture_output=True, text=True, timeout=SECONDS)
    except subprocess.TimeoutExpired:
        return None
    states: DefaultDict[str, List[List[int]]] = defaultdict(list)
    for line in ran.stderr.splitlines():
        if line.startswith("@"):
            name, *cells = line.split()
            # Programs differ in how they write an empty cell.
            states[name].append([max(int(cell), 0) for cell in cells])
    return Run(ran.stdout.strip(), states) if ran.returncode == 0 else None


def first_failure(command: List[str], right: Dict[Path, Run]) -> Optional[Truth]:
    """None if the first of the cases that it fails is no wrong answer, or there is none."""
    for case, expected in right.items():
        got = run(command, case)
        if got is None or not got.answer:
            return None
        if got.answer != expected.answer:
            wrong_steps = [
                step
                for name, states in expected.states.items()
                for step, (ours, theirs) in enumerate(zip(states, got.states[name], strict=False))
                if ours != theirs
            ]
            return Truth(case.stem, min(wrong_steps, default=None))
    return None
