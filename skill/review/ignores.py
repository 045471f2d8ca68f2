"""Comments that silence findings: `modern-web-ignore` for a line, and `modern-web-ignore-file`."""

from __future__ import annotations

import re

from .config import names_finding
from .context import File
from .finding import Finding

MARKER = "modern-web-ignore"
EVERYTHING = "*"
WHOLE_FILE = 0  # in place of a line's number
# The names end where the comment does, or at ` -- ` and a reason.
DIRECTIVE = rf"(?i){MARKER}(?P<scope>-file|-next-line|-line)?(?![\w-]):?(?P<names>.*?)(?:\*/|-->|\s--\s|$)"


class Ignores:
    def __init__(self, file: File) -> None:
        self.by_line: dict[int, set[str]] = {}
        if MARKER not in file.text.lower():
            return
        # No comment can go inside an HTML tag, so one that covers a tag's first line covers its attributes too.
        line_of = file.source.line_of
        tag_ends = {line_of(element.offset): line_of(element.open_end - 1) for element in file.source.elements}
        for start, end in file.source.comments:
            if directive := re.search(DIRECTIVE, file.text[start:end], re.M):
                names = set(directive["names"].lower().replace(",", " ").split()) or {EVERYTHING}
                line = covered_line(file, start, end, (directive["scope"] or "").lower())
                self.by_line.setdefault(line, set()).update(names)
        for line in self.by_line.keys() & tag_ends.keys():
            for inside in range(line + 1, tag_ends[line] + 1):
                self.by_line.setdefault(inside, self.by_line[line])

    def covers(self, finding: Finding) -> bool:
        names = self.by_line.get(WHOLE_FILE, set()) | self.by_line.get(finding.line, set())
        return EVERYTHING in names or names_finding(names, finding)


def covered_line(file: File, start: int, end: int, scope: str) -> int:
    """A comment beside code covers its own line. One that stands alone covers the next."""
    if scope == "-file":
        return WHOLE_FILE
    first, last = file.source.line_of(start), file.source.line_of(end - 1)
    before = file.text[max(file.source.line_starts[first - 1], start - 200) : start]
    after = file.text[end : end + 200].partition("\n")[0]
    stands_alone = (before + after).strip() in ("", "{}")  # JSX wraps a comment in braces
    return last + 1 if scope == "-next-line" or (stands_alone and not scope) else first
