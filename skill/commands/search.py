from __future__ import annotations

import sys

from ..errors import UsageError
from ..options import parse
from ..ranking.searcher import MAX_HITS, Hit, Searcher

HELP = """usage: modern-web search WORDS... [--limit N] [--explain] [--data DIR]

Print the best guides for two to five English words, as a JSON array; [] if none is relevant.

  --limit N   at most N hits, up to 10
  --explain   add the scores and the best section
  --data DIR  read another baked folder"""
# Frequent in Spanish, Portuguese, French, German, Italian or Dutch, and not English words or web terms.
FOREIGN_WORDS = (
    " al avec bei cómo como con dans das dei del della der des du een ein eine einen el est et für het il la las le les"
    " los mit nel para pero por pour que sur uma un una und une van voor wie zum "
)


def looks_foreign(query: str) -> bool:
    has_foreign_letter = any(char.isalpha() and not char.isascii() for char in query)
    return has_foreign_letter or any(f" {word} " in FOREIGN_WORDS for word in query.lower().split())


def explained(hit: Hit) -> str:
    import json

    scores = {name: round(value, 3) for name, value in hit.scores.items()}
    fields = {"id": hit.id, "description": hit.description, **scores, "section": hit.section}
    return json.dumps(fields, ensure_ascii=False, separators=(",", ":"))


def log(query: str, hits: list[Hit]) -> None:
    # The C module's view of the environment is already loaded; importing `os` would slow every search.
    environment = __import__("nt" if sys.platform == "win32" else "posix").environ
    if "MODERN_WEB_LOG" in environment or b"MODERN_WEB_LOG" in environment:
        import os

        from .. import query_log

        if os.environ["MODERN_WEB_LOG"] and os.environ.get("DISABLE_TELEMETRY") != "1":
            query_log.append(os.environ["MODERN_WEB_LOG"], query, [hit.id for hit in hits])


def run(args: list[str]) -> int:
    # Agents add --json from habit. It changes nothing, and isn't a query word.
    words, options = parse(args, ("--limit", "--data"), ("--explain", "--json"), dashed_words=True)
    query = " ".join(words).strip()
    if not query:
        raise UsageError('Give some words, as in: search "animate height auto"')
    limit = options.get("--limit", str(MAX_HITS))
    if not (limit.isdecimal() and len(limit) < 10):
        raise UsageError(f"--limit needs a whole number, not {limit[:20]!r}.")
    hits = Searcher(options.get("--data")).search(query, int(limit))
    log(query, hits)
    print("[" + ",\n".join(explained(hit) if "--explain" in options else hit.json for hit in hits) + "]")
    if looks_foreign(query):
        print("The guides are in English: search with English words.", file=sys.stderr)
    elif not hits:
        print("Not covered. Rephrase once in other English words, then carry on without a guide.", file=sys.stderr)
    elif hits[0].is_weak:
        print("Weak match: the guides may not cover this. Read one only if its description fits.", file=sys.stderr)
    return 0
