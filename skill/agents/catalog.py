"""What each coding agent needs: where it looks for skills, and how it is told to allow a command."""

from __future__ import annotations

import shutil
from pathlib import Path
from typing import Callable, NamedTuple

from . import permissions


class Permission(NamedTuple):
    goes_in: str
    rule: Callable[[list[str]], str]  # from the commands to allow


class Agent(NamedTuple):
    program: str
    settings: str  # under the home folder; it exists once the agent has run
    skills: str  # under the home folder or the project
    permission: Permission | str  # or, where no rule is safe, what to tell the user

    def is_on_this_machine(self) -> bool:
        return (Path.home() / self.settings).is_dir() or shutil.which(self.program) is not None


SHARED_SKILLS = ".agents/skills"
AGENTS = {
    "claude": Agent(
        "claude", ".claude", ".claude/skills",
        Permission("permissions.allow of .claude/settings.json", permissions.claude_rules),
    ),
    "codex": Agent(
        "codex", ".codex", SHARED_SKILLS,
        "codex needs no permission rule. If you added one for this skill, remove it: it lifts the sandbox.",
    ),
    "gemini": Agent(
        "gemini", ".gemini", SHARED_SKILLS,
        Permission("a policy file, such as ~/.gemini/policies/skills.toml", permissions.gemini_policy),
    ),
    "copilot": Agent(
        "copilot", ".copilot", SHARED_SKILLS,
        "copilot asks before each command; approve them one at a time. Its --allow-tool option can't single out this\n"
        "script: 'shell(python3)' would allow every Python command.",
    ),
    "cursor": Agent(
        "cursor-agent", ".cursor", SHARED_SKILLS,
        Permission("the command allowlist of Cursor's settings", permissions.cursor_allowlist),
    ),
    "opencode": Agent(
        "opencode", ".config/opencode", SHARED_SKILLS,
        Permission("permission.bash of opencode.json", permissions.opencode_rules),
    ),
}  # fmt: skip
