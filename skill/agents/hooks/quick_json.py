"""JSON through CPython's C helpers alone. Importing `json` imports `re`, which takes about as long as a search."""

from __future__ import annotations

from _json import encode_basestring as quoted
from _json import make_scanner

__all__ = ["loads", "quoted"]


class Options:
    """What the scanner reads from a `json.JSONDecoder`."""

    strict = False
    object_hook = object_pairs_hook = None
    parse_int = int
    parse_float = parse_constant = float


def loads(text: str) -> object:
    """The first value in the text, or None if it isn't JSON."""
    try:
        return make_scanner(Options)(text.lstrip("\ufeff \t\r\n"), 0)[0]  # type: ignore[arg-type]
    except (StopIteration, ValueError, SystemError, RecursionError):  # some Pythons can't word the error without `json`
        return None
