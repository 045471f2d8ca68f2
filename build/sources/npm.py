"""The npm packages in package.json: their files, their pinned versions, and moving the pins."""

import json
import shutil
import subprocess
from pathlib import Path
from typing import Any

from skill.errors import SkillError

NODE_MODULES = Path(__file__).resolve().parents[2] / "node_modules"


def package_file(name: str) -> Path:
    path = NODE_MODULES / name
    if not path.exists():
        raise SkillError(f"{name} is missing. Run `npm ci` in the checkout.")
    return path


def read_json(name: str) -> dict[str, Any]:
    return dict(json.loads(package_file(name).read_bytes()))


def installed_version(package: str) -> str:
    version = str(read_json(f"{package}/package.json")["version"])
    pinned = json.loads((NODE_MODULES.parent / "package.json").read_bytes())["devDependencies"][package]
    if version != pinned:
        raise SkillError(f"{package} {version} is installed, but package.json pins {pinned}. Run `npm ci`.")
    return version


def move_pins_to_latest(packages: list[str]) -> None:
    """npm updates package.json and package-lock.json together."""
    npm = shutil.which("npm")
    install = ["install", "--save-dev", "--save-exact", "--ignore-scripts", *(f"{name}@latest" for name in packages)]
    if not npm or subprocess.run([npm, *install], cwd=NODE_MODULES.parent).returncode:
        raise SkillError(f"npm couldn't install the latest {', '.join(packages)}.")
