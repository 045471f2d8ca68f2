"""Files of the npm packages in package.json."""

from pathlib import Path

from skill.errors import SkillError

NODE_MODULES = Path(__file__).resolve().parents[2] / "node_modules"


def package_file(name: str) -> Path:
    path = NODE_MODULES / name
    if not path.exists():
        raise SkillError(f"{name} is missing. Run `npm ci` in the checkout.")
    return path
