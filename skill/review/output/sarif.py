"""A review as SARIF 2.1.0, with the fields that GitHub's code scanning requires."""

from __future__ import annotations

import json
import os
from collections import Counter
from hashlib import sha256
from urllib.parse import quote

from ... import __version__
from ..engine import Review
from ..files.selection import NOT_READ
from ..finding import Finding

SCHEMA = "https://json.schemastore.org/sarif-2.1.0.json"
LEVELS = {"unknown": "error", "trap": "error", "unsupported": "warning", "legacy": "note", "dependency": "note"}
DESCRIPTION_CHARS = 1024


def repository_root() -> str:
    """Code scanning resolves paths from here. Outside a repository, the working directory."""
    folder = os.getcwd()
    while not os.path.exists(os.path.join(folder, ".git")):
        if folder == os.path.dirname(folder):
            return os.getcwd()
        folder = os.path.dirname(folder)
    return folder


def artifact(path: str, root: str) -> dict[str, object]:
    relative = os.path.relpath(os.path.realpath(path), root).replace(os.sep, "/")
    return {"artifactLocation": {"uri": quote(os.fsencode(relative))}}


def rule_id(finding: Finding) -> str:
    return f"{finding.kind}/{finding.rule}"


def advice(finding: Finding) -> str:
    parts = [finding.message, finding.fix and f"Fix: {finding.fix}", finding.guide and f"Guide: {finding.guide}"]
    return " ".join(filter(None, parts))


def rule_of(finding: Finding) -> dict[str, object]:
    return {
        "id": rule_id(finding),
        "shortDescription": {"text": finding.message[:DESCRIPTION_CHARS]},
        "fullDescription": {"text": advice(finding)[:DESCRIPTION_CHARS]},
        "help": {"text": f"Run `modern-web retrieve {finding.guide}`." if finding.guide else advice(finding)},
        "properties": {"tags": [finding.kind]},
    }


def result_of(finding: Finding, root: str, seen: Counter[str]) -> dict[str, object]:
    # Made from the code and not its line's number, so that an alert survives edits above it.
    identity = json.dumps([artifact(finding.file, root), rule_id(finding), finding.code])
    seen[identity] += 1
    line, column = finding.line, finding.column
    region = {"startLine": line, "startColumn": column, "endLine": line, "endColumn": column + 1}
    # SARIF reads [text](target) as a link, and {0} as a placeholder only in a message that has arguments.
    text = advice(finding).replace("\\", "\\\\").replace("[", "\\[").replace("]", "\\]")
    return {
        "ruleId": rule_id(finding),
        "level": "error" if finding.hazard else LEVELS[finding.kind],
        "message": {"text": text},
        "locations": [{"physicalLocation": {**artifact(finding.file, root), "region": region}}],
        "partialFingerprints": {
            "primaryLocationLineHash": f"{sha256(identity.encode()).hexdigest()[:16]}:{seen[identity]}"
        },
    }


def as_sarif(review: Review) -> str:
    root = repository_root()
    seen: Counter[str] = Counter()
    firsts = {rule_id(finding): finding for finding in reversed(review.findings)}
    unread = [
        {"message": {"text": f"Not read: {reason}."}, "locations": [{"physicalLocation": artifact(path, root)}]}
        for path, reason in review.skipped
        if reason in NOT_READ
    ]
    rules = [rule_of(firsts[name]) for name in sorted(firsts)]
    run = {
        "tool": {"driver": {"name": "modern-web", "version": __version__, "rules": rules}},
        "invocations": [{"executionSuccessful": True, "toolExecutionNotifications": unread}],
        "columnKind": "unicodeCodePoints",
        "results": [result_of(finding, root, seen) for finding in review.findings],
    }
    return json.dumps({"$schema": SCHEMA, "version": "2.1.0", "runs": [run]})
