"""The web-features package: read the pinned release, or move the pin."""

import json
import shutil
import subprocess
from typing import Any

from skill.errors import SkillError

from .npm import NODE_MODULES, package_file


def read_data() -> dict[str, Any]:
    return dict(json.loads(package_file("web-features/data.json").read_bytes()))


def move_pin_to_latest() -> None:
    """npm updates package.json and package-lock.json together."""
    npm = shutil.which("npm")
    install = ["install", "--save-dev", "--save-exact", "--ignore-scripts", "web-features@latest"]
    if not npm or subprocess.run([npm, *install], cwd=NODE_MODULES.parent).returncode:
        raise SkillError("npm couldn't install the latest web-features.")


def installed_version() -> str:
    version = str(json.loads(package_file("web-features/package.json").read_bytes())["version"])
    pinned = json.loads((NODE_MODULES.parent / "package.json").read_bytes())["devDependencies"]["web-features"]
    if version != pinned:
        raise SkillError(f"web-features {version} is installed, but package.json pins {pinned}. Run `npm ci`.")
    return version
