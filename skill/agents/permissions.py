"""How each agent is told to run the skill without asking. Only the commands that read are ever allowed."""

from __future__ import annotations

import json
import sys
from textwrap import indent

READING_COMMANDS = ("search", "retrieve", "list", "compat", "targets", "check", "scan")
PYTHON = "py -3" if sys.platform == "win32" else "python3"


def escaped(path: str) -> str:
    """For use between a shell's double quotes."""
    return "".join(f"\\{char}" if char in '"$`\\' else char for char in path)


def program(script: str) -> str:
    """The start of every command, spelt as SKILL.md spells it. `script` is the path of __main__.py."""
    return f'{PYTHON} -I -S "{escaped(script)}"'


def reading_commands(script: str) -> list[str]:
    return [f"{program(script)} {name}" for name in READING_COMMANDS]


def quoted(text: str) -> str:
    """A string for JSON or TOML. TOML refuses the escapes that JSON would write for an emoji."""
    return json.dumps(text, ensure_ascii=False)


def claude_rule(command: str) -> str:
    return f"Bash({command} *)"


def claude_rules(commands: list[str]) -> str:
    return ",\n".join(quoted(claude_rule(command)) for command in commands)


def gemini_policy(commands: list[str]) -> str:
    prefixes = "".join(f"  {quoted(command)},\n" for command in commands)
    return (
        f'[[rule]]\ntoolName = "run_shell_command"\ndecision = "allow"\npriority = 100\ncommandPrefix = [\n{prefixes}]'
    )


def cursor_allowlist(commands: list[str]) -> str:
    return "\n".join(commands)


def opencode_rules(commands: list[str]) -> str:
    return ",\n".join(f'{quoted(f"{command} *")}: "allow"' for command in commands)


# For each agent, where its rule goes and how it is written.
RULES = {
    "claude": ("permissions.allow of .claude/settings.json", claude_rules),
    "gemini": ("a policy file, such as ~/.gemini/policies/skills.toml", gemini_policy),
    "cursor": ("the command allowlist of Cursor's settings", cursor_allowlist),
    "opencode": ("permission.bash of opencode.json", opencode_rules),
}
# Where no rule is safe, what to tell the user.
NO_RULE = {
    "codex": "codex needs no permission rule. If you added one for this skill, remove it: it lifts the sandbox.",
    "copilot": "copilot asks before each command; approve them one at a time. Its --allow-tool option can't single out"
    " this\nscript: 'shell(python3)' would allow every Python command.",
}


def advice(agent: str, script: str) -> str:
    if agent in NO_RULE:
        return NO_RULE[agent]
    goes_in, write_rule = RULES[agent]
    rule = indent(write_rule(reading_commands(script)), "  ")
    return f"To let {agent} run the commands that read without asking, add to {goes_in}:\n{rule}"
