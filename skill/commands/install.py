from __future__ import annotations

from pathlib import Path
from textwrap import indent

from ..agents import owned_folder
from ..agents.catalog import AGENTS
from ..agents.installation import OPTIONS_HELP, chosen_folders, skill_name
from ..agents.payload import copy_skill
from ..agents.permissions import reading_commands
from ..errors import SkillError

HELP = f"""usage: modern-web install [--agent A] [--project]

Install or update the skill, by default for every agent found on this machine.
{OPTIONS_HELP}"""


def permission_advice(name: str, folder: Path) -> str:
    permission = AGENTS[name].permission
    if isinstance(permission, str):
        return permission
    rule = permission.rule(reading_commands(f"{folder.as_posix()}/skill/__main__.py"))
    return (
        f"To let {name} run the commands that read without asking, add to {permission.goes_in}:\n{indent(rule, '  ')}"
    )


def run(args: list[str]) -> int:
    folders = chosen_folders(args, [name for name, agent in AGENTS.items() if agent.is_on_this_machine()])
    if not folders:
        raise SkillError(f"Found no coding agent here. Name one: --agent {'|'.join(AGENTS)}")
    # Read first, so that a folder which isn't ours stops the command before it changes any.
    manifests = {folder: owned_folder.read_manifest(folder) for folder in folders}
    for folder, names in folders.items():
        owned_folder.replace(folder, copy_skill, sorted({*manifests[folder].agents, *names}))
        print(f"Installed for {', '.join(names)}: {folder}")
    for folder, names in folders.items():
        for name in names:
            print(f"\n{permission_advice(name, folder)}")
    task = "writing HTML, CSS or browser JavaScript" if skill_name() == "modern-web" else "work that its docs cover"
    print("\nAgents often skip a skill unless told. Add to AGENTS.md (or CLAUDE.md, GEMINI.md):")
    print(f"  Before {task}, search the {skill_name()} skill and follow the guide that fits.")
    return 0
