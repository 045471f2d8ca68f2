"""Recognise feature detection in JavaScript, which marks old code as a deliberate fallback."""

from __future__ import annotations

import re

from .blocks import Block

LOOK_BACK = 240
GLOBAL = r"(?:window|self|globalThis|document|navigator|[A-Z]\w{0,40}\.prototype)"
# A probe asks "is the feature there?". A `!` before it, or `=== 'undefined'`, turns it round.
PROBE = re.compile(
    r"(?<![\w$.])(?P<not>!\s{0,9}\(?\s{0,9})?(?:"
    r"""['"][\w-]{1,40}['"]\s{1,9}in\s"""
    r"|(?:window\.)?(?:CSS|HTMLScriptElement)\??\.supports\b"
    r"|(?:supports|isSupported|hasNative)\w{0,40}"
    rf"|{GLOBAL}\.(?!hidden|onLine|body|cookie|\w{{1,20}}Element\b)\w{{1,40}}(?:\??\.\w{{1,40}})?\s{{0,9}}(?=[)&|])"
    rf"|typeof\s{{1,9}}(?:{GLOBAL}\.\w|[A-Z]|structuredClone|request[A-Z])[\w.]{{0,60}}\s{{0,9}}"
    r"""(?P<operator>[!=])==?\s{0,9}['"](?P<type>\w{1,9}))"""
)
TEST_BEFORE = re.compile(r"(?:typeof\s{1,9}|!|supports\([^()\n]{0,40})[\w$.?]{0,60}\Z")
TEST_AFTER = re.compile(r"""['"]\s{1,9}in\s|\s{0,9}(?:\|\||&&|\?[^.]|\?\.\(|[!=]==?\s{0,9}(?:undefined|null|void 0))""")
CONDITION_BEFORE = re.compile(r"(?:\bif\s{0,9}\(|&&|\|\|)\s{0,9}[\w$.?]{0,60}\Z")
CONDITION_AFTER = re.compile(r"(?:\??\.\w{1,40})?\s{0,9}(?:\)|&&|\?[^.])")
TRY_BEFORE = re.compile(r"\btry\s{0,9}\{[^{}]{0,120}\Z")
IF_KEYWORD = re.compile(r"\bif\s{0,9}\(")


def is_tested(text: str, start: int, end: int) -> bool:
    """Whether the name at text[start:end] is being probed for, not just used."""
    window = max(0, start - 140)
    return bool(
        TEST_AFTER.match(text, end)
        or TEST_BEFORE.search(text, window, start)
        or (CONDITION_AFTER.match(text, end) and CONDITION_BEFORE.search(text, window, start))
        or TRY_BEFORE.search(text, window, start)
    )


def asks_for_presence(text: str, code: str, end: int) -> bool | None:
    """For the `if (…)` whose statement is open at `end`: True if it needs a feature, False if its absence."""
    start = max(0, end - LOOK_BACK)
    start = max(start, *(code.rfind(mark, start, end) + 1 for mark in ";{}"))
    keyword = IF_KEYWORD.search(code, start, end)
    probe = PROBE.search(text, keyword.end(), end) if keyword else None
    if not probe:
        return None
    present = not probe["operator"] or (probe["operator"] == "=") != (probe["type"] == "undefined")
    return present != bool(probe["not"])


def runs_without_feature(text: str, code: str, offset: int, previous: Block | None = None) -> bool:
    """Whether the statement or block at `offset` is the branch for browsers that fail a feature test."""
    if asks_for_presence(text, code, offset) is False:
        return True
    if previous and offset - previous.end < LOOK_BACK and code[previous.end + 1 : offset].split()[:1] == ["else"]:
        return asks_for_presence(text, code, previous.start) is True
    return False
