"""Read the traps' cases from `cases/*.yaml`. docs/traps.md describes the fields."""

import json
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import yaml

from skill.errors import SkillError

Files = dict[str, str]  # text by path
HERE = Path(__file__).parent
DOCUMENT = '<!doctype html>\n<html lang="en">\n<head><title>Trap</title></head>\n<body>\n{}\n</body>\n</html>\n'
LOCKED = json.loads((HERE / "frameworks" / "package.json").read_text("utf-8"))["devDependencies"]


@dataclass
class Case:
    rule: str
    failing: Files
    fixed: Files
    works: str  # a script that gives false on the failing page and true on the fixed one
    steps: list[str]
    uses: list[str]  # the npm packages that build the page
    also: list[Files]  # other ways to write the mistake
    edited: list[Files]  # those of `also` that are edits of the page, and so can be run
    quiet: list[Files]  # near misses


def replaced(files: Files, edits: list[str]) -> Files:
    """`edits` is old, new, old, new and so on."""
    for old, new in zip(edits[::2], edits[1::2], strict=True):
        if not any(old in text for text in files.values()):
            raise SkillError(f"A trap's case replaces {old!r}, which its page doesn't have.")
        files = {path: text.replace(old, new) for path, text in files.items()}
    return files


def read_case(rule: str, entry: dict[str, Any]) -> Case:
    uses = entry.get("uses", [])
    manifest = {"package.json": json.dumps({"dependencies": {name: LOCKED[name] for name in uses}})}
    page = {"index.html": DOCUMENT.format(entry["page"].strip())} if "page" in entry else {}
    failing = manifest | page | entry.get("files", {})

    def variants(name: str) -> list[Files]:
        listed = entry.get(name, [])
        return [replaced(failing, item) if isinstance(item, list) else manifest | item for item in listed]

    return Case(
        rule,
        failing,
        fixed=replaced(failing, entry["fix"]),
        works=entry["works"],
        steps=entry.get("steps", []),
        uses=uses,
        also=variants("also"),
        edited=[replaced(failing, item) for item in entry.get("also", []) if isinstance(item, list)],
        quiet=variants("quiet"),
    )


def read_cases() -> list[Case]:
    topics = [yaml.safe_load(path.read_text("utf-8")) for path in sorted(HERE.glob("cases/*.yaml"))]
    return [read_case(rule, entry) for topic in topics for rule, entry in topic.items()]
