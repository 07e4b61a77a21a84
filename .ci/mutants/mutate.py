"""Plants one mechanical bug at a time in a solution, and makes copies that print their state."""

import os
import re
from pathlib import Path
from typing import Callable, Iterator, List, NamedTuple

# Such as `# state seats n: board[R][C]`: a name, the side, and the cell at row R and column C from 0.
STATE = re.compile(r"^( *)(?:#|//) state (\w+) (\w+): (.*)$", re.MULTILINE)
STATE_PRINTS = {
    ".py": r'\1print("@\2", *[\4 for R in range(\3) for C in range(\3)], file=__import__("sys").stderr)',
    ".java": r'{ String S = "@\2"; for (int R = 0; R < \3; R++) for (int C = 0; C < \3; C++) '
    r'S += " " + (\4); System.err.println(S); }',
    ".cpp": r'{ std::string S = "@\2"; for (int R = 0; R < \3; R++) for (int C = 0; C < \3; C++) '
    r'S += " " + std::to_string(\4); std::cerr << S + char(10); }',
}
# Comments, imports, and the lines that only read the input or print a board for the judge to follow.
UNTOUCHED = re.compile(r"^\s*(#|//|import|from)|input\(|\bread|next(Int|Token)|cin >>|cerr|stderr")
TRAILING_COMMENT = {".py": r"  # .*", ".java": r" +// .*", ".cpp": r" +// .*"}
FLIPS = {"<": ["<=", ">"], "<=": ["<"], ">": [">=", "<"], ">=": [">"], "==": ["!="], "!=": ["=="]}
COMPARISON = re.compile(r"(?<= )(<=|>=|==|!=|<|>)(?= )")
BOUND = re.compile(r"(?:(?<=[<>] )|(?<=[<>]= )|(?<=range\()|(?<=for \(int \w = ))\w+(?![\w\[.(])")
INDEXES = re.compile(r"\[([^\[\]]+)\]\[([^\[\]]+)\]")
PYTHON_STATEMENT = re.compile(r"^( *)(?!def |class |return)\S.*[^:,(\[]$")
BRACED_STATEMENT = re.compile(r"^( {4,})(?!return|static|int |for ).*;$")


class Mutant(NamedTuple):
    line: int
    changed: str
    source: str

    def __str__(self) -> str:
        return f"{self.line}: {self.changed}"


def keep_out_of_the_history() -> None:
    """For every judge that this process starts: a mutant is no try of the user's."""
    os.environ.setdefault("GRIDKIT_DATA_DIR", str(Path(__file__).resolve().parents[2] / "target/tmp-history"))


def changes(line: str, suffix: str) -> Iterator[str]:
    def replaced(match: "re.Match[str]", text: str) -> str:
        return line[: match.start()] + text + line[match.end() :]

    for match in COMPARISON.finditer(line):
        yield from (replaced(match, flipped) for flipped in FLIPS[match[0]])
    for match in BOUND.finditer(line):
        yield from (replaced(match, match[0] + shift) for shift in (" + 1", " - 1"))
    for match in INDEXES.finditer(line):
        yield replaced(match, f"[{match[2]}][{match[1]}]")
    statement = (PYTHON_STATEMENT if suffix == ".py" else BRACED_STATEMENT).match(line)
    if statement:
        yield statement[1] + ("pass" if suffix == ".py" else ";")


def mutants(source: str, suffix: str, change: Callable[[str, str], Iterator[str]] = changes) -> List[Mutant]:
    lines = source.splitlines()
    return [
        Mutant(at + 1, changed.strip(), "\n".join([*lines[:at], changed, *lines[at + 1 :], ""]))
        for at, line in enumerate(lines)
        if not UNTOUCHED.search(line)
        for code in [re.sub(TRAILING_COMMENT[suffix], "", line)]
        for changed in change(code, suffix)
        if changed != code
    ]


def instrumented(source: str, suffix: str) -> str:
    return STATE.sub(STATE_PRINTS[suffix], source)
