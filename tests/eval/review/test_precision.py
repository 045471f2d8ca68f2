"""The measure of `check`'s precision: fetching an application, drawing a sample, and scoring its labels."""

import subprocess
from collections import Counter

import pytest

from eval.review import corpus, precision
from skill.errors import SkillError


def git(folder, *args):
    identity = ["-c", "user.name=a", "-c", "user.email=a@example.com"]
    return subprocess.check_output(["git", *identity, *args], cwd=folder, text=True).strip()


@pytest.fixture
def application(tmp_path, monkeypatch):
    """A repository on disk that stands in for GitHub's."""
    origin = tmp_path / "host" / "owner" / "app"
    origin.mkdir(parents=True)
    files = {"a.css": "a { field-sizing: content }", ".browserslistrc": "ios 16, chrome 130", "film.webm": "large"}
    for name, text in files.items():
        (origin / name).write_text(text)
    for args in (["init"], ["add", "."], ["commit", "-m", "a"]):
        git(origin, *args)
    (tmp_path / "config").write_text(f'[url "{(tmp_path / "host").as_uri()}/"]\ninsteadOf = https://github.com/\n')
    monkeypatch.setenv("GIT_CONFIG_GLOBAL", str(tmp_path / "config"))
    monkeypatch.setattr(corpus, "SCRATCH", tmp_path / "scratch")
    return corpus.Application("owner/app", git(origin, "rev-parse", "HEAD"), "none")


def test_an_application_is_fetched_without_its_media_and_judged_for_its_own_browsers(application, monkeypatch):
    monkeypatch.setitem(corpus.HALVES, "new", [application])
    folder = corpus.folder_of("new")
    assert not (folder / "owner-app" / "film.webm").exists()
    (row,) = precision.all_findings(folder)
    assert (row["file"], row["target"]) == ("owner-app/a.css", "Chrome 130, iOS 16 (.browserslistrc)")


def test_a_commit_that_is_gone_gives_one_line_and_leaves_no_folder(application, monkeypatch):
    monkeypatch.setitem(corpus.HALVES, "new", [corpus.Application("owner/app", "1" * 40, "none")])
    with pytest.raises(SkillError, match=r"^Can't fetch .*owner/app: .*$"):
        corpus.folder_of("new")
    assert list(corpus.SCRATCH.iterdir()) == []


def rows(rule_count, each, **label):
    return [
        {"kind": "legacy", "rule": f"r{rule}", "file": "a", "line": line, **label}
        for rule in range(rule_count)
        for line in range(each)
    ]


def test_a_sample_has_forty_of_a_kind_and_at_most_five_of_a_rule():
    counts = Counter(row["rule"] for row in precision.draw(rows(9, 30)))
    assert (counts.total(), max(counts.values())) == (40, 5)


@pytest.mark.parametrize(("wrong", "passes"), [(1, True), (2, False)])
def test_a_moot_finding_counts_as_false(wrong, passes):
    labels = rows(1, 10 - wrong, true=True) + rows(1, wrong, true=False, moot=True)
    assert precision.score(labels, [])[1] is passes
