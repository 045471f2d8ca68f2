"""The opt-in query log: one JSON line a search, appended to a local file and sent nowhere."""

from __future__ import annotations

import json
import os
import sys
from contextlib import suppress

VERSION = 1
# Without O_NONBLOCK, a named pipe that nobody reads would hang the search.
FLAGS = os.O_WRONLY | os.O_APPEND | os.O_CREAT | getattr(os, "O_NONBLOCK", 0) | getattr(os, "O_BINARY", 0)


def append(path: str, query: str, ids: list[str]) -> None:
    """Never raises: the search matters more than its record."""
    line = json.dumps({"v": VERSION, "query": query, "ids": list(ids)}) + "\n"
    with suppress(OSError, ValueError):
        file = os.open(os.path.expanduser(path), FLAGS, 0o600)
        try:
            append_whole(file, line.encode("ascii"))
        finally:
            os.close(file)


def append_whole(file: int, line: bytes) -> None:
    """POSIX appends each write whole. Windows seeks and then writes, so there writers take turns."""
    if sys.platform == "win32":
        import msvcrt

        # A byte far past the end, so that the lock never blocks a reader. Closing the file releases it.
        os.lseek(file, 2**31 - 2, os.SEEK_SET)
        msvcrt.locking(file, msvcrt.LK_LOCK, 1)
    os.write(file, line)
