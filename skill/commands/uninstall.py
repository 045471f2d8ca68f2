from __future__ import annotations

from pathlib import Path

from ..agents import owned_folder
from ..agents.catalog import AGENTS
from ..agents.installation import OPTIONS_HELP, Scope, named_agents
from ..agents.locking import locked
from ..agents.manifest import Manifest, read_manifest, write_manifest
from ..agents.setup.plan import Plan
from ..errors import SkillError
from ..options import parse

HELP = f"""usage: modern-web uninstall [--agent A] [--project] [--dry-run]

Take back what `install` and `install --setup` put there, by default for every agent.
{OPTIONS_HELP}"""


def leave_folder(folder: Path, manifest: Manifest, agents: list[str], dry_run: bool) -> str:
    """Take these agents off the folder, which goes with its last. Return a line about it."""
    manifest.agents = [name for name in manifest.agents if name not in agents]
    if manifest.agents:
        if not dry_run:
            write_manifest(folder, manifest)
        return f"{'Would keep' if dry_run else 'Kept'} {folder}: it is also installed for {', '.join(manifest.agents)}."
    if dry_run:
        return f"Would remove {folder}"
    theirs = owned_folder.remove(folder)
    return f"Removed {folder}" + (f", except your own {', '.join(theirs[:5])}" if theirs else "")


def run(args: list[str]) -> int:
    words, options = parse(args, valued=("--agent",), switches=("--project", "--dry-run"))
    scope, dry_run = Scope("--project" in options), "--dry-run" in options
    problems, installed = [], []
    with locked(scope.base):
        for folder, names in scope.folders(named_agents(words, options) or list(AGENTS)).items():
            try:
                if not dry_run:
                    owned_folder.recover(folder)
                installed += [name for name in read_manifest(folder).agents if name in names]
            except SkillError as error:
                problems.append(str(error))
        plan = Plan(scope)
        for agent in installed:
            plan.take_back(agent)
        report = plan.report(dry_run)
        if not dry_run:
            plan.write_files()  # before the folder goes, since that holds the records
        for folder, names in scope.folders(installed).items():
            report.append(leave_folder(folder, plan.manifests[names[0]], names, dry_run))
    if report or not problems:
        print("\n".join(report) or "Nothing to remove: the skill isn't installed there.")
    if problems:
        raise SkillError(" ".join(problems))
    return 0
