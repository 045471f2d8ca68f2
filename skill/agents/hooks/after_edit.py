"""Check the lines that an agent has just written, and word the findings that it hasn't heard yet."""

from __future__ import annotations

import os

from ...errors import SkillError
from ...review.engine import check_paths
from ...review.files.selection import MAX_FILE_BYTES
from ...review.finding import Finding
from ...review.output.text import cut, describe, grouped
from .edits import Edit, Written, normalised, squeezed
from .memory import Memory
from .quick_json import quoted

MAX_TEXT_BYTES = 1400  # as JSON spells it. With any agent's envelope, the reply is under 1,500
MAX_LINE_BYTES = 560  # so that one line fits even if JSON escapes all of it
MOST_FILES = 20
OPENING = "modern-web checked the lines that you just wrote:"
CLOSING = "Mend these, unless the code is right as it is. The modern-web skill's `retrieve GUIDE` explains a fix."
MORE = "There are more: the skill's `check --changed` lists them."


def fact(finding: Finding, path: str, line: str) -> str:
    """It has no line number, since later edits move the line."""
    return "\n".join([path, finding.kind, finding.rule, squeezed(line)])


def findings_on(edit: Edit, lines: set[int], git_knows_better: bool) -> list[Finding]:
    if git_knows_better and edit.is_whole_file:
        try:
            return check_paths([edit.path], changed=True, named_only_if_wanted=True).findings
        except SkillError:
            pass  # not in a repository
    return check_paths([edit.path], lines=lines, named_only_if_wanted=True).findings


def news_in(edit: Edit, memory: Memory, git_knows_better: bool) -> dict[Finding, str]:
    """Each finding that the conversation hasn't had, with the fact to remember it by."""
    if not os.path.isfile(edit.path) or os.path.getsize(edit.path) > MAX_FILE_BYTES:
        return {}
    with open(edit.path, "rb") as file:
        text = normalised(file.read().decode(errors="replace"))
    written, lines, path = Written(edit, text), text.split("\n"), os.path.realpath(edit.path)
    if not written.numbers:
        return {}
    news = {}
    rewritten: dict[str, bool] = {}  # by rule: whether the edit replaced a line that the agent was told about
    for finding in findings_on(edit, written.numbers, git_knows_better):
        this = fact(finding, path, lines[finding.line - 1])
        if finding.rule not in rewritten:
            rewritten[finding.rule] = any(memory.knows(fact(finding, path, line)) for line in written.replaced)
        if rewritten[finding.rule]:
            memory.learn(this)
        elif not memory.knows(this):
            news[finding] = this
    return news


def as_shown(path: str) -> str:
    """Relative to the working directory, if it is inside that."""
    return os.path.abspath(path).removeprefix(os.path.join(os.getcwd(), ""))


def advice(edits: list[Edit], conversation: str, git_knows_better: bool) -> str:
    """`git_knows_better` is for an agent that reports any edit as a whole new file."""
    memory = Memory(conversation)
    news: dict[Finding, str] = {}
    for edit in edits[:MOST_FILES]:
        edit.path = as_shown(edit.path)
        news.update(news_in(edit, memory, git_knows_better))
    lines: list[str] = []
    for group in grouped(list(news)):
        line = cut(describe(group), MAX_LINE_BYTES)
        if len(quoted("\n".join([OPENING, *lines, line, MORE, CLOSING])).encode(errors="replace")) > MAX_TEXT_BYTES:
            lines.append(MORE)
            break
        # Only what is said is remembered. Another copy of the hook, such as a plugin's, may have said it just now.
        if sum(memory.learn(news[finding]) for finding in group):
            lines.append(line)
    return "\n".join([OPENING, *lines, CLOSING]) if lines else ""
