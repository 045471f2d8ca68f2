"""Choose the files to scan, and keep a record of what was left out and why."""

from __future__ import annotations

import os
import re
from collections.abc import Iterator

from ..errors import SkillError
from ..syntax.layers import DIALECTS
from .gitignore import Pattern, inherited_patterns, is_ignored, read_patterns

MAX_FILE_BYTES = 2_000_000
FOLDER_REASONS = {
    **dict.fromkeys(("node_modules", "bower_components", "jspm_packages", "site-packages", ".yarn"), "vendored"),
    **dict.fromkeys(("vendor", "vendors", "third_party", "third-party", "thirdparty", "external"), "vendored"),
    **dict.fromkeys(("dist", "coverage", ".next", ".nuxt", ".output", ".svelte-kit", ".cache", ".grunt"), "generated"),
}
LIBRARY_COPY = re.compile(
    r"(?:jquery(?:[.-]ui|[.-]migrate)?|modernizr|moment|lodash|underscore|html5shiv|bootstrap(?=[.-]\d|\.bundle|\.css))"
    r"(?:[.-](?:[\d.]{1,12}|slim|custom|bundle)){0,2}\.(?:js|css)"
    r"|.{1,60}[.-]v?\d{1,3}\.\d{1,3}\.\d{1,3}\.(?:js|css)"  # a release's number in the name
)
MINIFIED_NAME = re.compile(r"[.-]min\.\w{2,3}\Z")
STATEMENTS_IN_A_MINIFIED_LINE = 10


def dialect_of(path: str) -> str | None:
    return DIALECTS.get(os.path.splitext(path)[1].lower())


def is_minified(source: str) -> bool:
    """Counts statements, not characters, so that one long data URL doesn't hide a hand-written file."""
    statements = source.count(";") + source.count("{")
    return len(source) > 500 and statements > STATEMENTS_IN_A_MINIFIED_LINE * (source.count("\n") + 1)


def reason_by_name(name: str, is_folder: bool) -> str | None:
    name = name.lower()
    if is_folder:
        return FOLDER_REASONS.get(name)
    return "minified" if MINIFIED_NAME.search(name) else "vendored" if LIBRARY_COPY.fullmatch(name) else None


class Selection:
    """A path that the user names is never skipped for its name or for being ignored."""

    def __init__(self, *, changed_only: bool = False) -> None:
        self.changed_only = changed_only
        self.skipped: list[tuple[str, str]] = []  # path and reason
        self.seen: set[str] = set()

    def sources(self, paths: list[str]) -> Iterator[tuple[str, str, str]]:
        """Each file's path, text and dialect."""
        for path in paths:
            if not os.path.exists(path):
                raise SkillError(f"No file or folder {path[:200]!r}.")
        for path in paths:
            for shown in self.files_under(path):
                dialect = dialect_of(shown)
                if not dialect:
                    self.skipped.append((shown, "unsupported type"))
                elif (source := self.read(shown, dialect)) is not None:
                    yield shown, source, dialect

    def files_under(self, path: str) -> Iterator[str]:
        real = os.path.realpath(path)
        wanted = with_folders(path) if self.changed_only else None
        if not os.path.isdir(path):
            if real not in self.seen and (wanted is None or real in wanted):
                self.seen.add(real)
                yield path
            return
        pending = [(os.path.normpath(path), real, inherited_patterns(real))]
        while pending:
            shown, real, patterns = pending.pop()
            patterns = patterns + read_patterns(real)
            for entry in self.entries(shown, real):
                child = entry.name if shown == "." else os.path.join(shown, entry.name)
                if (wanted is None or entry.path in wanted) and self.admits(entry, child, patterns):
                    if entry.is_dir():
                        pending.append((child, entry.path, patterns))
                    else:
                        yield child

    def entries(self, shown: str, real: str) -> list[os.DirEntry[str]]:
        try:
            with os.scandir(real) as listing:
                return sorted(listing, key=lambda entry: entry.name)
        except OSError:
            self.skipped.append((shown, "unreadable"))
            return []

    def admits(self, entry: os.DirEntry[str], shown: str, patterns: list[Pattern]) -> bool:
        is_folder = os.path.isdir(entry) if entry.is_symlink() else entry.is_dir()
        if entry.name == ".git" or entry.path in self.seen or not (is_folder or dialect_of(entry.name)):
            return False
        self.seen.add(entry.path)
        # No link is followed, so none can loop, repeat a file, or lead out of the project.
        reason = "symlink" if entry.is_symlink() else reason_by_name(entry.name, is_folder)
        if not reason and patterns and is_ignored(patterns, entry.path, is_folder):
            reason = "ignored"
        if reason:
            self.skipped.append((shown, reason))
        return not reason

    def read(self, path: str, dialect: str) -> str | None:
        try:
            if not os.path.isfile(path):
                reason = "unreadable"  # a pipe would block for ever
            elif os.path.getsize(path) > MAX_FILE_BYTES:
                reason = f"over {MAX_FILE_BYTES // 1_000_000} MB"
            else:
                with open(path, encoding="utf-8-sig", errors="replace") as file:
                    source = file.read()
                if "\0" in source:
                    reason = "binary or UTF-16"
                elif dialect != "html" and is_minified(source):
                    reason = "minified"
                else:
                    return source
        except OSError:
            reason = "unreadable"
        self.skipped.append((path, reason))
        return None


def with_folders(path: str) -> set[str]:
    """The changed files and the folders that lead to them."""
    from .changes import changed_files  # `subprocess` is slow to import

    wanted: set[str] = set()
    for name in changed_files(path):
        while name not in wanted:
            wanted.add(name)
            name = os.path.dirname(name)
    return wanted
