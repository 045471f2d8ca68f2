"""`install --setup` and `uninstall`, on files as people really keep them."""

import json
import os
import subprocess
from pathlib import Path

import pytest
from command_line import ROOT

from skill import __version__
from skill.agents.setup import additions, user_file
from skill.agents.setup.json_text import without_comments

EVERY_AGENT = "--agent claude,codex,gemini,cursor,copilot,opencode"
SETTINGS = """{
\t// my own settings, café
\t"permissions": {"allow": ["Bash(ls)"], "deny": []},
\t"hooks": {
\t\t"PostToolUse": [
\t\t\t{"matcher": "Write", "hooks": [{"type": "command", "command": "fmt // \\"it\\""}]} // last
\t\t],
\t\t"AfterTool": [ ] /* none yet */
\t}
}"""
SAVED_AS = {
    "plain": lambda text: text + "\n",
    "CRLF and BOM": lambda text: "\ufeff" + text.replace("\n", "\r\n") + "\r\n",
    "no last newline": lambda text: text,
    "blank": lambda text: "\n",
}


def read(path):
    return json.loads(without_comments(Path(path).read_bytes().decode()))


def write(path, text):
    Path(path).parent.mkdir(parents=True, exist_ok=True)
    Path(path).write_bytes(text.encode())


@pytest.mark.parametrize("scope", ["", "--project"])
@pytest.mark.parametrize("saved_as", SAVED_AS)
def test_set_up_then_uninstall_restores_every_byte(saved_as, scope, command, home, snapshot, tmp_path):
    base, save = Path.cwd() if scope else home, SAVED_AS[saved_as]
    for name in (".gemini/settings.json", ".codex/hooks.json", ".cursor/hooks.json", "../dotfiles/claude.json"):
        write(base / name, save(SETTINGS))
    (tmp_path / "dotfiles/claude.json").chmod(0o600)
    (base / ".claude").mkdir()
    (base / ".claude/settings.json").symlink_to("../../dotfiles/claude.json")
    instructions = base / ("AGENTS.md" if scope else ".codex/AGENTS.md")
    write(instructions, save("# Rules\n\nBe brief."))
    (base / ("CLAUDE.md" if scope else ".claude/CLAUDE.md")).symlink_to(instructions)
    before = snapshot()

    assert "Would add hooks" in command(f"install --setup --dry-run {EVERY_AGENT} {scope}")
    assert snapshot() == before
    command(f"install --setup {EVERY_AGENT} {scope}")
    settings, set_up = read(base / ".claude/settings.json"), snapshot()
    assert "hook --agent claude" in settings["hooks"]["PostToolUse"][-1]["hooks"][0]["command"]
    assert read(base / ".gemini/settings.json")["hooks"]["AfterTool"][0]["hooks"][0]["timeout"] == 10_000
    assert instructions.read_text().count("modern-web:begin") == 1
    assert set_up["dotfiles/claude.json"][1] == before["dotfiles/claude.json"][1]
    if saved_as != "blank":
        assert settings["permissions"]["allow"][0] == "Bash(ls)"
    if "CRLF" in saved_as:
        assert b"\n" not in (instructions.read_bytes() + set_up["dotfiles/claude.json"][0]).replace(b"\r\n", b"")

    assert "Already set up" in command(f"install --setup {EVERY_AGENT} {scope}")
    assert "Would take our lines out" in command(f"uninstall --dry-run {scope}")
    assert snapshot() == set_up
    command(f"uninstall {scope}")
    assert snapshot() == before


def test_plain_install_edits_none_of_the_users_files(command, snapshot):
    command(f"install {EVERY_AGENT}")
    assert [name for name in snapshot() if "/skills/modern-web/" not in name] == []


def test_files_and_folders_that_set_up_made_go_again(command, home):
    command(f"install --setup {EVERY_AGENT}")
    assert read(home / ".cursor/hooks.json")["version"] == 1
    command("uninstall")
    assert sorted(path.name for path in home.rglob("*")) == [".agents", ".claude", "skills", "skills"]


