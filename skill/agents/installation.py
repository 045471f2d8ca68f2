"""What `install`, `uninstall` and `doctor` share: the folders that their options mean, and filling one."""

from __future__ import annotations

from pathlib import Path

from .. import __version__
from ..errors import UsageError
from ..suggest import did_you_mean
from . import owned_folder
from .catalog import AGENTS, Places, project_places, user_places
from .manifest import Manifest, digest, edited_files, files_in, read_manifest, write_manifest
from .payload import installed_files, skill_name

OPTIONS_HELP = f"""
  --agent A   {", ".join(AGENTS)}; separate several with commas
  --project   the working directory's folders, not the user's
  --dry-run   say what would change, and change nothing"""


class Scope:
    """The user's own folders, or those of the project in the working directory."""

    def __init__(self, is_project: bool) -> None:
        self.is_project = is_project
        self.base = Path.cwd() if is_project else Path.home()

    def places(self, agent: str) -> Places:
        return project_places(agent, self.base) if self.is_project else user_places(agent)

    def skill_folder(self, agent: str) -> Path:
        return self.places(agent).skills / skill_name()

    def folders(self, agents: list[str]) -> dict[Path, list[str]]:
        """Each skill folder, with the agents that it is for. One agent's skills may be a link to another's."""
        by_real_path: dict[Path, list[str]] = {}
        for agent in agents:
            by_real_path.setdefault(self.places(agent).skills.resolve(), []).append(agent)
        return {self.skill_folder(names[0]): names for names in by_real_path.values()}

    def spell(self, path: Path) -> str:
        """A path as it is written into a file. In a project it must hold in every clone."""
        return (path.relative_to(self.base) if self.is_project else path).as_posix()

    def script(self, agent: str) -> str:
        return self.spell(self.skill_folder(agent) / "skill" / "__main__.py")


def named_agents(words: list[str], options: dict[str, str]) -> list[str]:
    if words:
        raise UsageError(f"Unexpected {words[0]!r}. Name an agent with --agent.")
    names = options.get("--agent", "").lower().replace(",", " ").split()
    for name in names:
        if name not in AGENTS:
            raise UsageError(f"Unknown agent {name!r}.{did_you_mean(name, list(AGENTS))} Use: {', '.join(AGENTS)}.")
    return list(dict.fromkeys(names))


def holds_this_release(manifest: Manifest, files: dict[str, bytes]) -> bool:
    digests = {name: digest(content) for name, content in files.items()}
    return manifest.version == __version__ and manifest.files == digests


def install_folder(folder: Path, agents: list[str], for_git: bool) -> list[str]:
    """Return a line about each file that the user had edited."""
    manifest, files = read_manifest(folder), installed_files(for_git)
    manifest.agents = sorted({*manifest.agents, *agents})
    is_whole = set(files) <= set(files_in(folder)) and not edited_files(folder, manifest)
    if is_whole and holds_this_release(manifest, files):
        owned_folder.compile_sources(folder)
        write_manifest(folder, manifest)
        return []

    def fill(draft: Path) -> None:
        for name, content in files.items():
            (draft / name).parent.mkdir(parents=True, exist_ok=True)
            (draft / name).write_bytes(content)

    return owned_folder.replace(folder, fill, manifest.agents)
