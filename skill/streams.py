"""Writing to a standard stream that may be closed, full, or without a reader."""

from __future__ import annotations

import sys

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import TextIO


def discard(stream: TextIO) -> None:
    """Send what is still buffered nowhere. Without this, the flush at exit would fail again, with a traceback."""
    import os

    os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())


def flush_or_discard(stream: TextIO | None, last_words: str = "") -> None:
    if stream is None:
        return
    try:
        stream.write(last_words)
        stream.flush()
    except OSError:
        discard(stream)


def print_report(text: str) -> None:
    """For a command whose exit code is its verdict, which must hold even if nobody reads the report."""
    try:
        print(text, flush=True)
    except BrokenPipeError:
        discard(sys.stdout)
