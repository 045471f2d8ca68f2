from __future__ import annotations

from ..compat.reply import Reply
from ..compat.store import Store
from ..errors import UsageError
from ..guides.library import Library
from ..options import parse
from ..project.settings import Project, given_target

HELP = """usage: modern-web compat FEATURE [--target T] [--json] [--data DIR]

Browser support for a feature, and whether your target needs a fallback.
FEATURE is an id, a key, or code as you would write it: popover, ':has()',
'<div popover="hint">', 'items.toSorted()'. Code gets its weakest part's verdict.

  --target T  widely, newly, 'baseline 2024', or floors: 'safari 16, chrome 110'
              (default: the project's .mwgrc, else its browserslist, else widely)
  --json      print one JSON object; meets_target is the verdict
  --data DIR  read another baked folder"""

VALUED = ("--target", "--data")
SWITCHES = ("--json",)


def run(args: list[str]) -> int:
    words, options = parse(args, VALUED, SWITCHES, dashed_words=True)
    slips = [word for word in words if word.startswith("--") and ":" not in word and "(" not in word]
    parse(slips, VALUED, SWITCHES)  # -webkit-x is a name and `--x: 1` is code, but --x is a mistyped option
    typed = " ".join(words).strip()
    if not typed:
        raise UsageError("Give a feature, as in: compat popover")
    data = options.get("--data")
    library, store = Library(data), Store(data)
    target = given_target(options["--target"], store) if "--target" in options else Project().target(store)
    reply = Reply(typed, target, store, library.guides_using)
    if "--json" in options:
        import json

        print(json.dumps(reply.as_fields()))
    else:
        print(reply.as_text())
    return 0
