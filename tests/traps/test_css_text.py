import random

import pytest

from skill.review.traps.css_text import calls, compounds, flatten


@pytest.mark.parametrize(
    ("selector", "expected"),
    [
        ("nav>a.on:hover", (("nav",), ("a", ".on", ":hover"))),
        ("a:not(b c) + [title='a b']::before", (("a", ":not(b c)"), ("[title='a b']", "::before"))),
        (r".md\:flex", ((r".md\:flex",),)),
        ("", ((),)),
    ],
)
def test_a_selector_is_cut_into_compounds(selector, expected):
    assert compounds(selector) == expected


def test_calls_are_found_at_any_depth():
    assert list(calls("calc(1px + max(CALC(2px), 3px)) my-calc(4px)", "calc")) == ["1px + max(CALC(2px), 3px)", "2px"]


def test_flattening_hides_exactly_what_is_inside_brackets():
    def plainly(text):
        depth, result = 0, ""
        for character in text:
            depth -= character in ")]" and depth > 0
            result += "_" if depth else character
            depth += character in "(["
        return result

    chance = random.Random(1)
    for _ in range(500):
        text = "".join(chance.choices("ab ()[],", k=chance.randrange(20)))
        assert flatten(text) == plainly(text)
