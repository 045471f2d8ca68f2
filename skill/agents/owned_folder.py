"""A folder that we wrote, known by its manifest. Any other folder, and any file that someone added, is left alone."""

from __future__ import annotations

import compileall
import json
import shutil
import tempfile
from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

from ..atomic import write_atomically
from ..errors import SkillError

MANIFEST = ".installed.json"
FORMAT = 1


class Manifest(NamedTuple):
    files: list[str]
    agents: list[str]  # several agents can share one folder


def read_manifest(folder: Path) -> Manifest:
    """An empty manifest if the folder doesn't exist, and an error if it isn't ours."""
    if not folder.exists() and not folder.is_symlink():
        return Manifest([], [])
    if folder.is_symlink() or not (folder / MANIFEST).is_file():
        raise SkillError(f"{folder} wasn't made by this command, so it is left alone. Move it away first.")
    try:
        content = json.loads((folder / MANIFEST).read_bytes())
        if content["format"] != FORMAT:
            raise SkillError(f"{folder} has install format {content['format']}, and this release reads {FORMAT}.")
        return Manifest(list(content["files"]), list(content["agents"]))
    except (ValueError, KeyError, TypeError):
        raise SkillError(f"{folder / MANIFEST} is damaged, so the folder is left alone. Move it away first.") from None


def write_manifest(folder: Path, manifest: Manifest) -> None:
    write_atomically(folder / MANIFEST, json.dumps({"format": FORMAT, **manifest._asdict()}, indent=1).encode())


def files_in(folder: Path) -> list[str]:
    paths = (path.relative_to(folder) for path in folder.rglob("*") if path.is_symlink() or not path.is_dir())
    return sorted(path.as_posix() for path in paths if "__pycache__" not in path.parts and path != Path(MANIFEST))


def added_files(folder: Path) -> list[str]:
    return sorted(set(files_in(folder)) - set(read_manifest(folder).files))


def replace(folder: Path, fill: Callable[[Path], None], agents: list[str]) -> None:
    """Have `fill` write a draft beside the folder, then swap it in. On any failure the old folder stays whole."""
    added = added_files(folder)
    folder.parent.mkdir(parents=True, exist_ok=True)
    # Two levels down, so that no agent takes the draft for a skill.
    with tempfile.TemporaryDirectory(prefix=".draft-", dir=folder.parent) as scratch:
        draft, previous = Path(scratch, "new"), Path(scratch, "old")
        draft.mkdir()
        fill(draft)
        write_manifest(draft, Manifest(files_in(draft), agents))
        compileall.compile_dir(draft, quiet=2)
        for name in added:
            if (draft / name).exists():
                raise SkillError(f"This update would overwrite your file {folder / name}. Move it away first.")
            (draft / name).parent.mkdir(parents=True, exist_ok=True)
            shutil.copy2(folder / name, draft / name, follow_symlinks=False)
        try:
            if folder.exists():
                folder.rename(previous)
            draft.rename(folder)
        finally:
            if previous.exists() and not folder.exists():
                previous.rename(folder)


def remove(folder: Path) -> list[str]:
    """Remove our files. Return those that someone else added, which stay."""
    added = added_files(folder)
    if added:
        replace(folder, lambda draft: None, [])
    else:
        shutil.rmtree(folder)
    return added
