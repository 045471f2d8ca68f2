"""The rules that `install` prints, read back as each agent would read them."""

import json
import re
from pathlib import PurePosixPath

import pytest

from skill.agents.permissions import PYTHON, READING_COMMANDS
from skill.cli import COMMANDS
from skill.commands.install import permission_advice

FOLDER = PurePosixPath("/home/Zoë's 🏠/skills/modern-web")


def gemini_prefixes(text):
    (rule,) = pytest.importorskip("tomllib").loads(text)["rule"]
    assert (rule["toolName"], rule["decision"]) == ("run_shell_command", "allow")
    return rule["commandPrefix"]


ALLOWED_PREFIXES = {
    "claude": lambda text: [re.fullmatch(r"Bash\((.*) \*\)", rule)[1] for rule in json.loads(f"[{text}]")],
    "gemini": gemini_prefixes,
    "cursor": lambda text: [line.strip() for line in text.splitlines()],
    "opencode": lambda text: [pattern.removesuffix(" *") for pattern in json.loads(f"{{{text}}}")],
}


@pytest.mark.parametrize("agent", ALLOWED_PREFIXES)
def test_a_rule_allows_the_commands_that_read_and_no_others(agent):
    rule = permission_advice(agent, FOLDER).partition("\n")[2]
    expected = [f'{PYTHON} -I -S "{FOLDER}/skill/__main__.py" {name}' for name in READING_COMMANDS]
    assert ALLOWED_PREFIXES[agent](rule) == expected


def test_every_command_either_reads_or_is_known_not_to_be_for_the_model():
    assert set(COMMANDS) ^ set(READING_COMMANDS) == {"install", "uninstall", "create", "doctor", "hook", "mcp"}


@pytest.mark.parametrize(("agent", "reason"), [("codex", "sandbox"), ("copilot", "--allow-tool")])
def test_where_any_rule_would_allow_too_much_none_is_given(agent, reason):
    advice = permission_advice(agent, FOLDER)
    assert reason in advice
    assert "__main__.py" not in advice
