"""Ask git which files have changed."""

from __future__ import annotations

import os
import subprocess

from ..errors import UsageError


def git(folder: str, *args: str) -> str:
    try:
        done = subprocess.run(["git", "--no-optional-locks", "-C", folder, *args], capture_output=True)
    except FileNotFoundError:
        raise UsageError("--changed needs git, which isn't on PATH.") from None
    if done.returncode:
        reason = done.stderr.decode(errors="replace").strip().partition("\n")[0]
        raise UsageError(f"--changed needs a git repository at {folder!r}. Git says: {reason}")
    return os.fsdecode(done.stdout)


def changed_files(path: str) -> set[str]:
    """The real paths of the staged, unstaged and untracked files in the repository that holds `path`."""
    folder = path if os.path.isdir(path) else os.path.dirname(path) or "."
    root = os.path.realpath(git(folder, "rev-parse", "--show-toplevel").removesuffix("\n"))
    entries = git(folder, "status", "--porcelain", "-z", "--untracked-files=all", "--no-renames").split("\0")
    return {os.path.normpath(os.path.join(root, entry[3:])) for entry in entries if entry}
