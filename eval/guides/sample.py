"""Choose the few guides that CI proves. The same commit always gives the same guides."""

import hashlib
import subprocess
from pathlib import Path

from build.corpus.guides import Guide

SIZE = 16
MOST_CHANGED = 11  # the rest of the sample rotates, even when every guide has changed
RECENT_COMMITS = 10


def recent_changes(repository: Path) -> list[set[str]]:
    """For each recent commit to a guide or a check, newest first, the ids that it changed. None outside git."""
    command = ["git", "log", f"-{RECENT_COMMITS}", "--format=%x00", "--name-only", "--", "data/guides", "tests/guides"]
    log = subprocess.run(command, cwd=repository, capture_output=True, encoding="utf-8").stdout
    return [{Path(line).stem for line in commit.splitlines() if line} for commit in log.split("\0")[1:]]


def choose(guides: list[Guide], changes: list[set[str]]) -> list[Guide]:
    """The latest changes first, then others in an order that any edit to any guide reshuffles."""
    seed = hashlib.sha256("".join(sorted(guide.body for guide in guides)).encode()).digest()
    shuffled = sorted(guides, key=lambda guide: hashlib.sha256(seed + guide.id.encode()).digest())
    changed = {guide.id: guide for ids in changes for guide in shuffled if guide.id in ids}
    chosen = dict(list(changed.items())[:MOST_CHANGED])
    return [*chosen.values(), *(guide for guide in shuffled if guide.id not in chosen)][:SIZE]
