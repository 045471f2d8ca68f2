from __future__ import annotations

from pathlib import Path

from ..agents import owned_folder, permissions
from ..agents.catalog import AGENTS, is_on_this_machine
from ..agents.installation import OPTIONS_HELP, Scope, install_folder, named_agents
from ..agents.locking import locked
from ..agents.manifest import read_manifest
from ..agents.payload import reviews_code, skill_name
from ..agents.setup.additions import sets_permission
from ..agents.setup.plan import Plan
from ..errors import SkillError
from ..options import parse

HELP = f"""usage: modern-web install [--agent A] [--project] [--setup] [--dry-run]

Install or update the skill, by default for every agent found on this machine.
{OPTIONS_HELP}
  --setup     also add the hooks, the permission rule and a block in AGENTS.md or CLAUDE.md"""


def permission_advice(name: str, folder: Path) -> str:
    return permissions.advice(name, f"{folder.as_posix()}/skill/__main__.py")


def plan_setup(scope: Scope, agents: list[str]) -> Plan:
    plan = Plan(scope)
    for agent in agents:
        plan.set_up(agent)
    return plan


def install_folders(scope: Scope, agents: list[str]) -> None:
    for folder, names in scope.folders(agents).items():
        notes = install_folder(folder, names, for_git=scope.is_project)
        print(f"Installed for {', '.join(names)}: {folder}", *notes, sep="\n  ")


def print_next_steps(scope: Scope, agents: list[str], is_set_up: bool) -> None:
    for agent in agents:
        if not (is_set_up and sets_permission(agent, scope)):
            print(f"\n{permission_advice(agent, Path(scope.spell(scope.skill_folder(agent))))}")
    if is_set_up:
        if "codex" in agents and reviews_code():
            print("\ncodex skips new hooks until you trust them: open it and run /hooks.")
        return
    task = "writing HTML, CSS or browser JavaScript" if reviews_code() else "work that its docs cover"
    print("\nAgents often skip a skill unless told. Add to AGENTS.md (or CLAUDE.md, GEMINI.md):")
    print(f"  Before {task}, search the {skill_name()} skill and follow the guide that fits.")
    print("\nOr let `install --setup` edit those files for you. With --dry-run it shows how.")


def run(args: list[str]) -> int:
    words, options = parse(args, valued=("--agent",), switches=("--project", "--setup", "--dry-run"))
    agents = named_agents(words, options) or [name for name in AGENTS if is_on_this_machine(name)]
    if not agents:
        raise SkillError(f"Found no coding agent here. Name one: --agent {'|'.join(AGENTS)}")
    scope, dry_run = Scope("--project" in options), "--dry-run" in options
    to_set_up = agents if "--setup" in options else []
    with locked(scope.base):
        # Read everything first, so that a folder or file which we can't change stops the command before it changes any.
        for folder in scope.folders(agents):
            if not dry_run:
                owned_folder.recover(folder)
            read_manifest(folder)
        preview = plan_setup(scope, to_set_up).report(dry_run=True)
        if dry_run:
            folders = [f"Would install for {', '.join(names)}: {path}" for path, names in scope.folders(agents).items()]
            print("\n".join([*folders, *preview]))
            return 0
        install_folders(scope, agents)
        if to_set_up:
            plan = plan_setup(scope, to_set_up)  # afresh, since an agent may have saved its settings meanwhile
            report = plan.report(dry_run=False)
            plan.save_records(to_set_up)  # first, so that `uninstall` knows of any edit, wherever we are killed
            plan.write_files()
            print("\n".join(report) or "Already set up: none of your files changed.")
    print_next_steps(scope, agents, bool(to_set_up))
    return 0
