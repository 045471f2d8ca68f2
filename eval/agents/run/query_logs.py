"""Read the logs that skill/query_log.py writes."""

from pathlib import Path

from eval.agents.results import Search
from skill.errors import SkillError
from skill.query_log import VERSION

from .transcripts import events

SIZE_LIMIT = 200_000_000  # bytes


def read_log(path: Path) -> tuple[list[Search], int]:
    """The searches, and the number of other lines: a full disk can leave half of one."""
    if path.stat().st_size > SIZE_LIMIT:
        raise SkillError(f"{path} is over {SIZE_LIMIT // 10**6} MB. Split it, and give each part.")
    text = path.read_text(encoding="utf-8-sig", errors="replace")
    searches = []
    for entry in events(text):
        match entry:
            case {"v": int(version)} if version > VERSION:
                raise SkillError(f"{path} has format {version}, and this release reads {VERSION}. Upgrade.")
            case {"query": str(query), "ids": list(ids)} if all(isinstance(key, str) for key in ids):
                # A query typed in another encoding is logged with lone surrogates.
                searches.append(Search(query=query.encode(errors="replace").decode(), ids=ids))
    return searches, sum(bool(line.strip()) for line in text.split("\n")) - len(searches)
