"""A framework's name steers a search, and never empties it."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from skill import Searcher
from skill.ranking.steering import PART, take_names
from skill.tables import Table, pack

REACT, NEXT, VUE = 0, 1, 2
SEARCHER = Searcher()
INDEX = Table("index", pack({PART: {"names": b"react 0 nextjs 1 vue 2 nuxt 2"}}))


def ids(query):
    return [hit.id for hit in SEARCHER.search(query)]


@pytest.mark.parametrize(
    ("query", "task", "named"),
    [
        ("react dialog focus", "dialog focus", [REACT]),
        ("light-dark() in Next.js", "light-dark() in", [NEXT]),
        ("React 19 form reset", "form reset", [REACT]),
        ("vue3 toast", "toast", [VUE]),
        ("Vue/Nuxt tabs", "tabs", [VUE]),
        ("react-router page transition", "router page transition", [REACT]),
        ("React's autoFocus", "autoFocus", [REACT]),
        ("react", "", [REACT]),
        ("react to a resize", "react to a resize", []),
        ("react-native push", "react-native push", []),
        ("next page prefetch", "next page prefetch", []),
    ],
)
def test_names_are_taken_out_of_the_query(query, task, named):
    assert take_names(INDEX, query) == (task, named)


@given(st.text())
def test_a_folder_without_framework_guides_keeps_every_query(query):
    index = Table("index", pack({"search": {"spans": b""}}))
    assert take_names(index, f"react {query}") == (f"react {query}", [])


@pytest.mark.parametrize("name", ["react", "Next.js", "nuxt", "SvelteKit", "angular", "astro", "tailwind", "vitest"])
@pytest.mark.parametrize("task", ["sortable table", "kafka retention", ""])
def test_a_name_brings_its_guide_and_keeps_the_tasks_own(name, task):
    (framework,) = ids(name)
    hits = ids(f"{name} {task}")
    assert framework in hits[:3]
    assert set(ids(task)[:2]) <= set(hits[:3])
