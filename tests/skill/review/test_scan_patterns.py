"""No input can make a rule's work grow: each pattern has a fixed, small number of ways to match at one place."""

import re

import pytest

from skill.review.legacy.rules import bounded, load_rules
from skill.syntax import detection

parser = getattr(re, "_parser", None) or __import__("sre_parse")
ALPHABET = [chr(code) for code in (9, 10, *range(32, 127))]
ANY = frozenset(ALPHABET)
CATEGORIES = {"DIGIT": r"\d", "SPACE": r"\s", "WORD": r"\w", "NOT_DIGIT": r"\D", "NOT_SPACE": r"\S", "NOT_WORD": r"\W"}
PATTERN_FIELDS = ("before", "not_before", "after", "not_near", "not_inside", "file_has", "file_lacks", "fallback_for")
MAX_REPEAT = 240
MAX_WAYS = 250_000


def letters(op, arg):
    """The characters that a one-character item matches, or None for any other item."""
    if op.name == "IN":
        listed = frozenset().union(*(letters(*item) for item in arg if item[0].name != "NEGATE"))
        return ANY - listed if arg[0][0].name == "NEGATE" else listed
    if op.name == "CATEGORY":
        return frozenset(re.findall(CATEGORIES[arg.name.removeprefix("CATEGORY_")], "".join(ALPHABET)))
    if op.name == "RANGE":
        return frozenset(map(chr, range(arg[0], arg[1] + 1)))
    if op.name in ("LITERAL", "NOT_LITERAL"):
        return frozenset(chr(arg)) if op.name == "LITERAL" else ANY - {chr(arg)}
    return ANY if op.name == "ANY" else None


def analyse(items, follows=frozenset()):
    """The most paths that the engine can try, and the characters that can come first.

    A repeat multiplies the paths only if what follows it can begin with a character that it also matches.
    """
    ways = 1
    for op, arg in reversed(list(items)):
        if (single := letters(op, arg)) is not None:
            follows = single
        elif op.name in ("MAX_REPEAT", "MIN_REPEAT"):
            low, high, body = arg
            inner, first = analyse(body, follows)
            assert high <= MAX_REPEAT, "an open-ended repeat"
            assert high <= 1 or (len(body) == 1 and letters(*body[0]) is not None), "a repeated group"
            ways *= inner * (high - low + 1 if first & follows else 1)
            follows = first if low else first | follows
        elif op.name in ("BRANCH", "SUBPATTERN"):
            branches = [analyse(branch, follows) for branch in (arg[1] if op.name == "BRANCH" else [arg[3]])]
            firsts = [first for _, first in branches]
            follows = frozenset().union(*firsts)
            overlap = sum(map(len, firsts)) > len(follows)
            ways *= (sum if overlap else max)(count for count, _ in branches)
        elif op.name in ("ASSERT", "ASSERT_NOT"):
            count, first = analyse(arg[1])
            ways, follows = ways + count, follows | first
        elif op.name == "GROUPREF":
            follows = ANY
    return ways, follows


def ways_to_match(pattern):
    return analyse(parser.parse(bounded(pattern)))[0]


def test_every_rule_does_bounded_work_at_each_place():
    patterns = {p for rule in load_rules() for p in (*rule.near, *(getattr(rule, name) for name in PATTERN_FIELDS))}
    patterns |= {value.pattern for value in vars(detection).values() if isinstance(value, re.Pattern)}
    assert len(patterns) > 150
    assert {pattern: ways for pattern in patterns if (ways := ways_to_match(pattern)) > MAX_WAYS} == {}


@pytest.mark.parametrize("pattern", [r"(a+)+b", r"a.*b", r"(?:a|aa){0,50}b", r"(?=\w+)"])
def test_the_check_refuses_open_or_nested_repeats(pattern):
    with pytest.raises(AssertionError):
        ways_to_match(pattern)


def test_the_check_counts_overlapping_repeats():
    assert ways_to_match(r"a{0,99}b{0,99}c") == 1
    assert ways_to_match(r"\w{0,99}\w{0,99}\w{0,99}a") == 100**3
