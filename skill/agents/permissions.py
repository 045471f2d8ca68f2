"""How each agent is told to run the skill without asking. Only the commands that read are ever allowed."""

from __future__ import annotations

import json
import sys

READING_COMMANDS = ("search", "retrieve", "list", "compat", "scan")
PYTHON = "py -3" if sys.platform == "win32" else "python3"


def reading_commands(script: str) -> list[str]:
    """The start of each command that reads, spelt as SKILL.md spells it. `script` is the path of __main__.py."""
    return [f'{PYTHON} -I -S "{script}" {name}' for name in READING_COMMANDS]


def quoted(text: str) -> str:
    """A string for JSON or TOML. TOML refuses the escapes that JSON would write for an emoji."""
    return json.dumps(text, ensure_ascii=False)


def claude_rules(commands: list[str]) -> str:
    return ",\n".join(quoted(f"Bash({command} *)") for command in commands)


def gemini_policy(commands: list[str]) -> str:
    prefixes = "".join(f"  {quoted(command)},\n" for command in commands)
    return (
        f'[[rule]]\ntoolName = "run_shell_command"\ndecision = "allow"\npriority = 100\ncommandPrefix = [\n{prefixes}]'
    )


def cursor_allowlist(commands: list[str]) -> str:
    return "\n".join(commands)


def opencode_rules(commands: list[str]) -> str:
    return ",\n".join(f'{quoted(f"{command} *")}: "allow"' for command in commands)
