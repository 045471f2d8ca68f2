"""A solution is kept as a patch to its app. Git makes and applies them."""

import os
import subprocess
import tempfile
from pathlib import Path

from skill.errors import SkillError

from .projects import APPS, GENERATED

# What the export adds, and what agents and their tools leave behind.
NOT_PART_OF_A_SOLUTION = (
    *GENERATED,
    "/TASK.md",
    "/SKILL.md",
    "/run-skill",
    "package-lock.json",
    ".*",
    "!.browserslistrc",
    "*.log",
    "*.tsbuildinfo",
)
LARGEST_PATCH = 1_000_000  # bytes


def git(*args: str, folder: Path, given: bytes = b"") -> bytes:
    """Run git with nobody's settings, and blind to any repository above `folder`."""
    environment = {
        "PATH": os.environ["PATH"],
        "GIT_CONFIG_NOSYSTEM": "1",
        "GIT_CEILING_DIRECTORIES": str(folder.resolve().parent),
    }
    done = subprocess.run(["git", *args], cwd=folder, env=environment, input=given, capture_output=True)
    if done.returncode:
        raise SkillError(f"git failed: {' '.join(done.stderr.decode(errors='replace').split())}")
    return done.stdout


def make(app: str, folder: Path) -> bytes:
    """How `folder` differs from the app. Line ends don't count, since editors change them unasked."""
    with tempfile.TemporaryDirectory() as scratch:
        store = Path(scratch)
        git("init", "--quiet", "--bare", "--template=", folder=store)
        (store / "ignored").write_text("\n".join(NOT_PART_OF_A_SOLUTION))
        settings = [f"core.excludesFile={store / 'ignored'}", "core.autocrlf=input", "core.fileMode=false"]
        options = [f"--git-dir={store}", "--work-tree=.", *(word for setting in settings for word in ("-c", setting))]
        git(*options, "add", "--all", folder=APPS / app)
        untouched = git(*options, "write-tree", folder=APPS / app).decode().strip()
        git(*options, "add", "--all", folder=folder)
        patch = git(*options, "diff", "--cached", "--binary", "--no-renames", untouched, folder=folder)
    if len(patch) > LARGEST_PATCH:
        raise SkillError(f"{folder} differs from its app by over {LARGEST_PATCH:,} bytes. Remove generated files.")
    return patch


def apply(patch: bytes, folder: Path) -> None:
    if patch:
        git("apply", "--whitespace=nowarn", "--ignore-whitespace", folder=folder, given=patch)


def added_code(patch: bytes) -> str:
    """The lines that a patch adds, leaving out documents and lines that are only a comment."""
    added = []
    in_document = False
    for line in patch.decode(errors="replace").splitlines():
        if line.startswith("+++ "):
            in_document = line.endswith(".md")
        elif line.startswith("+") and not in_document and not line[1:].lstrip().startswith(("//", "/*", "* ", "<!--")):
            added.append(line[1:])
    return "\n".join(added)
