"""A folder that we wrote, known by its manifest. Any other folder is left alone, and nothing of the user's is lost.

Every change is prepared in a draft beside the folder and takes effect by a rename. So wherever a run is killed, the
next one finds the old folder or the new, and clears the draft away.
"""

from __future__ import annotations

import compileall
import shutil
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path

from .. import __version__
from ..errors import SkillError
from .locking import locked
from .manifest import (
    MANIFEST,
    SKILL_PAGE,
    Manifest,
    digest,
    edited_files,
    files_in,
    read_manifest,
    write_manifest,
)
from .payload import name_in

__all__ = ["compile_sources", "drafts_of", "files_in", "read_manifest", "recover", "remove", "replace"]

DRAFT = ".draft-"
# Inside a draft, and so two levels down, where no agent takes them for skills.
NEW, OLD, REMOVED = "new", "old", "removed"


def drafts_of(folder: Path) -> list[Path]:
    """What interrupted runs left. Release 1.1.0 gave its drafts random names, so those are known by their content."""

    def belongs(draft: Path) -> bool:
        if draft.name == DRAFT + folder.name:
            return True
        parts = {path.name for path in draft.iterdir()}
        return parts <= {NEW, OLD} and name_in(draft / OLD) in (folder.name, None)

    found = sorted(folder.parent.glob(f"{DRAFT}*"))
    return [draft for draft in found if draft.is_dir() and not draft.is_symlink() and belongs(draft)]


def clear_drafts(folder: Path) -> None:
    for draft in drafts_of(folder):
        # Killed between the swap's two renames: the old folder, with the user's files, is whole in the draft.
        if not folder.exists() and (draft / NEW).exists() and (draft / OLD / MANIFEST).exists():
            (draft / OLD).rename(folder)
        shutil.rmtree(draft)
    if not folder.is_symlink():
        for unfinished in folder.glob(f".{MANIFEST}.*.tmp"):
            unfinished.unlink()


def recover(folder: Path) -> None:
    """Undo what an interrupted run left half done."""
    if folder.parent.is_dir():
        with locked(folder.parent):
            clear_drafts(folder)


@contextmanager
def draft_for(folder: Path) -> Iterator[Path]:
    folder.parent.mkdir(parents=True, exist_ok=True)
    draft = folder.with_name(DRAFT + folder.name)
    with locked(folder.parent):
        clear_drafts(folder)
        try:
            draft.mkdir()
            yield draft
        finally:
            clear_drafts(folder)


def compile_sources(folder: Path) -> None:
    """Spares each command the compiling, even in a read-only sandbox. Relative names keep the user's path out."""
    if sys.pycache_prefix is None:
        compileall.compile_dir(str(folder / "skill"), ddir="skill", quiet=2)  # Python 3.9 needs a string here


def copy_file(source: Path, destination: Path) -> None:
    destination.parent.mkdir(parents=True, exist_ok=True)
    shutil.copy2(source, destination, follow_symlinks=False)


def carry_over(folder: Path, old: Manifest, draft: Path, new: Manifest) -> list[str]:
    """Copy the user's work into the draft. Return a line about each file of ours that they edited."""
    for name in sorted(set(files_in(folder)) - set(old.files)):
        if (draft / name).exists():
            raise SkillError(f"This update would overwrite your file {folder / name}. Move it away first.")
        copy_file(folder / name, draft / name)
    notes = []
    for name in edited_files(folder, old):
        theirs = digest((folder / name).read_bytes()) if (folder / name).is_file() else None
        if name == SKILL_PAGE and name in new.files and new.files[name] in (old.files[name], theirs):
            # This release has no news for the page, so their version stays in force.
            new.files[name] = old.files[name] or new.files[name]
            (draft / name).unlink()
            kept_as, outcome = name, "it stays as you have it"
        else:
            kept_as = f"{name}.edited"
            while (draft / kept_as).exists():
                kept_as += "~"
            outcome = f"your version is kept as {kept_as}"
        copy_file(folder / name, draft / kept_as)
        notes.append(f"You had edited {name}, so {outcome}.")
    return notes


def replace(folder: Path, fill: Callable[[Path], None], agents: list[str]) -> list[str]:
    """Have `fill` write a draft, then swap it in. Return a line about each file that the user had edited."""
    with draft_for(folder) as scratch:
        old, draft = read_manifest(folder), scratch / NEW
        draft.mkdir()
        fill(draft)
        files = {name: digest((draft / name).read_bytes()) for name in files_in(draft)}
        new = Manifest(__version__, files, agents, {name: old.setup[name] for name in agents if name in old.setup})
        compile_sources(draft)
        notes = carry_over(folder, old, draft, new)
        write_manifest(draft, new)
        if folder.exists():
            folder.rename(scratch / OLD)
        draft.rename(folder)
    return notes


def remove(folder: Path) -> list[str]:
    """Remove our files. Return those that someone added or edited, which stay."""
    manifest = read_manifest(folder)
    if edited_files(folder, manifest) or set(files_in(folder)) - set(manifest.files):
        replace(folder, lambda draft: None, [])
        return files_in(folder)
    with draft_for(folder) as scratch:
        folder.rename(scratch / REMOVED)
    return []
