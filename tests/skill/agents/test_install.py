import json
import shutil

import pytest
from command_line import error_line, run

from skill.agents import owned_folder


@pytest.fixture
def home(tmp_path, monkeypatch):
    (tmp_path / "home").mkdir()
    for name in ("HOME", "USERPROFILE", "PATH"):
        monkeypatch.setenv(name, str(tmp_path / "home"))
    return tmp_path / "home"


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


def test_a_shared_folder_goes_with_its_last_agent(home, tmp_path):
    folder = tmp_path / ".agents/skills/modern-web"
    run("install", "--project", "--agent", "Codex,gemini", cwd=tmp_path)
    assert "also installed for gemini" in run("uninstall", "--project", "--agent", "codex", cwd=tmp_path).stdout
    assert (folder / "SKILL.md").exists()
    run("uninstall", "--project", "--agent", "gemini", cwd=tmp_path)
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


def release(name):
    return lambda draft: (draft / name).write_text(name)


def test_an_update_drops_our_old_files_and_keeps_the_users(tmp_path):
    folder = tmp_path / "skill"
    owned_folder.replace(folder, release("old.txt"), [])
    (folder / "notes.txt").write_text("mine")
    owned_folder.replace(folder, release("new.txt"), [])
    assert owned_folder.files_in(folder) == ["new.txt", "notes.txt"]
    assert owned_folder.remove(folder) == owned_folder.files_in(folder) == ["notes.txt"]


def test_a_failed_update_leaves_the_old_folder(tmp_path):
    folder = tmp_path / "skill"
    owned_folder.replace(folder, release("old.txt"), [])
    with pytest.raises(FileNotFoundError):
        owned_folder.replace(folder, lambda draft: shutil.copy(tmp_path / "missing", draft), [])
    assert list(tmp_path.iterdir()) == [folder]
    assert owned_folder.files_in(folder) == ["old.txt"]
