"""The files that an installed skill needs, and no others."""

from __future__ import annotations

import shutil
from pathlib import Path

from ..folders import PACKAGE, ROOT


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
