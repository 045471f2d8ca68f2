"""Where each coding agent keeps its settings, skills and instructions, for the user and in a project."""

from __future__ import annotations

import os
import shutil
from pathlib import Path
from typing import NamedTuple

# Each agent's name, with its program.
AGENTS = {
    "claude": "claude",
    "codex": "codex",
    "gemini": "gemini",
    "copilot": "copilot",
    "cursor": "cursor-agent",
    "opencode": "opencode",
}
SHARED_SKILLS = ".agents/skills"


class Places(NamedTuple):
    settings: Path  # a folder, which exists once the agent has run
    skills: Path
    # The agent reads the first of these that exists, so making an earlier one would hide the user's own.
    instructions: list[Path]


def folder_from(variable: str) -> Path | None:
    value = os.environ.get(variable, "").strip()
    return Path(os.path.abspath(os.path.expanduser(value))) if value else None


def user_places(agent: str) -> Places:
    home = Path.home()
    if agent == "claude":
        settings = folder_from("CLAUDE_CONFIG_DIR") or home / ".claude"
        return Places(settings, settings / "skills", [settings / "CLAUDE.md"])
    if agent == "codex":
        settings = folder_from("CODEX_HOME") or home / ".codex"
        return Places(settings, home / SHARED_SKILLS, [settings / "AGENTS.override.md", settings / "AGENTS.md"])
    if agent == "gemini":
        home = folder_from("GEMINI_CLI_HOME") or home
        return Places(home / ".gemini", home / SHARED_SKILLS, [home / ".gemini/GEMINI.md"])
    if agent == "copilot":
        moved = folder_from("COPILOT_HOME")
        settings = moved or home / ".copilot"
        skills = moved / "skills" if moved else home / SHARED_SKILLS
        return Places(settings, skills, [settings / "copilot-instructions.md"])
    if agent == "cursor":  # it keeps the user's own rules in the editor, not in a file
        return Places(folder_from("CURSOR_CONFIG_DIR") or home / ".cursor", home / SHARED_SKILLS, [])
    settings = folder_from("OPENCODE_CONFIG_DIR") or (folder_from("XDG_CONFIG_HOME") or home / ".config") / "opencode"
    return Places(settings, home / SHARED_SKILLS, [settings / "AGENTS.md", home / ".claude/CLAUDE.md"])


def project_places(agent: str, project: Path) -> Places:
    instructions = {
        "claude": ["CLAUDE.md", ".claude/CLAUDE.md", "AGENTS.md"],
        "gemini": ["GEMINI.md"],
        "opencode": ["AGENTS.md", "CLAUDE.md"],
    }.get(agent, ["AGENTS.md"])
    skills = ".claude/skills" if agent == "claude" else SHARED_SKILLS
    return Places(project / f".{agent}", project / skills, [project / name for name in instructions])


def is_on_this_machine(agent: str) -> bool:
    return user_places(agent).settings.is_dir() or shutil.which(AGENTS[agent]) is not None
