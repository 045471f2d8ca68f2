"""Turning a team's docs into a skill of their own."""

import json
import os
import subprocess
import sys

import pytest
from command_line import ROOT, error_line, run
from fake_teacher import FakeTeacher
from skills_ref import validate

from build import create
from skill.cli import main


@pytest.fixture
def teacher(monkeypatch, small_bakes):
    fake = FakeTeacher()
    monkeypatch.setattr(create, "make_teacher", lambda spec: fake)
    return fake


def test_the_new_skill_stands_alone(teacher, docs, tmp_path, capsys):
    options = ["create", str(docs), "--name", "acme-docs", "--out", str(tmp_path)]
    assert main(options) == 0
    assert "Self-check: 4 of 4 pages" in capsys.readouterr().out
    folder = tmp_path / "acme-docs"
    assert validate(folder) == []
    assert json.loads(run("search", "escalate pager alert", root=folder).stdout)[0]["id"] == "alerts"
    assert "credit note" in run("retrieve", "billing/README.md", root=folder).stdout
    run("install", "--project", "--agent", "claude", root=folder, cwd=tmp_path)
    assert "alerts" in run("list", root=tmp_path / ".claude/skills/acme-docs").stdout

    teacher.embedded.clear()
    assert main([*options, "--description", "Acme: runbooks"]) == 0
    assert teacher.embedded == []
    assert "Acme: runbooks" in (folder / "SKILL.md").read_text()


@pytest.mark.parametrize(
    ("args", "exit_code", "cause"),
    [
        (["docs", "--name", "Acme Docs"], 2, "lower-case letters"),
        (["docs", "--name", "acme", "--description", "<b>"], 2, "without <"),
        (["docs", "--name", "acme", "--out", "docs"], 2, "written inside"),
        (["docs"], 2, "written inside"),
        (["docs/ops", "--name", "docs"], 1, "wasn't made by this command"),
        (["missing"], 1, "not a folder"),
    ],
)
def test_bad_input_gets_one_line(docs, args, exit_code, cause, monkeypatch, capsys):
    monkeypatch.chdir(docs.parent)
    assert main(["create", *args]) == exit_code
    (line,) = capsys.readouterr().err.splitlines()
    assert cause in line


def test_another_package_named_build_is_not_taken_for_ours(tmp_path):
    (tmp_path / "site/build").mkdir(parents=True)
    (tmp_path / "site/build/__init__.py").touch()
    # An editable install puts the checkout after site-packages.
    env = {**os.environ, "PYTHONPATH": os.pathsep.join([str(tmp_path / "site"), str(ROOT)])}
    command = [sys.executable, "-m", "skill", "create", "missing"]
    done = subprocess.run(command, cwd=tmp_path, env=env, capture_output=True, encoding="utf-8")
    assert "not a folder" in error_line(done, 1)


def test_an_old_python_is_named_as_the_cause(docs, monkeypatch, capsys):
    with monkeypatch.context() as patch:
        patch.setattr(sys, "version_info", (3, 9, 18))
        assert main(["create", str(docs)]) == 1
    assert capsys.readouterr().err == "modern-web: Baking needs Python 3.10 or newer, and this is 3.9.\n"


def test_without_the_extra_it_names_the_install_command(docs):
    assert 'pip install ".[local]"' in error_line(run("create", docs), 1)
