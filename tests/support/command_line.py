"""Run the skill as an agent does: by path, in a process of its own."""

import os
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]


def run(*args, root=ROOT, cwd=None, env=None, flags=("-I", "-S")):
    command = [sys.executable, *flags, str(root / "skill" / "__main__.py"), *map(str, args)]
    return subprocess.run(command, cwd=cwd, env={**os.environ, **(env or {})}, capture_output=True, encoding="utf-8")


def error_line(done, exit_code):
    """The one line that a failure must be."""
    assert (done.returncode, done.stdout) == (exit_code, "")
    (line,) = done.stderr.splitlines()
    return line
