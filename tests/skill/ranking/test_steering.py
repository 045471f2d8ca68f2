"""A framework's name steers a search, and never empties it."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from skill.ranking.steering import PART, steer
from skill.tables import Table, pack

REACT, NEXT, VUE = 0, 1, 2
INDEX = Table("index", pack({PART: {"names": b"react 0 nextjs 1 vue 2 nuxt 2"}}))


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
    steering = steer(INDEX, query)
    assert (steering.task, steering.named) == (task, named)
    assert sorted(steering.named + steering.others) == [REACT, NEXT, VUE]


@given(st.text())
def test_a_folder_without_framework_guides_keeps_every_query(query):
    steering = steer(Table("index", pack({"search": {"spans": b""}})), f"react {query}")
    assert (steering.task, steering.named, steering.others) == (f"react {query}", [], [])