def test_what_the_user_changes_in_between_survives(command):
    command("install --setup --project --agent claude,cursor")
    settings, cursor = read(".claude/settings.json"), read(".cursor/hooks.json")
    theirs = {"type": "command", "command": "lint"}
    settings["model"] = "mine"
    settings["permissions"]["allow"].insert(2, "Bash(ls)")
    settings["hooks"]["PostToolUse"][0]["hooks"].append(theirs)
    settings["hooks"]["UserPromptSubmit"][0]["hooks"][0]["timeout"] = 99
    cursor["hooks"]["stop"] = [{"command": "beep"}]
    write(".claude/settings.json", json.dumps(settings, indent=4))
    write(".cursor/hooks.json", json.dumps(cursor))
    block = Path("CLAUDE.md").read_text().replace("- Read it", "Inside.\n- Read it")
    write("CLAUDE.md", f"Above.\n{block}Below.\n")

    assert "Already set up" in command("install --setup --project --agent claude,cursor")
    command("uninstall --project")
    assert read(".claude/settings.json") == {
        "hooks": {"PostToolUse": [{"matcher": "Write|Edit|MultiEdit", "hooks": [theirs]}]},
        "permissions": {"allow": ["Bash(ls)"]},
        "model": "mine",
    }
    assert read(".cursor/hooks.json") == {"version": 1, "hooks": {"stop": [{"command": "beep"}]}}
    assert Path("CLAUDE.md").read_text() == "Above.\nInside.\nBelow.\n"


def test_a_rule_that_the_user_had_stays(command):
    rule = 'Bash(python3 -I -S ".claude/skills/modern-web/skill/__main__.py" search *)'
    write(".claude/settings.json", json.dumps({"permissions": {"allow": [rule]}}))
    command("install --setup --project --agent claude")
    assert read(".claude/settings.json")["permissions"]["allow"].count(rule) == 1
    command("uninstall --project")
    assert read(".claude/settings.json") == {"permissions": {"allow": [rule]}}


def test_a_shared_block_stays_and_works_until_its_last_agent_goes(command):
    write("AGENTS.md", "Mine.\n")
    Path("CLAUDE.md").symlink_to("AGENTS.md")
    command("install --setup --project --agent codex,cursor,claude")
    command("uninstall --project --agent claude,codex")
    assert ".agents/skills" in Path("AGENTS.md").read_text()
    assert ".claude/skills" not in Path("AGENTS.md").read_text()
    command("uninstall --project")
    assert Path("AGENTS.md").read_text() == "Mine.\n"


def test_an_update_replaces_our_old_entries_and_is_still_taken_back(command, snapshot, monkeypatch):
    write(".claude/settings.json", SETTINGS)
    before = snapshot()
    command("install --setup --project --agent claude")
    monkeypatch.setattr(additions.permissions, "PYTHON", "python4")
    command("install --project --agent claude")
    command("install --setup --project --agent claude")
    assert "python3" not in Path(".claude/settings.json").read_text() + Path("CLAUDE.md").read_text()
    command("uninstall --project")
    assert snapshot() == before


@pytest.mark.parametrize(
    ("name", "content", "cause"),
    [
        (".gemini/settings.json", b'{\n"a": 1\n"b": 2}', "line 3"),
        (".gemini/settings.json", b"{} /* open", "line 1"),
        (".gemini/settings.json", b"[]", "isn't an object"),
        (".gemini/settings.json", b'{"hooks": {"AfterTool": null}}', "hooks.AfterTool isn't a list"),
        (".gemini/settings.json", b"[" * 100_000, "recursion"),
        (".gemini/settings.json", "{}".encode("utf-16"), "isn't UTF-8"),
        (".gemini/settings.json", b" " * 2_000_001, "over 2,000,000 bytes"),
        (".gemini/settings.json/inside", b"", "isn't a file"),
        (".gemini", b"", "isn't a folder"),
        (".gemini/GEMINI.md", b"<!-- modern-web:begin -->\nmine", "modern-web:end"),
    ],
    ids=lambda value: str(value)[:24],
)
def test_a_file_that_we_cannot_edit_stops_everything(name, content, cause, command, home, snapshot):
    (home / name).parent.mkdir(parents=True, exist_ok=True)
    (home / name).write_bytes(content)
    before = snapshot()
    assert cause in command("install --setup --agent claude,gemini", exit_code=1)
    assert snapshot() == before


