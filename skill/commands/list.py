from __future__ import annotations

from ..api import list_guides
from ..errors import UsageError
from ..options import parse

HELP = """usage: modern-web list [--category C] [--json] [--data DIR]

List guide ids by category.

  --category C  one category, with descriptions
  --json        an array of {id, description, category, aliases}
  --data DIR    read another baked folder"""


def run(args: list[str]) -> int:
    words, options = parse(args, valued=("--category", "--data"), switches=("--json",))
    if words:
        raise UsageError(f"list takes no words. For one category, use --category {words[0]!r}.")
    guides = list_guides(options.get("--category"), data=options.get("--data"))
    if "--json" in options:
        import json

        keys = ("id", "description", "category", "aliases")
        rows = (json.dumps({key: getattr(guide, key) for key in keys}, ensure_ascii=False) for guide in guides)
        print("[" + ",\n".join(rows) + "]")
    elif "--category" in options:
        print("\n".join(f"{guide.id}: {guide.description}" for guide in guides))
    else:
        for category in sorted({guide.category for guide in guides}):
            print(f"{category}:", *(guide.id for guide in guides if guide.category == category))
    return 0
