"""Commands that are stopped before each of their changes to the disk in turn, and commands that run at once."""

import os
import sys
from itertools import count

import pytest

from skill.agents.manifest import read_manifest
from skill.cli import main

pytestmark = [
    pytest.mark.skipif(not hasattr(os, "fork"), reason="needs fork"),
    pytest.mark.filterwarnings("ignore:.*fork.*:DeprecationWarning"),
]
SET_UP = "install --setup --agent claude"
KILLED, CTRL_C = 99, 130


def start(line, audit=None):
    """In a process of its own, which Python tells of each call that it is about to make."""
    if child := os.fork():
        return child
    code = 1
    try:
        if audit:
            sys.addaudithook(audit)
        code = main(line.split())
    finally:
        os._exit(code)


def exit_code(child):
    return os.waitstatus_to_exitcode(os.waitpid(child, 0)[1])


def stop_at(step, how):
    steps = count()

    def audit(event, args):
        if event in ("os.rename", "os.remove", "os.rmdir") and next(steps) == step:
            if how == CTRL_C:
                raise KeyboardInterrupt
            os._exit(KILLED)

    return audit


@pytest.mark.parametrize("how", [KILLED, CTRL_C])
@pytest.mark.parametrize("stopped", [pytest.param("update", marks=pytest.mark.slow), "first install", "uninstall"])
def test_whatever_step_is_stopped_the_next_command_finishes(stopped, how, command, release, home, snapshot):
    (home / ".claude").mkdir()
    (home / ".claude/settings.json").write_text('{"model": "mine"}')
    notes = home / ".claude/skills/modern-web/notes.txt"
    clean = snapshot()
    for step in count():
        if stopped != "first install":
            command(SET_UP)
        if stopped == "update":
            notes.write_text("mine")
            release["skill/__main__.py"] += b"#\n"
        code = exit_code(start("uninstall" if stopped == "uninstall" else SET_UP, stop_at(step, how)))
        assert code in (0, how)
        if step % 2:
            command(SET_UP)
            assert "hook --agent claude" in (home / ".claude/settings.json").read_text()
            assert os.listdir(notes.parents[1]) == ["modern-web"]
        command("uninstall")
        if stopped == "update":
            assert notes.read_text() == "mine"
            notes.unlink()
            (notes.parent / ".installed.json").unlink()
        assert snapshot() == clean
        if code == 0:
            break
    assert step >= 4


def test_the_drafts_of_release_1_1_are_cleared_but_not_another_skills(command, home):
    skills = home / ".claude/skills"
    for path in (".draft-a1b2c3d4/new/skill", ".draft-theirs/old", ".draft-notes/chapter"):
        (skills / path).mkdir(parents=True)
    (skills / ".draft-theirs/old/SKILL.md").write_text("name: acme\n")
    command("install --agent claude")
    assert sorted(os.listdir(skills)) == [".draft-notes", ".draft-theirs", "modern-web"]


def test_installs_at_once_lose_no_agent(command, home, snapshot):
    agents = ["codex", "copilot", "cursor", "gemini", "opencode"]
    children = [start(f"install --setup --agent {agent}") for agent in agents]
    assert [exit_code(child) for child in children] == [0] * len(agents)
    manifest = read_manifest(home / ".agents/skills/modern-web")
    assert manifest.agents == sorted(manifest.setup) == agents
    children = [start(f"uninstall --agent {agent}") for agent in agents]
    assert [exit_code(child) for child in children] == [0] * len(agents)
    assert snapshot() == {}
