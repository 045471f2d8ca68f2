"""The conditions that guides are known to fail: one file a category, beside the checks."""

from pathlib import Path

from build.corpus.guides import Guide

from ..prove import check_path
from .run import Fault

Pair = tuple[str, str]  # a guide's id and a condition


def list_path(guide: Guide) -> Path:
    return check_path(guide).with_name("known-failures.txt")


def read_list(path: Path) -> set[Pair]:
    """Each line is an id, a space and a condition."""
    lines = path.read_text(encoding="utf-8-sig").splitlines() if path.exists() else []
    return {
        (guide, condition.strip()) for guide, _, condition in (line.strip().partition(" ") for line in lines) if guide
    }


def known_failures(guides: list[Guide]) -> set[Pair]:
    return {pair for guide in guides for pair in read_list(list_path(guide)) if pair[0] == guide.id}


def surprises(faults: list[Fault], guides: list[Guide], conditions: list[str]) -> list[str]:
    """The faults that no list has, and the entries that no longer fail. Only `conditions` were tried."""
    known, failing = known_failures(guides), {(fault.guide, fault.condition) for fault in faults}
    paths = {guide.id: f"{guide.category}/{list_path(guide).name}" for guide in guides}
    new = [f"{f.guide} {f.condition}: {f.detail}" for f in faults if (f.guide, f.condition) not in known]
    stale = [(guide, condition) for guide, condition in sorted(known - failing) if condition in conditions]
    return new + [f"{guide} {condition}: passes now; remove it from {paths[guide]}" for guide, condition in stale]
