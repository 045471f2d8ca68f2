"""What `doctor` says of each place where the skill can be installed, and what to run about it."""

from __future__ import annotations

import os
from pathlib import Path

from .. import __version__
from ..errors import SkillError
from ..folders import PACKAGE
from . import owned_folder, permissions
from .catalog import AGENTS, is_on_this_machine
from .installation import Scope, holds_this_release
from .manifest import MANIFEST, SKILL_PAGE, Manifest, edited_files, files_in, read_manifest
from .payload import installed_files, reviews_code
from .setup.plan import Plan


def this_program() -> str:
    return permissions.program(Path(os.path.abspath(PACKAGE), "__main__.py").as_posix())


def numbers(version: str) -> list[int]:
    return [int(part) for part in version.split(".") if part.isdecimal()]


def folder_faults(folder: Path, manifest: Manifest, scope: Scope) -> list[str]:
    """Those that installing again mends."""
    faults = ["an interrupted run left a draft beside it"] if owned_folder.drafts_of(folder) else []
    if missing := sorted(set(manifest.files) - set(files_in(folder))):
        faults.append(f"it lacks {', '.join(missing[:3])}")
    if changed := [name for name in edited_files(folder, manifest) if name != SKILL_PAGE]:
        faults.append(f"{', '.join(changed[:3])} changed after it was installed")
    is_newer = numbers(manifest.version) > numbers(__version__)
    is_running = os.path.realpath(folder / "skill") == os.path.realpath(PACKAGE)
    if not (faults or is_newer or is_running or holds_this_release(manifest, installed_files(scope.is_project))):
        faults.append("it differs from the copy that is running")
    return faults


def setup_faults(scope: Scope, agent: str) -> list[str]:
    """What `install --setup` would still add."""
    plan = Plan(scope)
    plan.set_up(agent)
    return [f"no {file.what} in {file.path}" for file in plan.files.values() if file.text != file.before]


def examine(scope: Scope, agent: str) -> list[str]:
    """A line about the agent's copy and then its faults, or nothing if it has no copy here."""
    folder = scope.skill_folder(agent)
    if (folder / SKILL_PAGE).exists() and (folder.is_symlink() or not (folder / MANIFEST).exists()):
        return [f"{folder} (put there by hand or by another installer, which must update it)"]
    manifest = read_manifest(folder)
    fix = f"{this_program()} install --agent {agent}{' --project' if scope.is_project else ''}"
    if agent not in manifest.agents:
        is_cut_short = owned_folder.drafts_of(folder) and not folder.exists()
        return [f"{folder}: an install was interrupted", f"Run: {fix}"] if is_cut_short else []
    in_folder, in_setup = folder_faults(folder, manifest, scope), setup_faults(scope, agent)
    lines = [f"{folder} (version {manifest.version or '1.1.0 or older'}, {'not fully ' if in_setup else ''}set up)"]
    if SKILL_PAGE in edited_files(folder, manifest):
        lines.append(f"{SKILL_PAGE} has your own edits.")
    if in_folder or in_setup:
        lines += [f"To mend: {fault}" for fault in in_folder + in_setup]
        lines.append(f"Run: {fix}{' --setup' if in_setup else ''}")
    elif agent == "codex" and reviews_code():
        lines.append("Its hooks run only once you have trusted them with /hooks.")
    return lines


def report_on_agents() -> list[str]:
    scopes = {"for you": Scope(is_project=False), "in this project": Scope(is_project=True)}
    if Path.cwd() == Path.home().resolve():
        del scopes["in this project"]
    report = []
    for agent in AGENTS:
        lines = []
        for label, scope in scopes.items():
            try:
                found = examine(scope, agent)
            except (SkillError, OSError) as error:
                found = [f"{scope.skill_folder(agent)}", f"To mend: {error}"]
            lines += [f"  {line}" if at else f"{agent}, {label}: {line}" for at, line in enumerate(found)]
        if not lines and is_on_this_machine(agent):
            lines = [
                f"{agent}: not installed, unless as a plugin",
                f"  Run: {this_program()} install --agent {agent} --setup",
            ]
        report += lines
    return report or [f"Not installed, and found no coding agent. Run: {this_program()} install --agent NAME --setup"]
