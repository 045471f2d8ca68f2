"""The peer's guides are baked with our written queries only when the benchmark is asked to lend them."""

import json

import pytest
from fake_teacher import FakeTeacher
from sample_docs import PAGES, write_docs

import skill
from build.corpus import training_queries
from eval import peer
from eval.__main__ import main
from eval.search import borrowing

# `optimize-image-priority` is an alias of the bundled `fetch-priority`, and `tokens` is no bundled id.
LOOK_ALIKE = {
    "dialog.md": PAGES["ops/alerts.md"],
    "optimize-image-priority.md": PAGES["billing/README.md"],
    "tokens.md": PAGES["tokens.md"],
}


@pytest.fixture
def guides(tmp_path, monkeypatch):
    """Pages that mostly have bundled ids, with short lists in place of the bundled queries."""
    lists = {
        "WRITTEN": "dialog: noisy pager\n",
        "SITUATIONS": "dialog: kiln glaze | pottery wheel\nfetch-priority: otter burrow\ntabs: heron nest\n",
    }
    for name, text in lists.items():
        (tmp_path / name).write_text(text)
        monkeypatch.setattr(training_queries, name, tmp_path / name)
    return write_docs(tmp_path / "guides", LOOK_ALIKE)


def read(file):
    return training_queries.by_guide(training_queries.read_written(file))


def test_pages_borrow_by_id_and_alias_and_the_others_get_stand_ins(guides, tmp_path):
    options = borrowing.lend(guides, tmp_path, [])
    assert read(*options.query_files) == {"dialog": ["noisy pager"]}
    situations = read(*options.situation_files)
    assert situations.pop("tokens")[:2] == ["tokens", "Access tokens"]
    assert situations == {"dialog": ["kiln glaze", "pottery wheel"], "optimize-image-priority": ["otter burrow"]}


def test_a_text_with_a_bar_or_a_line_break_stays_one_query(tmp_path):
    borrowing.write_queries(tmp_path / "queries.txt", {"dialog": ["open | closed\nstate"]})
    assert read(tmp_path / "queries.txt") == {"dialog": ["open closed state"]}


def test_only_the_flag_borrows_and_never_an_evaluation_query(guides, tmp_path, monkeypatch, small_bakes):
    monkeypatch.setattr(peer, "stage_guides", lambda: guides)
    monkeypatch.setattr(peer, "Local", FakeTeacher)
    for name in ("SCRATCH", "BAKED", "BAKED_WITH_BORROWING"):
        monkeypatch.setattr(peer, name, tmp_path / name)
    (tmp_path / "set.jsonl").write_text(json.dumps({"query": "Glazing kilns", "expectedGuide": "dialog"}))
    command = ["search", "--peer-guides", "--queries", str(tmp_path / "set.jsonl")]
    assert main([*command, "--borrow"]) == main(command) == 0
    plain, lent = skill.Searcher(peer.BAKED).index, skill.Searcher(peer.BAKED_WITH_BORROWING).index
    assert lent.postings("otter") and not plain.postings("otter")
    assert not lent.postings("kiln")


def test_borrowing_needs_the_peers_guides(capsys):
    assert main(["search", "--borrow"]) == 2
    assert capsys.readouterr().err == "eval: --borrow needs --peer-guides.\n"
