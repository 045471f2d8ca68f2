"""`--changed` and `--since`, against real repositories."""

import json
import os
import random
import shlex
import sys
from pathlib import Path

import pytest
from command_line import ROOT
from user_project import commit_all, empty_folder, git, write  # noqa: F401

from skill.cli import main
from skill.errors import UsageError
from skill.review.engine import check_paths

OLD, CLEAN = "eval(a);\n", "run();\n"


def places(paths=(".",), **options):
    review = check_paths(list(paths), kinds=("legacy",), **(options or {"changed": True}))
    return [f"{finding.file}:{finding.line}" for finding in review.findings]


@pytest.fixture
def changed_files(capsys):
    """What `scan --changed` and `check --changed` agree on."""

    def files(*paths):
        found = []
        for command in ("scan", "check"):
            assert main([command, "--changed", "--json", *paths]) == 0
            found.append(sorted({finding["file"] for finding in json.loads(capsys.readouterr().out)["findings"]}))
        assert found[0] == found[1]
        return found[0]

    return files


def test_only_new_lines_are_reported_whether_staged_unstaged_or_untracked():
    write({"a.js": OLD + CLEAN, "same.js": OLD, "moved.js": f"{OLD}// moved\n" + CLEAN * 9})
    git("init", "-q", "-b", "main")
    git("add", "a.js")
    assert places() == ["a.js:1", "moved.js:1", "same.js:1"]
    commit_all()
    assert places() == []
    write({"a.js": f"{OLD}{CLEAN}eval(b);\n"})
    git("add", "a.js")
    git("mv", "moved.js", "renamed.js")
    write({"a.js": f"eval(c);\n{OLD}{CLEAN}eval(b);\n", "new/n.js": OLD})
    assert places() == ["a.js:1", "a.js:4", "new/n.js:1"]
    assert places(["new", "same.js"]) == ["new/n.js:1"]


@pytest.mark.parametrize("name", ["a b.js", "é.js", 'q"\\t.js', "tab\t.js", "UPPER.JS", "-dash.js", "b/a.js"])
def test_any_file_name_and_any_diff_setting_gives_the_same_lines(name):
    write({name: OLD + CLEAN + OLD, ".gitattributes": "* -diff\n"})
    commit_all()
    for setting in ("diff.noprefix true", "diff.interHunkContext 9", "color.ui always", "diff.external false"):
        git("config", *shlex.split(setting))
    write({name: f"eval(b);\n{OLD}{CLEAN}{OLD}/*\n++ b/other.js\ndiff --git a b\n*/ eval(c);\n"})
    assert places() == [f"{name}:1", f"{name}:8"]


def test_random_edits_report_exactly_the_added_lines():
    chance = random.Random(3)
    old = [f"eval(old{number});" for number in range(30)]
    write({f"{number}.js": "\n".join(old) + "\n" for number in range(10)})
    commit_all()
    expected = []
    for number in range(10):
        lines = [line for line in old if chance.random() < 0.8]
        for added in range(chance.randrange(6)):
            lines.insert(chance.randrange(len(lines) + 1), f"eval(new{added});")
        newline = chance.choice(["\n", "\r\n"])
        write({f"{number}.js": newline.join(lines) + newline})
        expected += [f"{number}.js:{at}" for at, line in enumerate(lines, 1) if "new" in line]
    assert places() == expected != []


def test_an_attribute_added_to_a_tag_of_several_lines_counts():
    write({"a.jsx": "const a = <div\n  id='a'\n>Save</div>;\n"})
    commit_all()
    write({"a.jsx": "const a = <div\n  id='a'\n  onClick={save}\n>Save</div>;\n"})
    assert places() == ["a.jsx:1"]


def test_since_counts_from_where_the_branch_left():
    write({"a.js": OLD + CLEAN, "b.js": OLD})
    commit_all()
    git("branch", "work")
    write({"b.js": CLEAN})
    commit_all()
    git("switch", "-q", "work")
    write({"a.js": f"{OLD}{CLEAN}eval(b);\n"})
    commit_all()
    write({"c.js": OLD})
    assert places(since="main") == ["a.js:3", "c.js:1"]
    for ref in ("nowhere", "--output=x"):
        with pytest.raises(UsageError, match="git has no commit"):
            places(since=ref)


def test_a_tracked_file_counts_though_it_is_ignored(changed_files):
    write({"a.js": CLEAN, "lib/b.js": CLEAN})
    commit_all()
    write({".gitignore": "*.js\nlib/\n", "a.js": OLD, "lib/b.js": OLD, "lib/untracked.js": OLD})
    assert changed_files() == ["a.js", "lib/b.js"]


def test_changes_inside_a_submodule_count(changed_files, monkeypatch):
    write({"library/same.js": OLD, "library/edited.js": CLEAN, "app/a.js": CLEAN})
    commit_all("library")
    commit_all("app")
    monkeypatch.chdir("app")
    git("submodule", "add", "-q", "../library", "sub")
    git("config", "-f", ".gitmodules", "submodule.sub.ignore", "all")
    git("commit", "-qam", "Add the library")
    assert changed_files() == []
    write({"sub/new.js": OLD})
    assert changed_files() == ["sub/new.js"]
    write({"sub/edited.js": OLD, "nested/b.js": OLD})
    git("-C", "nested", "init", "-q")
    assert changed_files() == ["nested/b.js", "sub/edited.js", "sub/new.js"]
    assert changed_files("sub") == ["sub/edited.js", "sub/new.js"]


@pytest.mark.parametrize("command", ["scan", "check"])
def test_a_hook_in_a_linked_worktree_sees_only_its_changes(command, monkeypatch, tmp_path):
    write({"main/sub/same.js": OLD, "main/sub/edited.js": CLEAN})
    commit_all("main")
    git("-C", "main", "worktree", "add", "-q", "../linked")
    call = shlex.join([sys.executable, str(ROOT / "skill/__main__.py"), command, "--changed", "sub", "--json"])
    write({"main/.git/hooks/pre-commit": f"#!/bin/sh\n{call} > ../seen.json\n", "linked/sub/edited.js": OLD})
    os.chmod("main/.git/hooks/pre-commit", 0o755)
    git("-C", "linked", "commit", "-qam", "Edit")
    assert [finding["file"] for finding in json.loads(Path("seen.json").read_bytes())["findings"]] == ["sub/edited.js"]
