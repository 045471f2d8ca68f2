"""What `install` and `uninstall` share: which folders their options mean."""

from __future__ import annotations

from pathlib import Path

from ..errors import UsageError
from ..folders import ROOT
from ..options import parse
from ..suggest import did_you_mean
from .catalog import AGENTS

OPTIONS_HELP = f"""
  --agent A   {", ".join(AGENTS)}; separate several with commas
  --project   the working directory's skills folders, not the user's"""


def skill_name() -> str:
    """A skill made by `create` installs under its own name."""
    lines = Path(ROOT, "SKILL.md").read_text(encoding="utf-8-sig").split("\n")
    return next(line for line in lines if line.startswith("name:")).split()[1].strip("'\"")


def chosen_folders(args: list[str], default_agents: list[str]) -> dict[Path, list[str]]:
    """Each skill folder, with the agents that it is for."""
    words, options = parse(args, valued=("--agent",), switches=("--project",))
    if words:
        raise UsageError(f"Unexpected {words[0]!r}. Name an agent with --agent.")
    base = Path.cwd() if "--project" in options else Path.home()
    folders: dict[Path, list[str]] = {}
    for name in options.get("--agent", "").lower().replace(",", " ").split() or default_agents:
        if name not in AGENTS:
            raise UsageError(f"Unknown agent {name!r}.{did_you_mean(name, list(AGENTS))} Use: {', '.join(AGENTS)}.")
        folders.setdefault(base / AGENTS[name].skills / skill_name(), []).append(name)
    return folders
