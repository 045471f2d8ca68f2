"""Ask git which files have changed, and which of their lines."""

from __future__ import annotations

import os
import re
import subprocess
from codecs import escape_decode

from ...errors import UsageError

# A git hook inherits these. They describe the hook's own folder, and mislead git in any other.
LOCATION_VARIABLES = ("GIT_DIR", "GIT_WORK_TREE", "GIT_INDEX_FILE", "GIT_COMMON_DIR", "GIT_PREFIX")
# Each overrides a setting of the user's that would change the patch's form.
PATCH_OPTIONS = (
    "--unified=0 --inter-hunk-context=0 --no-color --no-ext-diff --no-textconv --text --find-renames "
    "--ignore-cr-at-eol --ignore-submodules --src-prefix=a/ --dst-prefix=b/"
)
HUNK = re.compile(rb"^@@ -\S+ \+(\d+)(?:,(\d+))? @@", re.M)
LONE_RETURN = re.compile(rb"\r(?!\n)")

Lines = dict[str, "set[int] | None"]  # by real path; None stands for every line


def environment_for(folder: str) -> dict[str, str]:
    """A `.git` at or above the folder wins over the environment, which only a work tree without one needs."""
    environment = {name: value for name, value in os.environ.items() if name != "GIT_DIFF_OPTS"}
    while not os.path.exists(os.path.join(folder, ".git")):
        if folder == os.path.dirname(folder):
            return environment
        folder = os.path.dirname(folder)
    return {name: value for name, value in environment.items() if name not in LOCATION_VARIABLES}


class Repository:
    def __init__(self, path: str, option: str = "--changed") -> None:
        shown = path if os.path.isdir(path) else os.path.dirname(path) or "."
        self.option = option
        self.root = os.path.realpath(shown)
        self.environment = environment_for(self.root)
        found = self.run("rev-parse", "--show-toplevel")
        if found.returncode:
            advice = "Leave it out, and name the files"
            raise UsageError(f"{option} needs a git repository at {shown!r}. {advice}. Git says: {complaint(found)}")
        self.root = os.path.realpath(os.fsdecode(found.stdout).removesuffix("\n"))

    def run(self, *args: str) -> subprocess.CompletedProcess[bytes]:
        command = ["git", "--no-optional-locks", "-C", self.root, *args]
        try:
            return subprocess.run(command, capture_output=True, stdin=subprocess.DEVNULL, env=self.environment)
        except FileNotFoundError:
            raise UsageError(f"{self.option} needs git, which isn't on PATH.") from None

    def output(self, *args: str) -> bytes:
        done = self.run(*args)
        if done.returncode:
            raise UsageError(f"{self.option} failed in {self.root!r}. Git says: {complaint(done)}")
        return done.stdout

    def resolve(self, name: str) -> str:
        """An object's id, or "" if there is none."""
        return self.run("rev-parse", "--quiet", "--verify", "--end-of-options", name).stdout.decode().strip()

    def real_paths(self, listing: bytes, skip: int = 0) -> list[str]:
        names = [os.fsdecode(entry[skip:]) for entry in listing.split(b"\0") if entry]
        return [os.path.normpath(os.path.join(self.root, name)) for name in names]

    def changed_files(self) -> set[str]:
        """The staged, unstaged and untracked files, with those of submodules."""
        status = self.output("status", "--porcelain", "-z", "-uall", "--no-renames", "--ignore-submodules=none")
        files = set(self.real_paths(status, skip=len("XY ")))
        for path in filter(is_repository, list(files)):
            files |= Repository(path, self.option).changed_files()
        return files

    def fork_point(self, ref: str) -> str:
        """Where this branch left `ref`, so that later work on `ref` doesn't count as a change here."""
        commit = self.resolve(f"{ref}^{{commit}}")
        if not commit:
            raise UsageError(f"--since: git has no commit {ref[:80]!r}. In a shallow clone, fetch it first.")
        return self.run("merge-base", commit, "HEAD").stdout.decode().strip() or commit

    def changed_lines(self, base: str, patterns: list[str]) -> Lines:
        """How the work tree differs from the commit `base`, in the files that match. With no base, all is new."""
        tracked_too = [] if base else ["--cached"]
        listing = self.output("ls-files", "-z", "--others", "--exclude-standard", *tracked_too)
        lines: Lines = dict.fromkeys(self.real_paths(listing))
        candidates = list(lines)
        if base:
            pathspecs = [f":(icase){pattern}" for pattern in patterns]
            lines.update(self.read_patch(self.output("diff", *PATCH_OPTIONS.split(), base, "--", *pathspecs)))
            if os.path.exists(os.path.join(self.root, ".gitmodules")):
                candidates += self.real_paths(
                    self.output("diff", "--name-only", "-z", "--ignore-submodules=none", base)
                )
        for path in filter(is_repository, candidates):
            inner = Repository(path, self.option)
            recorded = base and self.resolve(f"{base}:{os.path.relpath(path, self.root).replace(os.sep, '/')}")
            inner_base = (recorded and inner.resolve(f"{recorded}^{{commit}}")) or inner.resolve("HEAD")
            lines.update(inner.changed_lines(inner_base, patterns))
        return lines

    def read_patch(self, patch: bytes) -> Lines:
        lines: Lines = {}
        for part in patch.split(b"\ndiff --git "):
            name = part.partition(b"\n@@ ")[0].partition(b"\n+++ ")[2].removesuffix(b"\t")
            if name.startswith(b'"'):
                name = escape_decode(name[1:-1])[0]
            if name.startswith(b"b/"):
                hunks = [(int(start), int(length or 1)) for start, length in HUNK.findall(part)]
                added = {line for start, length in hunks for line in range(start, start + length)}
                # Git doesn't count a lone carriage return as a line's end, so its numbers are no use in such a file.
                lines[self.real_paths(name[2:])[0]] = None if LONE_RETURN.search(part + b"\n") else added
        return lines


def is_repository(path: str) -> bool:
    return not os.path.islink(path) and os.path.exists(os.path.join(path, ".git"))


def complaint(done: subprocess.CompletedProcess[bytes]) -> str:
    return done.stderr.decode(errors="replace").strip().partition("\n")[0]
