"""Choose the files to scan, and keep a record of what was left out and why."""

from __future__ import annotations

import os
from collections.abc import Iterable, Iterator

from ...errors import SkillError
from ...syntax.layers import DIALECTS
from ...syntax.patterns import lazy
from .gitignore import Pattern, inherited_patterns, is_ignored, read_patterns

MAX_FILE_BYTES = 2_000_000
TOO_LARGE = f"over {MAX_FILE_BYTES // 1_000_000} MB"
NOT_READ = ("unsupported type", "unreadable", "binary or UTF-16", TOO_LARGE)  # the reasons that are nobody's choice
FOLDER_REASONS = {
    **dict.fromkeys(("node_modules", "bower_components", "jspm_packages", "site-packages", ".yarn"), "vendored"),
    **dict.fromkeys(("vendor", "vendors", "third_party", "third-party", "thirdparty", "external"), "vendored"),
    **dict.fromkeys(("dist", "coverage", ".next", ".nuxt", ".output", ".svelte-kit", ".cache", ".grunt"), "generated"),
}
LIBRARY_COPY = lazy(
    r"(?:jquery(?:[.-]ui|[.-]migrate)?|modernizr|moment|lodash|underscore|html5shiv|bootstrap(?=[.-]\d|\.bundle|\.css))"
    r"(?:[.-](?:[\d.]{1,12}|slim|custom|bundle)){0,2}\.(?:js|css)"
    r"|.{1,60}[.-]v?\d{1,3}\.\d{1,3}\.\d{1,3}\.(?:js|css)"  # a release's number in the name
)
# Front-end files that a review may have no parser for. They are named, so that silence isn't taken for approval.
FRONT_END_TYPES = {
    *(".astro", ".less", ".sass", ".styl", ".stylus", ".pcss", ".postcss", ".sss", ".coffee", ".elm", ".mdx", ".marko"),
    *(".riot", ".gjs", ".gts", ".pug", ".jade", ".haml", ".slim", ".hbs", ".handlebars", ".mustache", ".ejs", ".njk"),
    *(".liquid", ".twig", ".jinja", ".jinja2", ".erb", ".heex", ".php", ".cshtml", ".razor", ".jsp", ".xhtml"),
}
DECLARATIONS_NAME = lazy(r"\.d\.(?:\w+\.)?[cm]?ts\Z")
MINIFIED_NAME = lazy(r"[.-]min\.\w{2,3}\Z")
STATEMENTS_IN_A_MINIFIED_LINE = 10


def extension(path: str) -> str:
    return os.path.splitext(path)[1].lower()


def dialect_of(path: str) -> str | None:
    return DIALECTS.get(extension(path))


def is_declarations(path: str) -> bool:
    return ".d." in path.lower() and bool(DECLARATIONS_NAME.search(path.lower()))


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
    """The files that `scan` reads. A path that the user names is never skipped for its name or for being ignored."""

    def __init__(self, *, changed_only: bool = False) -> None:
        self.changed_only = changed_only
        self.skipped: list[tuple[str, str]] = []  # path and reason
        self.seen: set[str] = set()

    def can_read(self, name: str) -> bool:
        return dialect_of(name) is not None

    def changed_under(self, path: str) -> Iterable[str]:
        from .changes import Repository  # `subprocess` is slow to import

        return Repository(path).changed_files()

    def reason_to_skip(self, real: str, is_folder: bool) -> str | None:
        """For a path that the walk came to."""
        return reason_by_name(os.path.basename(real), is_folder)

    def reason_to_skip_named(self, real: str) -> str | None:
        return None

    def reason_by_content(self, path: str, source: str) -> str | None:
        if is_declarations(path):
            return "type declarations"  # none of it runs
        return "minified" if dialect_of(path) != "html" and is_minified(source) else None

    def sources(self, paths: list[str]) -> Iterator[tuple[str, str]]:
        """Each file's path and text."""
        for path in paths:
            if not os.path.exists(path):
                raise SkillError(f"No file or folder {path[:200]!r}.")
        for path in paths:
            for shown in self.files_under(path):
                if not self.can_read(os.path.basename(shown)):
                    self.skipped.append((shown, "unsupported type"))
                elif (source := self.read(shown)) is not None:
                    yield shown, source

    def files_under(self, path: str) -> Iterator[str]:
        real = os.path.realpath(path)
        wanted = with_folders(self.changed_under(path)) if self.changed_only else None
        if not os.path.isdir(path):
            if real not in self.seen and (wanted is None or real in wanted):
                self.seen.add(real)
                if reason := self.reason_to_skip_named(real):
                    self.skipped.append((path, reason))
                else:
                    yield path
            return
        pending = [(os.path.normpath(path), real, inherited_patterns(real))]
        while pending:
            shown, real, patterns = pending.pop()
            # Git's list of changes already leaves out what it ignores, and rightly keeps a tracked file that matches.
            patterns = patterns + read_patterns(real) if wanted is None else []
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
        matters = is_folder or self.can_read(entry.name) or extension(entry.name) in FRONT_END_TYPES
        if entry.name == ".git" or entry.path in self.seen or not matters:
            return False
        self.seen.add(entry.path)
        # No link is followed, so none can loop, repeat a file, or lead out of the project.
        reason = "symlink" if entry.is_symlink() else self.reason_to_skip(entry.path, is_folder)
        if not reason and patterns and is_ignored(patterns, entry.path, is_folder):
            reason = "ignored"
        if reason:
            self.skipped.append((shown, reason))
        return not reason

    def read(self, path: str) -> str | None:
        reason: str | None
        try:
            if not os.path.isfile(path):
                reason = "unreadable"  # a pipe would block for ever
            elif os.path.getsize(path) > MAX_FILE_BYTES:
                reason = TOO_LARGE
            else:
                with open(path, encoding="utf-8-sig", errors="replace") as file:
                    source = file.read()
                reason = "binary or UTF-16" if "\0" in source else self.reason_by_content(path, source)
                if not reason:
                    return source
        except OSError:
            reason = "unreadable"
        self.skipped.append((path, reason))
        return None


def with_folders(files: Iterable[str]) -> set[str]:
    """The files and the folders that lead to them."""
    wanted: set[str] = set()
    for name in files:
        while name not in wanted:
            wanted.add(name)
            name = os.path.dirname(name)
    return wanted
