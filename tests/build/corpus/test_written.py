"""Which written queries and situations a bake uses."""

import json

import pytest
from fake_teacher import FakeTeacher
from sample_docs import PAGES, write_docs

import build.__main__
from build.bake import Options, bake, stale_parts
from build.corpus import training_queries
from build.corpus.guides import GuideError, read_guides
from build.corpus.written import LIBRARY, Written, written_queries
from skill.guides.library import Library
from skill.ranking.situations import PART

POSTGRES = {
    "security.md": "# Security\n\nGrant each role the least privileges, and list the allowed hosts in pg_hba.conf.\n",
    "performance.md": "# Performance\n\nRead the planner's estimates, then vacuum and analyze the bloated relations.\n",
    "privacy.md": "# Privacy\n\nRow policies hide the tuples of one tenant from the sessions of every other tenant.\n",
}


def test_docs_whose_pages_have_our_ids_get_none_of_our_queries(tmp_path, small_bakes):
    docs, teacher = write_docs(tmp_path / "postgres", POSTGRES), FakeTeacher()
    guides = read_guides(docs)
    assert all(guide.id in Library().by_name for guide in guides)
    assert written_queries(docs, guides, [], set()) == Written([], [], [])

    searcher = bake(docs, tmp_path / "out", teacher, Options())
    files = (training_queries.WRITTEN, training_queries.SITUATIONS)
    ours = {query.text for file in files for query in training_queries.read_written(file) if " " in query.text}
    assert not ours & set(teacher.embedded)
    assert PART not in searcher.index.table.parts
    assert (
        searcher.index.postings("vacuum") and not searcher.index.postings("xss") and not searcher.index.postings("lcp")
    )


def test_a_copy_of_our_guides_gets_our_files_only_by_naming_them(tmp_path):
    copy = write_docs(tmp_path / "copy", {"dialog.md": (LIBRARY / "ui-components" / "dialog.md").read_bytes()})
    guides = read_guides(copy)
    assert written_queries(copy, guides, [], set()) == Written([], [], [])
    named = written_queries(copy, guides, [training_queries.WRITTEN], set(), [training_queries.SITUATIONS])
    assert named == written_queries(LIBRARY, guides, [], set())
    assert named.training and named.situations


def test_a_situation_finds_its_page_and_is_embedded_once(docs, baked, tmp_path, monkeypatch, small_bakes):
    file = tmp_path / "situations.txt"
    file.write_text("alerts: kiln glaze | noisy pager\nsnapshots: otter burrow\n")
    options = Options(situation_files=[file])
    hit = bake(docs, baked, FakeTeacher(), options).search("noisy pager")[0]
    assert hit.id == "alerts" and hit.scores["situation"] > 0
    check = ["--guides", str(docs), "--out", str(baked), "--check"]
    assert build.__main__.main([*check, "--situations", str(file)]) == 0
    assert build.__main__.main(check) == 1

    file.write_text(file.read_text().replace("otter burrow", "otter den"))
    assert "postings" in stale_parts(docs, baked, options)
    monkeypatch.setenv("MODERN_WEB_CACHE", str(tmp_path / "empty"))
    teacher = FakeTeacher()
    bake(docs, baked, teacher, options)
    assert teacher.embedded == ["otter den"]


def test_situations_read_the_same_however_the_file_was_saved(docs, tmp_path):
    file = tmp_path / "situations.txt"
    file.write_bytes(b"\xef\xbb\xbf# Ours\r\n\r\nAlerts: kiln glaze | noisy pager\r\n?: no label\r\n")
    situations = written_queries(docs, read_guides(docs), [], set(), [file]).situations
    assert training_queries.by_guide(situations) == {"alerts": ["kiln glaze", "noisy pager"]}


def test_situations_for_none_of_the_pages_are_refused(docs, tmp_path, capsys):
    (file := tmp_path / "situations.txt").write_text("dialog: confirm delete\n")
    assert build.__main__.main(["--guides", str(docs), "--out", str(tmp_path / "out"), "--situations", str(file)]) == 1
    assert capsys.readouterr().err == f"No line of {file} starts with the id of one of these pages.\n"


def test_a_situation_that_matches_an_evaluation_query_is_refused(tmp_path, monkeypatch):
    (file := tmp_path / "situations.txt").write_text("dialog: kiln glaze\n")
    (tmp_path / "eval.jsonl").write_text(json.dumps({"query": "Glazing kilns", "expectedGuide": "dialog"}))
    docs = write_docs(tmp_path / "docs", {"dialog.md": PAGES["tokens.md"]})
    options = Options(evaluation_files=[tmp_path / "eval.jsonl"], situation_files=[file])
    refusal = "situations.txt:1: 'kiln glaze' matches an evaluation query"
    with pytest.raises(GuideError, match=refusal):
        bake(docs, tmp_path / "out", FakeTeacher(), options)
    monkeypatch.setattr(training_queries, "SITUATIONS", file)
    with pytest.raises(GuideError, match=refusal):
        bake(LIBRARY, tmp_path / "out", FakeTeacher(), Options(evaluation_files=options.evaluation_files))
