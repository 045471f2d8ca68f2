"""What the committed tables answer."""

import pytest
from command_line import run
from hypothesis import assume, given
from hypothesis import strategies as st

from build.distil.steps import general_vocabulary
from skill import Searcher
from skill.ranking.steering import take_names

SEARCHER = Searcher()


def ids(query):
    return [hit.id for hit in SEARCHER.search(query)]


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("accordian", "accordion"),
        ("dialgo", "dialog"),
        ("popovr tooltp", "popover tooltip"),
        ("sanitise html", "sanitize html"),
        ("colour contrast", "color contrast"),
        ("darkmode", "dark mode"),
        ("tool tip", "tooltip"),
        ("bread crumbs", "breadcrumbs"),
        ("show modal", "showModal"),
        ("fetch priority", "fetchpriority"),
        ("a11y tabs", "accessibility tabs"),
        ("dnd list", "drag and drop list"),
    ],
)
def test_another_spelling_finds_the_same_guide(typed, meant):
    assert ids(typed)[0] == ids(meant)[0]


@pytest.mark.parametrize("word", ["pizza", "carouse", "dredger", "tables", "dialect", "cookery"])
def test_a_real_word_is_not_corrected(word):
    assert SEARCHER.index.speller.is_word(word)


@pytest.mark.parametrize("query", ["popover anchor", "autofill address form", "tabs", "sign in", "inert"])
def test_short_queries_are_covered(query):
    assert ids(query)


@given(st.text(max_size=60))
def test_any_text_gets_distinct_hits_in_order(text):
    assume(not take_names(SEARCHER.index.table, text)[1])  # a named framework's guide is raised, or stands alone
    hits = SEARCHER.search(text)
    scores = [hit.scores["score"] for hit in hits]
    assert scores == sorted(scores, reverse=True)
    assert len({hit.id for hit in hits}) in (0, 10)


def test_the_word_table_is_as_large_and_as_trained_as_documented():
    rows = SEARCHER.index.words.items("rows")
    assert sum(map(bool, rows.values())) >= 14_000
    assert all(rows[term] for term in [*general_vocabulary(), "fetchprioriti", "lightdismiss"])
    assert int(SEARCHER.index.words.require("about", "queries")) >= 30_000


def test_a_hit_shows_its_id_score_and_description():
    hit = Searcher().search("modal dialog")[0]
    assert repr(hit) == f"Hit(id='dialog', score={hit.scores['score']:.2f}, description={hit.description!r})"


def test_a_near_miss_is_called_weak_on_standard_error_and_a_good_hit_is_not():
    near_miss, good = run("search", "flip card 3d"), run("search", "confirm destructive action")
    assert near_miss.stdout.startswith('[{"id"') and near_miss.stderr.startswith("Weak match")
    assert good.stderr == ""


@pytest.mark.parametrize(
    ("query", "guide"),
    [
        ("stacking context isolation", "z-index-not-working"),
        ("anchor-scope multiple instances", "anchor-attaches-to-wrong-element"),
        ("lazy load images", "lazy-load-images"),
        ("Uncaught ResizeObserver loop completed with undelivered notifications.", "resize-observer-loop"),
        ("dialog not centered tailwind", "tailwind"),
        ("sveltekit page transition onNavigate", "svelte"),
        ("angular cdk overlay replacement", "angular"),
    ],
)
def test_reported_searches_find_their_guide(query, guide):
    assert ids(query)[0] == guide
