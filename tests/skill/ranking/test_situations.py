"""The second look at the best guides, and the written queries that a folder borrows for it."""

import json
from array import array
from operator import mul

import numpy as np
import pytest
from command_line import ROOT
from fake_teacher import FakeTeacher
from hypothesis import given
from hypothesis import strategies as st
from sample_docs import PAGES, write_docs

import skill
from build.bake import Options, bake, stale_parts
from build.corpus import training_queries
from build.corpus.guides import GuideError, read_guides
from build.corpus.written import LIBRARY, written_queries
from skill.ranking.situations import DIGEST_BYTES, DIMENSIONS, PART, STEP, nearest
from skill.ranking.vectors import QUERY_STEP
from skill.tables import Table, pack

# `optimize-image-priority` is an alias of the bundled `fetch-priority`, and `tokens` is no bundled id.
COPY = {
    "dialog.md": PAGES["ops/alerts.md"],
    "optimize-image-priority.md": PAGES["billing/README.md"],
    "tokens.md": PAGES["tokens.md"],
}


@pytest.fixture
def copy(tmp_path, monkeypatch, small_bakes):
    """Pages that mostly have bundled ids, with short lists in place of the bundled queries."""
    lists = {
        "WRITTEN": "dialog: noisy pager\n",
        "SITUATIONS": "dialog: kiln glaze | pottery wheel\nfetch-priority: otter burrow\ntabs: heron nest\n",
    }
    for name, text in lists.items():
        (tmp_path / name).write_text(text)
        monkeypatch.setattr(training_queries, name, tmp_path / name)
    return write_docs(tmp_path / "copy", COPY)


def situations_of(folder):
    return training_queries.by_guide(written_queries(folder, read_guides(folder), [], set()).situations)


@given(st.lists(st.integers(0, 5), max_size=6), st.integers(0, 2**32))
def test_nearest_equals_the_plain_loop(counts, seed):
    random = np.random.default_rng(seed)
    rows = {f"g{n}": random.integers(-2, 3, (count, DIMENSIONS), dtype=np.int8) for n, count in enumerate(counts)}
    part = {id_: bytes(DIGEST_BYTES) + values.tobytes() for id_, values in rows.items() if len(values)}
    vector = (random.integers(-8, 9, 256) * QUERY_STEP).tolist()  # quantises exactly
    plain = {id_: STEP * max(sum(map(mul, vector, array("b", row.tobytes()))) for row in rows[id_]) for id_ in part}
    assert nearest(Table("index", pack({PART: part})), vector, list(rows)) == pytest.approx(plain)


def test_a_query_without_a_vector_is_near_nothing():
    assert nearest(skill.Searcher().index, [], ["dialog"]) == {}


def test_the_second_look_reorders_the_committed_guides():
    hits = skill.search("checkout page")
    assert all(hit.scores["situation"] > 0 for hit in hits)
    searcher = skill.Searcher()
    del searcher.index.parts[PART]
    assert [hit.id for hit in searcher.search("checkout page")] != [hit.id for hit in hits]


def test_a_copy_borrows_by_id_and_alias_and_its_other_pages_get_stand_ins(copy):
    found = situations_of(copy)
    assert found.pop("tokens")[:2] == ["tokens", "Access tokens"]
    assert found == {"dialog": ["kiln glaze", "pottery wheel"], "optimize-image-priority": ["otter burrow"]}


def test_other_docs_borrow_nothing_for_a_page_that_happens_to_share_an_id(docs):
    write_docs(docs, {"dialog.md": PAGES["tokens.md"]})
    written = written_queries(docs, read_guides(docs), [], set())
    assert written.training == written.calibration == written.situations == []


def test_a_borrowed_situation_finds_its_page_and_is_embedded_once(copy, tmp_path, monkeypatch):
    hit = bake(copy, tmp_path / "out", FakeTeacher(), Options()).search("noisy pager pottery")[0]
    assert hit.id == "dialog" and hit.scores["situation"] > 0
    assert stale_parts(copy, tmp_path / "out", Options()) == []

    training_queries.SITUATIONS.write_text(training_queries.SITUATIONS.read_text().replace("otter burrow", "otter den"))
    assert "postings" in stale_parts(copy, tmp_path / "out", Options())
    monkeypatch.setenv("MODERN_WEB_CACHE", str(tmp_path / "empty"))
    teacher = FakeTeacher()
    bake(copy, tmp_path / "out", teacher, Options())
    assert teacher.embedded == ["otter den"]


def test_an_evaluation_query_is_left_out_of_a_copy_and_refused_in_the_library(copy, tmp_path):
    (tmp_path / "eval.jsonl").write_text(json.dumps({"query": "Glazing kilns", "expectedGuide": "dialog"}))
    options, teacher = Options(evaluation_files=[tmp_path / "eval.jsonl"]), FakeTeacher()
    assert not bake(copy, tmp_path / "out", teacher, options).postings("kiln")
    assert "pottery wheel" in teacher.embedded and "kiln glaze" not in teacher.embedded
    with pytest.raises(GuideError, match="SITUATIONS:1: 'kiln glaze' matches an evaluation query"):
        bake(LIBRARY, tmp_path / "library", teacher, options)


def test_situations_baked_by_release_1_1_still_answer():
    hit = skill.search("noisy pager pottery", data=ROOT / "tests" / "stored" / "format-1-situations")[0]
    assert (hit.id, round(hit.scores["situation"], 2)) == ("dialog", 0.06)
