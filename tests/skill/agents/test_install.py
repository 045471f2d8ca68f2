import json
import os
import shutil
import subprocess

import pytest
from command_line import error_line, run

from skill.agents import manifest, owned_folder


def test_install_finds_the_agents_and_gives_a_working_precompiled_skill(home):
    (home / ".claude").mkdir()
    folder = home / ".claude/skills/modern-web"
    printed = run("install").stdout
    assert json.dumps(f'Bash(python3 -I -S "{folder}/skill/__main__.py" search *)') in printed
    assert "AGENTS.md" in printed
    assert not (home / ".agents").exists()
    assert {path.name for path in folder.iterdir()} == {
        ".installed.json",
        "SKILL.md",
        "LICENSE",
        "NOTICE",
        "skill",
        "data",
    }
    assert list(folder.glob("skill/__pycache__/cli.*.pyc"))
    for args in (["search", "modal dialog"], ["retrieve", "dialog"], ["compat", "popover"], ["scan", home]):
        assert run(*args, root=folder).returncode == 0
    assert run("uninstall", root=folder).stdout == f"Removed {folder}\n"
    assert list(folder.parent.iterdir()) == []


def test_a_shared_folder_goes_with_its_last_agent(home, command, tmp_path):
    folder = tmp_path / "project/.agents/skills/modern-web"
    command("install --project --agent Codex,gemini")
    assert "also installed for gemini" in command("uninstall --project --agent codex")
    assert (folder / "SKILL.md").exists()
    command("uninstall --project --agent gemini")
    assert not folder.exists()
    assert list(home.iterdir()) == []


def test_a_folder_that_is_not_ours_is_left_alone(home):
    theirs = home / ".claude/skills/modern-web/SKILL.md"
    theirs.parent.mkdir(parents=True)
    theirs.write_text("mine")
    for command in ("install", "uninstall"):
        assert "wasn't made by this command" in error_line(run(command, "--agent", "codex,claude"), 1)
    assert [path for path in home.rglob("*") if path.is_file()] == [theirs]


@pytest.mark.usefixtures("home")
@pytest.mark.parametrize(
    ("args", "exit_code", "cause"),
    [([], 1, "Found no coding agent"), (["--agent", "cluade"], 2, "Did you mean claude?"), (["codex"], 2, "--agent")],
)
def test_bad_input_gets_one_line(args, exit_code, cause):
    assert cause in error_line(run("install", *args), exit_code)


def writing(name):
    return lambda draft: (draft / name).write_text(name)


def test_an_update_drops_our_old_files_and_keeps_the_users(tmp_path):
    folder = tmp_path / "skill"
    owned_folder.replace(folder, writing("old.txt"), [])
    (folder / "notes.txt").write_text("mine")
    owned_folder.replace(folder, writing("new.txt"), [])
    assert owned_folder.files_in(folder) == ["new.txt", "notes.txt"]
    assert owned_folder.remove(folder) == owned_folder.files_in(folder) == ["notes.txt"]


def test_a_failed_update_leaves_the_old_folder(tmp_path):
    folder = tmp_path / "skill"
    owned_folder.replace(folder, writing("old.txt"), [])
    with pytest.raises(FileNotFoundError):
        owned_folder.replace(folder, lambda draft: shutil.copy(tmp_path / "missing", draft), [])
    assert list(tmp_path.iterdir()) == [folder]
    assert owned_folder.files_in(folder) == ["old.txt"]


def test_a_committed_install_works_in_a_clone_and_keeps_it_clean(tmp_path, monkeypatch):
    monkeypatch.setenv("HOME", str(tmp_path))

    def git(*args, cwd):
        options = ["-c", "user.name=A", "-c", "user.email=a@example.com", "-c", "core.autocrlf=true"]
        return subprocess.run(["git", *options, *args], cwd=cwd, check=True, capture_output=True, text=True).stdout

    mine, theirs = tmp_path / "mine", tmp_path / "their clone"
    mine.mkdir()
    (mine / ".gitignore").write_text("data/\n*.bin\noutput/\n")
    git("init", cwd=mine)
    printed = run("install", "--project", "--setup", "--agent", "claude", cwd=mine).stdout
    assert list(mine.rglob("cli.*.pyc"))
    assert [path for path in mine.rglob("*.*") if path.is_file() and os.fsencode(mine) in path.read_bytes()] == []
    assert "Added hooks" in printed
    git("add", ".", cwd=mine)
    git("commit", "-m", "Add the skill", cwd=mine)
    git("clone", "mine", theirs.name, cwd=tmp_path)
    shutil.rmtree(mine)

    folder = theirs / ".claude/skills/modern-web"
    assert not list(folder.rglob("*.pyc"))
    hook = json.loads((theirs / ".claude/settings.json").read_bytes())["hooks"]["UserPromptSubmit"][0]["hooks"][0]
    event = json.dumps({"hook_event_name": "UserPromptSubmit", "prompt": "Show a modal dialog before deleting"})
    env = {**os.environ, "CLAUDE_PROJECT_DIR": str(theirs)}
    assert "dialog" in subprocess.check_output(hook["command"], shell=True, input=event, text=True, env=env, cwd="/")
    assert list(folder.rglob("*.pyc"))
    assert "Already set up" in run("install", "--project", "--setup", "--agent", "claude", cwd=theirs).stdout
    assert git("status", "--porcelain", cwd=theirs) == ""
    run("uninstall", "--project", cwd=theirs)
    assert sorted(path.name for path in theirs.rglob("*") if ".git" not in path.parts) == [
        ".claude",
        ".gitignore",
        "skills",
    ]


