import shlex
from datetime import date, timedelta
from pathlib import Path

from skill import __version__
from skill.commands.doctor import about_data
from skill.compat.store import Store


def follow_advice(command):
    (advice,) = [line for line in command("doctor").splitlines() if line.startswith("  Run: ")]
    words = shlex.split(advice)
    command(" ".join(words[words.index("install") :]))
    assert "Run: " not in command("doctor")


def test_it_names_the_copies_the_data_and_the_project(command, home, snapshot):
    Path("package.json").write_text('{"dependencies": {"vue": "^3"}, "browserslist": ["safari >= 15.4"]}')
    command("install --setup --agent claude")
    command("install --project --agent gemini")
    before, report = snapshot(), command("doctor")
    assert f"claude, for you: {home}/.claude/skills/modern-web (version {__version__}, set up)" in report
    assert f"gemini, in this project: {Path.cwd()}/.agents/skills/modern-web" in report
    assert "install --agent gemini --project --setup" in report
    assert all(text in report for text in ("Framework: vue", "15.4", Store().about("date")))
    assert snapshot() == before


def test_what_it_says_to_run_mends_each_fault(command, home, release):
    (home / ".claude").mkdir()
    faults = {
        "not installed": lambda: None,
        "no hooks": lambda: (home / ".claude/settings.json").write_text("{}"),
        "it lacks skill/__main__.py": (home / ".claude/skills/modern-web/skill/__main__.py").unlink,
        "left a draft": (home / ".claude/skills/.draft-modern-web").mkdir,
        "differs from the copy that is running": lambda: release.update({"SKILL.md": b"news"}),
    }
    for fault, cause in faults.items():
        cause()
        assert fault in command("doctor")
        follow_advice(command)


def test_a_broken_file_is_reported_and_the_rest_still_examined(command, home):
    command("install --setup --agent claude,codex")
    (home / ".claude/settings.json").write_text("{")
    Path(".mwgrc").write_text("{")
    report = command("doctor")
    assert all(text in report for text in ("Target: unknown", ".mwgrc", "Can't edit", "codex, for you"))


def test_old_data_is_called_old():
    baked = date.fromisoformat(Store().about("date"))
    assert [len(about_data(baked + timedelta(days))) for days in (90, 91)] == [1, 2]
    assert "age in days: 91" in about_data(baked + timedelta(91))[0]
