"""The "did you mean" part of an error message."""

from __future__ import annotations


def did_you_mean(typed: str, known: list[str]) -> str:
    """Return " Did you mean a, b?" for the names closest to `typed`, or "" if none is close."""
    from difflib import get_close_matches  # slow to import, and only errors need it

    typed = typed.lower()[:100]
    containing = sorted((name for name in known if len(typed) > 2 and typed in name), key=len)
    close = list(dict.fromkeys(get_close_matches(typed, known, n=2) + containing))[:3]
    return f" Did you mean {', '.join(close)}?" if close else ""
