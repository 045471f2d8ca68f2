"""Where the bundled files are. String methods find them: under -S, importing `os` costs a millisecond."""

import sys

PACKAGE = (__file__.replace("\\", "/") if sys.platform == "win32" else __file__).rpartition("/")[0]


def find_root() -> str:
    """SKILL.md and data/ are beside the package in a skill folder, and inside it in a wheel."""
    try:
        with open(f"{PACKAGE}/SKILL.md", "rb"):
            return PACKAGE
    except OSError:
        return f"{PACKAGE}/.."


ROOT = find_root()
DATA = f"{ROOT}/data"
INDEX_FILE = "index.bin"
