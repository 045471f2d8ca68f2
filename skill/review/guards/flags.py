"""Tell from a condition's name whether it holds the answer of a feature test that we can't see."""

from __future__ import annotations

from ...syntax.patterns import lazy

FLAG_STARTS = ("can", "has", "is")
FLAG_PARTS = ("support", "available", "native")
SAYS_SUPPORTED = {"supports", "supported", "unsupported"}
UI_STATES = {"open", "opened", "visible", "shown", "active", "loading", "pending", "hovered", "selected", "clicked"}
WORD = lazy(r"[A-Z]?[a-z]+|[A-Z]+(?![a-z])")


def may_be_a_flag(name: str) -> bool:
    return name.lower().startswith(FLAG_STARTS) or any(part in name.lower() for part in FLAG_PARTS)


def words_of(name: str) -> list[str]:
    return [word.lower() for word in WORD.findall(name)]


def says_supported(name: str) -> bool:
    """Whether it says that something is supported, as `supportTickets`, `availableTags` and `nativeEvent` don't."""
    words = words_of(name) or [""]
    is_support = "support" in words and (words[-1] == "support" or words[0] in FLAG_STARTS)
    is_available = words[-1] in ("available", "unavailable") and len(words) > 1
    is_native = "native" in words and words[-1] not in ("event", "element")
    return is_support or is_available or is_native or not SAYS_SUPPORTED.isdisjoint(words)


def is_about(flag: str, member: str) -> bool:
    """`canShare` is about `share`, but `isShareOpen` is about a panel."""
    return member.lower() in flag.lower() and UI_STATES.isdisjoint(words_of(flag)[-1:])
