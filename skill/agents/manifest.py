"""`.installed.json`, which marks a folder as ours and says what we put there. docs/agents.md specifies it."""

from __future__ import annotations

import hashlib
import json
from dataclasses import asdict, dataclass, field
from pathlib import Path
from typing import Any

from ..atomic import write_atomically
from ..errors import SkillError
from ..folders import ROOT

MANIFEST = ".installed.json"
FORMAT = 2
SKILL_PAGE = "SKILL.md"
# Format 1 has no digests. These are those of the SKILL.md in the releases that wrote it.
FORMAT_1_PAGES = ("04957b7e724ecf5c",)

Keys = list[str]  # the way to a value in a JSON file, such as ["permissions", "allow"]


@dataclass
class Record:
    """What set-up did to one of the user's files. It holds nothing of theirs but white space."""

    created: bool = False
    created_folders: int = 0  # how many of the file's parents were missing too
    block: list[str] = field(default_factory=list)  # the lines of a marked block. The rest is for JSON
    entries: list[tuple[Keys, Any]] = field(default_factory=list)  # each value that was added, after its list's keys
    created_keys: list[Keys] = field(default_factory=list)
    blanks: list[tuple[Keys, str]] = field(default_factory=list)  # what stood between empty brackets
    blank_file: str | None = None


@dataclass
class Manifest:
    version: str = ""
    files: dict[str, str] = field(default_factory=dict)  # each file's digest, or "" if format 1 listed it
    agents: list[str] = field(default_factory=list)  # several agents can share one folder
    setup: dict[str, dict[str, Record]] = field(default_factory=dict)  # by agent, then by file


def digest(content: bytes) -> str:
    """Blind to line endings, which git may change in a teammate's clone."""
    return hashlib.sha256(content.replace(b"\r\n", b"\n")).hexdigest()[:16]


def files_in(folder: Path) -> list[str]:
    paths = (path.relative_to(folder) for path in folder.rglob("*") if path.is_symlink() or not path.is_dir())
    return sorted(path.as_posix() for path in paths if "__pycache__" not in path.parts and path != Path(MANIFEST))


def read_manifest(folder: Path) -> Manifest:
    """An empty manifest if the folder is missing or empty, and an error if it isn't ours."""
    if not folder.exists() and not folder.is_symlink():
        return Manifest()
    if folder.is_symlink() or not (folder / MANIFEST).is_file():
        if folder.is_dir() and not folder.is_symlink() and not files_in(folder):
            return Manifest()  # git leaves ignored bytecode behind when a teammate removes the skill
        raise SkillError(f"{folder} wasn't made by this command, so it is left alone. Move it away first.")
    try:
        content = json.loads((folder / MANIFEST).read_bytes())
        if content["format"] == 1:
            return Manifest(files=dict.fromkeys(content["files"], ""), agents=list(content["agents"]))
        if content["format"] != FORMAT:
            raise SkillError(f"{folder} has install format {content['format']}, and this release reads 1 to {FORMAT}.")
        setup = {
            agent: {name: Record(**fields) for name, fields in records.items()}
            for agent, records in content["setup"].items()
        }
        return Manifest(str(content["version"]), dict(content["files"]), list(content["agents"]), setup)
    except (ValueError, KeyError, TypeError, AttributeError):
        raise SkillError(f"{folder / MANIFEST} is damaged, so the folder is left alone. Move it away first.") from None


def write_manifest(folder: Path, manifest: Manifest) -> None:
    path = folder / MANIFEST
    content = (json.dumps({"format": FORMAT, **asdict(manifest)}, indent=1) + "\n").encode()
    if not path.exists() or digest(path.read_bytes()) != digest(content):
        write_atomically(path, content)


def edited_files(folder: Path, manifest: Manifest) -> list[str]:
    """Our files that someone has changed. Without digests, only SKILL.md can be judged."""

    def is_edited(name: str) -> bool:
        path = folder / name
        if not path.is_file():
            return path.is_symlink()
        found = digest(path.read_bytes())
        if manifest.files[name]:
            return found != manifest.files[name]
        return name == SKILL_PAGE and found not in (*FORMAT_1_PAGES, digest(Path(ROOT, SKILL_PAGE).read_bytes()))

    return [name for name in files_in(folder) if name in manifest.files and is_edited(name)]