def test_a_projects_printed_rule_names_nobodys_folder(command):
    assert '\\".claude/skills/modern-web/skill/__main__.py\\" search' in command("install --project --agent claude")


@pytest.mark.parametrize(
    ("agent", "variable", "in_moved", "in_home"),
    [
        ("claude", "CLAUDE_CONFIG_DIR", {"skills", "settings.json", "CLAUDE.md"}, set()),
        ("gemini", "GEMINI_CLI_HOME", {".agents", ".gemini"}, set()),
        ("codex", "CODEX_HOME", {"hooks.json", "AGENTS.md"}, {".agents"}),
        ("copilot", "COPILOT_HOME", {"skills", "copilot-instructions.md"}, set()),
        ("cursor", "CURSOR_CONFIG_DIR", {"hooks.json"}, {".agents"}),
        ("opencode", "OPENCODE_CONFIG_DIR", {"AGENTS.md"}, {".agents"}),
    ],
)
def test_an_agent_is_found_and_served_where_its_variable_says(
    agent, variable, in_moved, in_home, command, home, snapshot, tmp_path, monkeypatch
):
    moved = tmp_path / "moved"
    (moved / ".gemini" if agent == "gemini" else moved).mkdir(parents=True)
    monkeypatch.setenv(variable, str(moved))
    assert f"Installed for {agent}:" in command("install --setup")
    assert (set(os.listdir(moved)), set(os.listdir(home))) == (in_moved, in_home)
    command("uninstall")
    assert snapshot() == {}


def test_an_edit_to_the_skills_page_is_never_lost(command, release, home):
    page = home / ".claude/skills/modern-web/SKILL.md"
    command("install --agent claude")
    page.write_text("first edit")
    release["skill/__main__.py"] = b"print('two')\n"
    assert "You had edited SKILL.md, so it stays" in command("install --agent claude")
    assert page.read_text() == "first edit"

    release["SKILL.md"] = b"news"
    assert "your version is kept as SKILL.md.edited" in command("install --agent claude")
    assert page.read_text() == "news"

    page.write_text("second edit")
    assert "except your own SKILL.md.edited, SKILL.md.edited~" in command("uninstall")
    assert [path.read_text() for path in sorted(page.parent.glob("SKILL*"))] == ["first edit", "second edit"]


def test_installing_again_mends_a_changed_or_missing_file(command, home):
    script = home / ".claude/skills/modern-web/skill/__main__.py"
    command("install --agent claude")
    for damage in (script.unlink, lambda: script.write_text("broken")):
        damage()
        command("install --agent claude")
        assert script.read_text() == "print('one')\n"


@pytest.fixture
def format_1(home, monkeypatch):
    folder = home / ".agents/skills/modern-web"
    folder.mkdir(parents=True)
    monkeypatch.setattr(manifest, "FORMAT_1_PAGES", [manifest.digest(b"as released")])
    (folder / "SKILL.md").write_text("as released")
    (folder / "dropped.py").touch()
    listed = {"format": 1, "files": ["SKILL.md", "dropped.py"], "agents": ["codex", "gemini"]}
    (folder / ".installed.json").write_text(json.dumps(listed))
    return folder


@pytest.mark.parametrize("is_edited", [False, True])
def test_a_format_1_folder_is_updated(format_1, command, is_edited):
    if is_edited:
        (format_1 / "SKILL.md").write_text("mine")
    command("install --agent cursor")
    assert manifest.read_manifest(format_1).agents == ["codex", "cursor", "gemini"]
    assert manifest.files_in(format_1) == ["SKILL.md", *["SKILL.md.edited"] * is_edited, "skill/__main__.py"]


def test_a_format_1_folder_is_removed_an_agent_at_a_time(format_1, command):
    assert "also installed for gemini" in command("uninstall --agent codex")
    command("uninstall")
    assert not format_1.exists()


@pytest.mark.parametrize(("content", "cause"), [('{"format": 3}', "install format 3"), ('{"format": 2}', "damaged")])
def test_a_manifest_that_we_cannot_read_gets_one_line(format_1, command, content, cause):
    (format_1 / ".installed.json").write_text(content)
    assert cause in command("install --agent codex", exit_code=1)
