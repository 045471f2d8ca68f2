"""Run every kind of finding over files or a text. The command, the edit hook and the MCP server all start here."""

from __future__ import annotations

import os
from collections.abc import Collection, Iterator

from ..errors import UsageError
from .config import names_finding
from .context import File, Workspace
from .files.browser_code import BrowserCode, ChangedCode
from .files.selection import MAX_FILE_BYTES, TOO_LARGE
from .finding import Finding
from .ignores import Ignores
from .snippets import snippet_at

# The module whose `find(file)` gives each kind. It is imported when the first file needs it.
KINDS = {
    "unknown": "kinds.unknown",
    "trap": "traps",
    "unsupported": "kinds.unsupported",
    "legacy": "kinds.legacy",
    "dependency": "kinds.dependency",
}


class Review:
    """The result of one run."""

    def __init__(self, workspace: Workspace, kinds: Collection[str] | None) -> None:
        self.workspace = workspace
        self.kinds = [kind for kind in KINDS if kinds is None or kind in kinds]
        self.findings: list[Finding] = []
        self.files_scanned = 0
        self.skipped: list[tuple[str, str]] = []  # path and reason
        self.targets: dict[tuple[str, str], list[str]] = {}  # each label and source, with its notes
        self.only_changes = False

    def add(self, file: File, lines: Collection[int] | None) -> None:
        """Check one file. With `lines`, keep only the findings on those."""
        disabled = self.workspace.config_for(file.folder).disabled_in(file.real_path)
        kinds = [kind for kind in self.kinds if kind not in disabled and (kind == "dependency") == file.is_manifest]
        self.files_scanned += 1
        self.targets[file.target.label, file.target.source] = file.target.notes
        if lines is not None and not lines:
            return
        found = [
            finding
            for finding in placed_findings(file, kinds)
            if not names_finding(disabled, finding) and (lines is None or touches(finding, lines, file))
        ]
        if found and not file.is_manifest:
            ignores = Ignores(file)
            found = [finding for finding in found if not ignores.covers(finding)]
        self.findings += found

    def finish(self, skipped: list[tuple[str, str]]) -> Review:
        self.findings.sort(key=lambda finding: (finding.rank, finding.file, finding.offset, finding.rule))
        self.skipped = sorted((path.replace(os.sep, "/"), reason) for path, reason in skipped)
        return self


def placed_findings(file: File, kinds: list[str]) -> Iterator[Finding]:
    """With their file, line and code filled in. A rule reports a line once."""
    reported = set()
    for kind in kinds:
        module = __import__(f"{__package__}.{KINDS[kind]}", fromlist=["find"])
        for finding in module.find(file):
            finding.line = file.source.line_of(finding.offset)
            if (place := (finding.kind, finding.rule, finding.line)) not in reported:
                reported.add(place)
                finding.file = file.path
                finding.column = finding.offset - file.source.line_starts[finding.line - 1] + 1
                finding.code = snippet_at(file.text, finding.offset)
                yield finding


def touches(finding: Finding, lines: Collection[int], file: File) -> bool:
    last = max(finding.line, file.source.line_of(finding.end))
    return any(line in lines for line in range(finding.line, last + 1))


def check_paths(
    paths: list[str],
    *,
    target: str | None = None,
    changed: bool = False,
    since: str | None = None,
    lines: Collection[int] | None = None,
    kinds: Collection[str] | None = None,
    named_only_if_wanted: bool = False,
) -> Review:
    """Check files and folders. With `named_only_if_wanted`, naming a test or a generated file doesn't bring it in."""
    workspace = Workspace(target)
    workspace.roots = [os.path.realpath(path) for path in paths if os.path.isdir(path)]
    review = Review(workspace, kinds)
    review.only_changes = bool(changed or since)
    changes = ChangedCode(workspace.config_for, since, force_exclude=named_only_if_wanted)
    selection = (
        changes if review.only_changes else BrowserCode(workspace.config_for, force_exclude=named_only_if_wanted)
    )
    for path, text in selection.sources(paths):
        file = File(path, text, workspace)
        review.add(file, changes.lines[file.real_path] if review.only_changes else lines)
    return review.finish(selection.skipped)


def check_text(
    text: str,
    path: str = "snippet.tsx",
    *,
    target: str | None = None,
    lines: Collection[int] | None = None,
    kinds: Collection[str] | None = None,
) -> Review:
    """Check text as if it were saved at `path`, which gives its language and its project."""
    workspace = Workspace(target)
    review = Review(workspace, kinds)
    if not BrowserCode(workspace.config_for).can_read(os.path.basename(path)):
        raise UsageError(
            f"Can't check {path[:200]!r}. Give a name that ends as a front-end file's does, such as a.css."
        )
    if len(text) > MAX_FILE_BYTES:
        return review.finish([(path, TOO_LARGE)])
    text = text.removeprefix("\ufeff").replace("\r\n", "\n").replace("\r", "\n")
    review.add(File(path, text, workspace), lines)
    return review.finish([])
