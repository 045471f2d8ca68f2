"""A review as short text for an agent: the worst first, repeats on one line, and a bound on the whole."""

from __future__ import annotations

from ..engine import Review
from ..files.selection import NOT_READ
from ..finding import KIND_ORDER, Finding
from ..snippets import count, printable, shorten, skipped_line, some_paths

MAX_BYTES = 8000
OTHER_PLACES_SHOWN = 5
UNREAD_SHOWN = 5
TARGETS_SHOWN = 3
SENTENCE_CHARS = 300
FOOTER = "`retrieve GUIDE` explains a fix. Where the code is right, put `modern-web-ignore RULE` in a comment above it."


def as_text(review: Review, max_bytes: int = MAX_BYTES) -> str:
    head = summary(review)
    if not review.findings:
        return cut(head, max_bytes)
    head = cut(head, max_bytes // 4)
    groups = grouped(review.findings)
    short_list_bytes = max_bytes // 8  # kept back for the rules that get only a name and a count
    room = max_bytes - size(head) - size(FOOTER) - len("\n\n") * 2 - len("\n")
    lines = [describe(group) for group in groups]
    if sum(size(line) + 1 for line in lines) > room:
        room -= short_list_bytes
        shown = 0
        while (room := room - size(lines[shown]) - 1) >= 0:
            shown += 1
        lines[shown:] = [cut(short_list(groups[shown:]), short_list_bytes - 1)]
    return "\n\n".join([head, "\n".join(lines), FOOTER])


def grouped(findings: list[Finding]) -> list[list[Finding]]:
    """By rank, and within it the most frequent first. The same rule with another message is another group."""
    groups: dict[tuple[str, str, str, str], list[Finding]] = {}
    for finding in findings:
        groups.setdefault((finding.kind, finding.rule, finding.message, finding.fix), []).append(finding)
    return sorted(groups.values(), key=lambda group: (group[0].rank, -len(group)))


def describe(group: list[Finding]) -> str:
    first, *others = group
    parts = [f"{shorten(first.file)}:{first.line}: {first.kind}/{sentence(first.rule)}: {sentence(first.message)}"]
    if first.fix:
        parts.append(f"Fix: {sentence(first.fix)}")
    # The engine has already weighed the exceptions that are about the target.
    if isinstance(keep := first.details.get("keep"), str) and not keep.startswith(("Never", "If your target")):
        parts.append(f"Keep: {keep}")
    if isinstance(importers := first.details.get("imported_by"), list) and importers:
        parts.append(f"Imported by {count(len(importers), 'file')} ({some_paths(importers, 3)}).")
    if others:
        parts.append(f"Also at {other_places(first, others)}.")
    if first.guide:
        parts.append(f"Guide: {first.guide}")
    return " ".join(parts)


def other_places(previous: Finding, others: list[Finding]) -> str:
    places = []
    for finding in others[:OTHER_PLACES_SHOWN]:
        places.append(f"{'' if finding.file == previous.file else shorten(finding.file)}:{finding.line}")
        previous = finding
    more = len(others) - len(places)
    return ", ".join(places) + (f" and {more} more" if more else "")


def short_list(groups: list[list[Finding]]) -> str:
    counts: dict[str, int] = {}
    for group in groups:
        name = f"{group[0].kind}/{sentence(group[0].rule)}"
        counts[name] = counts.get(name, 0) + len(group)
    names = ", ".join(f"{name} ({number})" for name, number in counts.items())
    return f"And {count(sum(counts.values()), 'more finding')}, which --json lists: {names}"


def summary(review: Review) -> str:
    kinds = [finding.kind for finding in review.findings]
    by_kind = ", ".join(f"{kinds.count(kind)} {kind}" for kind in KIND_ORDER if kind in kinds)
    found = f"{count(len(kinds), 'finding')} ({by_kind})" if kinds else "No findings"
    where = "on the changed lines of" if review.only_changes else "in"
    lines = [f"{found} {where} {count(review.files_scanned, 'file')} checked."]
    if review.only_changes and not (review.files_scanned or review.skipped):
        lines.append("No front-end file has changed. For work that is committed, name its files or give --since REF.")
    if unread := [(path, reason) for path, reason in review.skipped if reason in NOT_READ]:
        names = some_paths([path for path, _ in unread], UNREAD_SHOWN)
        reasons = "; ".join(dict.fromkeys(reason for _, reason in unread))
        lines.append(f"Not read: {count(len(unread), 'file')} ({reasons}): {names}")
    if left_out := [(path, reason) for path, reason in review.skipped if reason not in NOT_READ]:
        lines.append(skipped_line(left_out))
    for (label, source), notes in list(review.targets.items())[:TARGETS_SHOWN]:
        lines.append(" ".join(map(sentence, [f"Target: {label} ({source}).", *notes])))
    if len(review.targets) > TARGETS_SHOWN:
        lines.append(f"And {count(len(review.targets) - TARGETS_SHOWN, 'more target')}.")
    return "\n".join(lines)


def sentence(text: str) -> str:
    """Messages quote the user's code, so they may hold anything and be of any length."""
    return printable(text if len(text) <= SENTENCE_CHARS else f"{text[:SENTENCE_CHARS]}...")


def size(text: str) -> int:
    return len(text.encode(errors="replace"))


def cut(text: str, max_bytes: int) -> str:
    if size(text) <= max_bytes:
        return text
    return text.encode(errors="replace")[: max_bytes - len("...")].decode(errors="ignore") + "..."
