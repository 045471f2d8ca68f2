"""The files that an installed skill needs, and no others."""

from __future__ import annotations

import shutil
from pathlib import Path

from ..errors import SkillError
from ..folders import DATA, PACKAGE, ROOT

# A project's own rules might ignore `data/` or `*.bin`, or change line endings inside the tables.
GIT_FILES = {
    ".gitignore": b"!*/\n!*.py\n!*.bin\n!*.json\n!*.txt\n!SKILL.md\n!.gitignore\n!.gitattributes\n__pycache__/\n",
    ".gitattributes": b"*.bin binary\n",
}


def runtime_files() -> dict[str, Path]:
    """Each source file, by its path within a skill folder. A wheel also keeps the build inside the package."""
    package = Path(PACKAGE)
    sources = sorted(path.relative_to(package) for path in package.rglob("*.py"))
    return {f"skill/{path.as_posix()}": package / path for path in sources if path.parts[0] not in ("build", "data")}


def skill_files() -> dict[str, Path]:
    root = Path(ROOT)
    data = sorted([*root.glob("data/*.bin"), *root.glob("data/*.json"), *root.glob("data/*Copyright.txt")])
    notices = [root / name for name in ("SKILL.md", "LICENSE", "NOTICE")]
    return {**{path.relative_to(root).as_posix(): path for path in notices + data}, **runtime_files()}


def copy_skill(destination: Path, files: dict[str, Path] | None = None) -> None:
    for name, source in (files or skill_files()).items():
        (destination / name).parent.mkdir(parents=True, exist_ok=True)
        shutil.copyfile(source, destination / name)


def installed_files(for_git: bool) -> dict[str, bytes]:
    """What `install` writes, by path."""
    files = {name: source.read_bytes() for name, source in skill_files().items()}
    return {**files, **GIT_FILES} if for_git else files


def name_in(folder: Path) -> str | None:
    """The name in a skill's front matter, or None if there is none."""
    page = folder / "SKILL.md"
    lines = page.read_text("utf-8-sig", "replace").split("\n") if page.is_file() else []
    return next((line[len("name:") :].strip(" '\"") for line in lines if line.startswith("name:")), None)


def skill_name() -> str:
    """A skill made by `create` installs under its own name."""
    name = name_in(Path(ROOT))
    if not name:
        raise SkillError(f"{Path(ROOT, 'SKILL.md').resolve()} is missing or has no name. Get the skill again.")
    return name


def reviews_code() -> bool:
    """A skill made by `create` has docs to search, but no browser data to check code with."""
    return Path(DATA, "compat.bin").exists()
