"""What set-up adds for each agent: hooks, the permission rule, and a block of instructions."""

from __future__ import annotations

import sys
from pathlib import Path
from typing import Any, NamedTuple

from .. import permissions
from ..hooks.formats import FORMATS
from ..installation import Scope
from ..payload import reviews_code, skill_name
from .settings_file import Entry

TIMEOUT_SECONDS = 10


class Addition(NamedTuple):
    """For one file: entries if it is JSON, else a marked block."""

    path: Path
    what: str
    entries: list[Entry]
    block: list[str]
    version: int | None = None  # of the file's format, if the agent wants it stated


def hook_entries(agent: str, script: str) -> list[Entry]:
    """`script` goes between double quotes as it is, so it may use the shell's variables."""
    hooks = FORMATS[agent]
    # Python exits with 2 if the script has gone, and to an agent 2 means "block the prompt".
    never_fail = "" if sys.platform == "win32" else " || true"
    command = f'{permissions.PYTHON} -I -S "{script}" hook --agent {agent}{never_fail}'
    timeout = TIMEOUT_SECONDS * 1000 if agent == "gemini" else TIMEOUT_SECONDS
    hook: dict[str, Any] = {"command": command, "timeout": timeout}
    if agent != "cursor":
        hook = {"hooks": [{"type": "command", **hook}]}
    return [
        (["hooks", hooks.edit_event], {"matcher": hooks.edit_tools, **hook}),
        (["hooks", hooks.prompt_event], hook),
    ]


def hook_script(agent: str, scope: Scope) -> str:
    """Gemini CLI and Cursor run a project's hooks in its root. The other two may be in a subfolder."""
    script = permissions.escaped(scope.script(agent))
    if scope.is_project and agent == "claude":
        return "${CLAUDE_PROJECT_DIR:-.}/" + script
    if scope.is_project and agent == "codex" and (scope.base / ".git").exists():
        return f"$(git rev-parse --show-toplevel)/{script}"
    return script


def instructions(agent: str, scope: Scope) -> list[str]:
    name, program = skill_name(), permissions.program(scope.script(agent))
    task = "writing HTML, CSS or browser JavaScript, in any framework" if reviews_code() else "work that its docs cover"
    where = " Run these from the project's root." if scope.is_project else ""
    lines = [
        f"<!-- {name}:begin -->",
        f"Before {task}, search the {name} skill and follow the guide that fits.{where}",
        f'- Find a guide: `{program} search "two to five words"`',
        f"- Read it: `{program} retrieve ID`",
    ]
    if reviews_code():
        lines.append(f"- When you have finished, mend what this finds: `{program} check --changed`")
    return [*lines, f"<!-- {name}:end -->"]


def instructions_file(candidates: list[Path]) -> Path:
    """An override file is Codex's way to set AGENTS.md aside for a while, so we never make one."""
    usual = next(path for path in candidates if ".override." not in path.name)
    return next((path for path in candidates if path.exists()), usual)


def sets_permission(agent: str, scope: Scope) -> bool:
    """Gemini CLI reads no policy from a project."""
    return agent == "claude" or (agent == "gemini" and not scope.is_project)


def additions(agent: str, scope: Scope) -> list[Addition]:
    places, commands = scope.places(agent), permissions.reading_commands(scope.script(agent))
    found = []
    entries: dict[str, list[Entry]] = {}
    if agent in FORMATS and reviews_code():
        entries["hooks"] = hook_entries(agent, hook_script(agent, scope))
    if agent == "claude":
        entries["permission rules"] = [(["permissions", "allow"], permissions.claude_rule(line)) for line in commands]
    elif sets_permission(agent, scope):
        name = skill_name()
        policy = [f"# {name}:begin", *permissions.gemini_policy(commands).split("\n"), f"# {name}:end"]
        found.append(Addition(places.settings / "policies" / f"{name}.toml", "permission rules", [], policy))
    if entries:
        path, version = places.settings / FORMATS[agent].settings_file, 1 if agent == "cursor" else None
        all_entries = [entry for group in entries.values() for entry in group]
        found.append(Addition(path, " and ".join(entries), all_entries, [], version))
    if places.instructions:
        found.append(Addition(instructions_file(places.instructions), "instructions", [], instructions(agent, scope)))
    return found
