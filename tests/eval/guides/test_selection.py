"""Which guides CI proves, and which failures under stress it lets through."""

import subprocess
from dataclasses import replace

import pytest

from build.corpus.guides import read_guides
from build.corpus.written import LIBRARY
from eval.guides import prove, sample
from eval.guides.stress import known
from eval.guides.stress.conditions import NAMES
from eval.guides.stress.run import Fault


@pytest.fixture(scope="module")
def guides():
    return read_guides(LIBRARY)


def ids(guides):
    return [guide.id for guide in guides]


def test_the_sample_depends_only_on_the_guides_and_rotates_with_them(guides):
    chosen = ids(sample.choose(guides, []))
    assert chosen == ids(sample.choose(guides[::-1], [])) and len(set(chosen)) == sample.SIZE
    edits = ([replace(guides[0], body=str(edit)), *guides[1:]] for edit in range(300))
    assert {id_ for edited in edits for id_ in ids(sample.choose(edited, []))} == set(ids(guides))


def test_the_latest_change_comes_first_and_the_sample_stays_capped(guides):
    chosen = ids(sample.choose(guides, [{"tabs", "a-deleted-guide"}, set(ids(guides))]))
    assert chosen[0] == "tabs" and len(set(chosen)) == sample.SIZE


def test_changes_are_read_from_history_newest_first(tmp_path):
    def git(*args):
        subprocess.run(["git", "-c", "user.name=t", "-c", "user.email=t@example.com", *args], cwd=tmp_path, check=True)

    git("init", "-q")
    assert sample.recent_changes(tmp_path) == []
    for name in ("data/guides/css/color.md", "README.md", "tests/guides/forms/slider.py"):
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).touch()
        git("add", name)
        git("commit", "-qm", name)
    assert sample.recent_changes(tmp_path) == [{"slider"}, {"color"}]


def test_a_new_failure_and_a_stale_entry_both_fail(guides, tmp_path, monkeypatch):
    monkeypatch.setattr(prove, "CHECKS", tmp_path)
    (tmp_path / "ui-components").mkdir()
    (tmp_path / "ui-components/known-failures.txt").write_bytes(
        b"\xef\xbb\xbftabs rtl\r\n\r\ntabs reset\r\ncard rtl\r\n"
    )
    tabs = [guide for guide in guides if guide.id == "tabs"]
    faults = [Fault("tabs", "rtl", "listed"), Fault("tabs", "narrow", "too wide")]
    assert known.surprises(faults, tabs, list(NAMES)) == [
        "tabs narrow: too wide",
        "tabs reset: passes now; remove it from ui-components/known-failures.txt",
    ]
    assert known.surprises(faults[:1], tabs, ["rtl"]) == []


def test_every_known_failure_names_a_guide_of_its_category_and_a_condition(guides):
    valid = {(known.list_path(guide), guide.id, name) for guide in guides for name in NAMES}
    listed = {(path, *pair) for path in prove.CHECKS.glob("*/known-failures.txt") for pair in known.read_list(path)}
    assert listed <= valid
