"""The list of cases that search/screen.rs describes, and the reply, for both of Python's batch drivers."""

import os
from typing import Iterator, Tuple

MOST_FILE_BYTES = 1 << 20
APPEND = os.O_WRONLY | os.O_CREAT | os.O_APPEND


class CaseList:
    def __init__(self) -> None:
        with open("dev/stdin", encoding="utf-8") as file:
            heading, *self.cases = file.read().splitlines()
        seconds, self.stop_file, self.answer_file = heading.split(" ")
        self.seconds = float(seconds)
        # A case gets another folder, and another standard output.
        self.home, self.replies = os.getcwd(), os.dup(1)

    def take(self) -> Iterator[Tuple[str, str]]:
        """The folder and the answer's words of each case that no other driver has taken."""
        for case in self.cases:
            folder, expected = case.split(" ", 1)
            if os.path.exists(self.path(self.stop_file)):
                return
            try:
                os.close(os.open(self.path(folder, "dev/taken"), os.O_CREAT | os.O_EXCL))
            except FileExistsError:
                continue
            yield folder, expected

    def path(self, *parts: str) -> str:
        return os.path.normpath(os.path.join(self.home, *parts))

    def enter(self, folder: str) -> None:
        """Makes it the working folder, and its files the standard streams."""
        os.chdir(self.path(folder))
        for number, (name, flags) in enumerate([("stdin", os.O_RDONLY), ("stdout", APPEND), ("stderr", APPEND)]):
            opened = os.open(f"dev/{name}", flags | getattr(os, "O_BINARY", 0))
            # It has that number already if the last case closed the stream.
            if opened != number:
                os.dup2(opened, number)
                os.close(opened)

    def has_answer(self, folder: str, expected: str) -> bool:
        try:
            if any(os.path.getsize(self.path(folder, "dev", it)) >= MOST_FILE_BYTES for it in ("stdout", "stderr")):
                return False
            with open(self.path(folder, self.answer_file), encoding="utf-8", newline="") as file:
                return " ".join(file.read().split()) == expected
        except (OSError, ValueError):
            return False

    def reply(self, folder: str, passed: bool, seconds: float) -> None:
        os.write(self.replies, f"{folder} {int(passed)} {seconds}\n".encode())
        if not passed:
            open(self.path(self.stop_file), "w").close()
