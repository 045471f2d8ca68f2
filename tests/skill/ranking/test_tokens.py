from string import ascii_lowercase

import pytest
from hypothesis import given
from hypothesis import strategies as st

from skill.ranking.spelling import is_within_edits
from skill.ranking.tokens import split, stem, terms


@pytest.mark.parametrize(
    ("text", "words", "names"),
    [
        ("the showModal() method", ["show", "modal", "method"], ["showmodal"]),
        ("light-dismiss", ["light", "dismiss"], ["lightdismiss"]),
        ("-webkit-line-clamp", ["webkit", "line", "clamp"], ["webkitlineclamp"]),
        ("setHTMLUnsafe URLs", ["set", "html", "unsafe", "urls"], ["sethtmlunsafe"]),
        (":is() in <a>, @scope", ["scope"], [":is", "<a", "@scope"]),
        ("a11y btns", ["accessibility", "button"], []),
        ("Café 🎉", ["cafe"], []),
        ("x" * 100, [], []),
    ],
)
def test_split(text, words, names):
    assert split(text) == (words, names)


@pytest.mark.parametrize(
    "family",
    [
        "animate animated animation animations animating",
        "sanitise sanitize sanitising sanitization sanitisation",
        "colour colors coloured",
        "centre center centred centering",
        "drag dragging draggable",
        "query queries",
        "dialog dialogue",
    ],
)
def test_a_family_of_words_shares_a_stem(family):
    assert len({stem(word) for word in family.split()}) == 1


@pytest.mark.parametrize(("one", "other"), [("tab", "table"), ("form", "format"), ("canvas", "can"), ("css", "cs")])
def test_different_words_keep_different_stems(one, other):
    assert stem(one) != stem(other)


@given(st.text())
def test_any_text_gives_terms_that_a_table_can_hold(text):
    for term in terms(text):
        assert term.split() == [term]
        assert len(term.encode()) < 256


@given(st.lists(st.text(ascii_lowercase, min_size=1, max_size=12)), st.sampled_from([" ", "\r\n", '" "', ", "]))
def test_case_and_separators_do_not_matter(words, separator):
    assert terms(separator.join(words).upper()) == terms(" ".join(words))


def edit_distance(a, b):
    """Optimal string alignment, by the textbook table."""
    d = {(i, j): max(i, j) for i in range(len(a) + 1) for j in range(len(b) + 1)}
    for i in range(1, len(a) + 1):
        for j in range(1, len(b) + 1):
            d[i, j] = min(d[i - 1, j] + 1, d[i, j - 1] + 1, d[i - 1, j - 1] + (a[i - 1] != b[j - 1]))
            if i > 1 and j > 1 and a[i - 2 : i] == b[j - 2 : j][::-1]:
                d[i, j] = min(d[i, j], d[i - 2, j - 2] + 1)
    return d[len(a), len(b)]


@given(st.text("abc", max_size=6), st.text("abc", max_size=6), st.integers(0, 2))
def test_within_agrees_with_the_edit_distance(a, b, edits):
    assert is_within_edits(edits, a, b) == (edit_distance(a, b) <= edits)
