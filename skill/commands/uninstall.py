from __future__ import annotations

from ..agents import owned_folder
from ..agents.catalog import AGENTS
from ..agents.installation import OPTIONS_HELP, chosen_folders
from ..errors import SkillError

HELP = f"""usage: modern-web uninstall [--agent A] [--project]

Remove what `install` put there, by default for every agent.
{OPTIONS_HELP}"""


def run(args: list[str]) -> int:
    problems, report = [], []
    for folder, names in chosen_folders(args, list(AGENTS)).items():
        try:
            manifest = owned_folder.read_manifest(folder)
        except SkillError as error:
            problems.append(str(error))
            continue
        remaining = [name for name in manifest.agents if name not in names]
        if remaining == manifest.agents:
            continue
        if remaining:
            owned_folder.write_manifest(folder, manifest._replace(agents=remaining))
            report.append(f"Kept {folder}: it is also installed for {', '.join(remaining)}.")
        else:
            added = owned_folder.remove(folder)
            report.append(f"Removed {folder}" + (f", except your own {', '.join(added[:5])}" if added else ""))
    if report or not problems:
        print("\n".join(report) or "Nothing to remove: the skill isn't installed there.")
    if problems:
        raise SkillError(" ".join(problems))
    return 0