def test_a_failed_write_puts_back_the_files_before_it(command, home, monkeypatch):
    write(home / ".claude/settings.json", SETTINGS)
    real_write = user_file.write_atomically

    def disk_fills_up(path, *args):
        if path.name == "CLAUDE.md":
            raise OSError("No space left on device")
        real_write(path, *args)

    monkeypatch.setattr(user_file, "write_atomically", disk_fills_up)
    assert "No space" in command("install --setup --agent claude", exit_code=1)
    assert (home / ".claude/settings.json").read_text() == SETTINGS


def test_uninstall_keeps_the_skill_while_its_hooks_cannot_be_removed(command, home, snapshot):
    command("install --setup --agent claude")
    write(home / ".claude/settings.json", "{ broken")
    before = snapshot()
    assert "Can't edit" in command("uninstall", exit_code=1)
    assert snapshot() == before


def test_a_projects_manifest_cannot_reach_outside_it(command, home):
    command("install --setup --project --agent claude")
    manifest = Path(".claude/skills/modern-web/.installed.json")
    write(manifest, manifest.read_text().replace('"CLAUDE.md"', '"../home/notes.md"'))
    (home / "notes.md").touch()
    assert "outside the project" in command("uninstall --project", exit_code=1)
    assert (home / "notes.md").exists()


def test_the_hooks_command_holds_for_any_path_and_never_blocks(command, tmp_path, monkeypatch):
    settings = tmp_path / 'Zoë\'s "$HOME" `x`'
    monkeypatch.setenv("CLAUDE_CONFIG_DIR", str(settings))
    command("install --setup --agent claude")
    line = read(settings / "settings.json")["hooks"]["PostToolUse"][0]["hooks"][0]["command"]
    env = {"PATH": os.defpath}
    assert subprocess.check_output(line, shell=True, env=env) == b"one\n"
    (settings / "skills/modern-web/skill/__main__.py").unlink()
    assert subprocess.run(line, shell=True, env=env, capture_output=True).returncode == 0


def test_a_skill_made_from_other_docs_gets_no_hooks(command, monkeypatch):
    monkeypatch.setattr(additions, "reviews_code", lambda: False)
    command("install --setup --project --agent claude")
    assert list(read(".claude/settings.json")) == ["permissions"]
    assert "check" not in Path("CLAUDE.md").read_text()


@pytest.mark.parametrize(
    ("agent", "root"), [("claude", "CLAUDE_PLUGIN_ROOT"), ("codex", "PLUGIN_ROOT"), ("cursor", "CURSOR_PLUGIN_ROOT")]
)
def test_a_plugin_ships_the_hooks_that_set_up_adds(agent, root):
    manifest = read(ROOT / f".{agent}-plugin/plugin.json")
    entries = additions.hook_entries(agent, f"${{{root}}}/skill/__main__.py")
    assert read(ROOT / manifest.get("hooks", "hooks/hooks.json"))["hooks"] == {
        keys[1]: [hook] for keys, hook in entries
    }
    assert manifest["version"] == __version__


def test_no_claude_md_is_made_where_it_would_hide_agents_md(command):
    write("AGENTS.md", "Mine.\n")
    command("install --setup --project --agent claude")
    assert not Path("CLAUDE.md").exists()
    assert "modern-web:begin" in Path("AGENTS.md").read_text()
