"""From an agent's edit event to the files that it changed, and the lines that it wrote in each."""

from __future__ import annotations

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

PATCH_FILE_MARKS = ("*** Add File:", "*** Update File:", "*** Delete File:")
PATCH_MOVE_MARK = "*** Move to:"
MOST_MATCHES = 200  # of one replacement, so that a one-letter edit to a large file stays quick


class Edit:
    def __init__(self, path: str) -> None:
        self.path = path
        self.replacements: list[tuple[str, str]] = []  # old text and new text
        self.is_whole_file = False
        self.original: str | None = None  # of a file that was written whole, if the agent tells us
        self.line_ranges: list[range] = []  # where the agent says that it changed the file


def text_at(fields: Any, *names: str) -> str | None:
    """The first of these fields that is a string."""
    values = (fields.get(name) for name in names) if isinstance(fields, dict) else ()
    return next((value for value in values if isinstance(value, str)), None)


def edits_in(event: dict[str, Any]) -> list[Edit]:
    given, result = event.get("tool_input"), event.get("tool_response")
    patch = given if isinstance(given, str) else text_at(given, "command", "patch", "input")
    if patch and "*** Begin Patch" in patch:
        return edits_in_patch(patch)
    path = text_at(given, "file_path", "path")
    result = result if isinstance(result, dict) else {}
    if not path or not isinstance(given, dict) or result.get("error"):
        return []
    edit = Edit(path)
    for change in given.get("edits") or [given]:
        if (new := text_at(change, "new_string")) is not None:
            edit.replacements.append((text_at(change, "old_string") or "", new))
    if not edit.replacements:
        if text_at(given, "content", "contents") is None and event.get("tool_name") not in ("Write", "write_file"):
            return []
        edit.is_whole_file = True
        edit.original = text_at(result, "originalFile") or text_at(result.get("returnDisplay"), "originalContent")
    for hunk in result.get("structuredPatch") or []:
        edit.line_ranges.append(range(hunk["newStart"], hunk["newStart"] + hunk["newLines"]))
    return [edit]


def edits_in_patch(patch: str) -> list[Edit]:
    """Codex's format: a `***` line for each file, then hunks that `@@` separates, with no line numbers."""
    edits: list[Edit] = []
    hunk: list[str] = []
    for line in [*patch.replace("\r\n", "\n").split("\n"), "***"]:
        if not line.startswith(("***", "@@")):
            hunk.append(line)
            continue
        if edits and any(changed.startswith("+") for changed in hunk):
            old = "\n".join(kept[1:] for kept in hunk if not kept.startswith("+"))
            new = "\n".join(kept[1:] for kept in hunk if not kept.startswith("-"))
            edits[-1].replacements.append((old, new))
        hunk = []
        if line.startswith(PATCH_FILE_MARKS):
            edits.append(Edit(line.partition(":")[2].strip()))
        elif line.startswith(PATCH_MOVE_MARK) and edits:
            edits[-1].path = line.partition(":")[2].strip()
    return [edit for edit in edits if edit.replacements]


def normalised(text: str) -> str:
    """As `check` reads a file."""
    return text.removeprefix("\ufeff").replace("\r\n", "\n").replace("\r", "\n")


class Written:
    """The numbers of the lines that an edit wrote in `text`, and the text of the lines that it replaced."""

    def __init__(self, edit: Edit, text: str) -> None:
        self.numbers: set[int] = set()
        self.replaced: set[str] = set()
        if edit.is_whole_file:
            self.compare(normalised(edit.original or ""), text, first_line=1)
        for old, new in edit.replacements:
            if new.strip():
                self.find_replacement(normalised(old), normalised(new), text)
        if edit.line_ranges:
            # The new text may also stand elsewhere in the file.
            self.numbers = {number for number in self.numbers if any(number in lines for lines in edit.line_ranges)}

    def compare(self, old: str, new: str, first_line: int) -> None:
        """Agents quote unchanged lines around a change, and those aren't theirs."""
        before, after = [line.strip() for line in old.split("\n")], [line.strip() for line in new.split("\n")]
        shorter = min(len(before), len(after))
        same_start = next((at for at in range(shorter) if before[at] != after[at]), shorter)
        rest = shorter - same_start
        same_end = next((at for at in range(rest) if before[-1 - at] != after[-1 - at]), rest)
        removed = set(before[same_start : len(before) - same_end])
        changed = range(same_start, len(after) - same_end)
        self.numbers.update(first_line + at for at in changed if after[at] not in removed)
        self.replaced.update(removed.difference(after))

    def find_replacement(self, old: str, new: str, text: str) -> None:
        start = text.find(new)
        if start < 0:
            # A formatter, or the agent's own forgiving match, has changed the spacing.
            added = {squeezed(line) for line in new.split("\n")} - {squeezed(line) for line in old.split("\n")}
            self.numbers.update(at for at, line in enumerate(text.split("\n"), 1) if squeezed(line) in added)
        for _ in range(MOST_MATCHES):
            if start < 0:
                return
            end = start + len(new)
            line_end = text.find("\n", end)
            left = text[text.rfind("\n", 0, start) + 1 : start]
            right = text[end:] if line_end < 0 else text[end:line_end]
            self.compare(left + old + right, left + new + right, first_line=text.count("\n", 0, start) + 1)
            start = text.find(new, end)


def squeezed(line: str) -> str:
    return "".join(line.split())
