"""Benchmark results as versioned JSON files, and as Markdown tables."""

import json
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import Any

from tabulate import tabulate

from skill.atomic import write_atomically
from skill.errors import SkillError

FORMAT = 1
OUT = Path("out")


def save(path: Path, kind: str, content: dict[str, Any]) -> None:
    write_atomically(path, (json.dumps({"format": FORMAT, "kind": kind, **content}, indent=1) + "\n").encode())


def load(path: Path, kind: str) -> dict[str, Any]:
    try:
        content = json.loads(path.read_bytes())
    except ValueError as error:
        raise SkillError(f"{path} isn't JSON: {error}.") from None
    if not isinstance(content, dict) or content.get("kind") != kind:
        raise SkillError(f"{path} doesn't hold {kind} results.")
    if content.get("format") != FORMAT:
        raise SkillError(f"{path} has format {content.get('format')}, and this release reads {FORMAT}.")
    return content


def table(headers: Sequence[str], rows: Iterable[Sequence[object]]) -> str:
    return tabulate(rows, headers, tablefmt="github", disable_numparse=True)
