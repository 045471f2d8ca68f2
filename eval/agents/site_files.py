"""A site as a mapping from relative path to text."""

import os
from pathlib import Path

from skill.atomic import write_atomically
from skill.errors import SkillError

Files = dict[str, str]
TEXT_SUFFIXES = (".html", ".css", ".js", ".mjs", ".json", ".webmanifest", ".svg", ".txt", ".md")
SIZE_LIMIT = 5_000_000  # bytes of text in one site


def read_site(folder: Path) -> Files:
    """Hidden folders and packages are no part of a static site, and a link could lead anywhere: all are left out."""
    files: Files = {}
    size = 0
    for parent, folders, names in os.walk(folder):
        folders[:] = sorted(name for name in folders if not name.startswith(".") and name != "node_modules")
        for path in (Path(parent, name) for name in sorted(names)):
            if path.suffix.lower() in TEXT_SUFFIXES and path.is_file() and not path.is_symlink():
                size += path.stat().st_size
                if size > SIZE_LIMIT:
                    raise SkillError(
                        f"{folder} has over {SIZE_LIMIT // 10**6} MB of text. Give only the site's folder."
                    )
                files[path.relative_to(folder).as_posix()] = path.read_text(encoding="utf-8-sig", errors="replace")
    return files


def write_site(folder: Path, files: Files) -> None:
    for name, text in files.items():
        write_atomically(folder / name, text.encode())
