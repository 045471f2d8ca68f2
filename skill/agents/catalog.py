"""What each coding agent needs: where it looks for skills, and how it is told to allow a command."""

from __future__ import annotations

import json
import shutil
import sys
from pathlib import Path
from typing import Callable, NamedTuple

PYTHON = ["py", "-3"] if sys.platform == "win32" else ["python3"]


class Agent(NamedTuple):
    program: str
    settings: str  # under the home folder; it exists once the agent has run
    skills: str  # under the home folder or the project
    rule_goes_in: str
    rule: Callable[[str], str]  # from the path of __main__.py

    def is_on_this_machine(self) -> bool:
        return (Path.home() / self.settings).is_dir() or shutil.which(self.program) is not None


def prefix(script: str) -> str:
    """The start of every command that SKILL.md gives."""
    return f'{" ".join(PYTHON)} -I -S "{script}"'


SHARED_SKILLS = ".agents/skills"
AGENTS = {
    "claude": Agent(
        "claude", ".claude", ".claude/skills", "permissions.allow of .claude/settings.json",
        lambda script: json.dumps(f"Bash({prefix(script)} *)"),
    ),
    "codex": Agent(
        "codex", ".codex", SHARED_SKILLS, "~/.codex/rules/default.rules",
        lambda script: f'prefix_rule(pattern={json.dumps([*PYTHON, "-I", "-S", script])}, decision="allow")',
    ),
    "gemini": Agent(
        "gemini", ".gemini", SHARED_SKILLS, "tools.allowed of .gemini/settings.json",
        lambda script: json.dumps(f"run_shell_command({prefix(script)})"),
    ),
    "copilot": Agent(
        "copilot", ".copilot", SHARED_SKILLS, "chat.tools.terminal.autoApprove of VS Code's settings",
        lambda script: f"{json.dumps(prefix(script))}: true",
    ),
    "cursor": Agent(
        "cursor-agent", ".cursor", SHARED_SKILLS, "the command allowlist of Cursor's settings",
        prefix,
    ),
    "opencode": Agent(
        "opencode", ".config/opencode", SHARED_SKILLS, "permission.bash of opencode.json",
        lambda script: f'{json.dumps(f"{prefix(script)} *")}: "allow"',
    ),
}  # fmt: skip
