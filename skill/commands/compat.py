from __future__ import annotations

from ..compat.answer import Answer, as_fields, as_text
from ..compat.lookup import Lookup
from ..compat.store import Store
from ..errors import UsageError
from ..guides.library import Library
from ..options import parse
from ..project.settings import Project, given_target

HELP = """usage: modern-web compat FEATURE [--target T] [--json] [--data DIR]

Browser support for a feature, and whether your target needs a fallback.
FEATURE is an id, a key, or code: popover, ':has()', '<dialog>', AbortSignal.any

  --target T  widely, newly, 'baseline 2024', or floors: 'safari 16, chrome 110'
              (default: the project's .mwgrc, else its browserslist, else widely)
  --json      print one JSON object; meets_target is the verdict
  --data DIR  read another baked folder"""

VALUED = ("--target", "--data")
SWITCHES = ("--json",)


def run(args: list[str]) -> int:
    words, options = parse(args, VALUED, SWITCHES, dashed_words=True)
    parse([word for word in words if word.startswith("--")], VALUED, SWITCHES)  # -webkit-x is a name; --x is a slip
    typed = " ".join(words).strip()
    if not typed:
        raise UsageError("Give a feature, as in: compat popover")
    data = options.get("--data")
    library, store = Library(data), Store(data)
    target = given_target(options["--target"], store) if "--target" in options else Project().target(store)
    if typed.lower().lstrip(":").startswith(("-webkit-", "-moz-", "-ms-")):
        target.notes.append("The data counts only support without a vendor prefix.")
    answers = [Answer(entry, target, store, library.guides_using) for entry in Lookup(store).find(typed)]
    if "--json" in options:
        import json

        print(json.dumps(as_fields(typed, answers)))
    else:
        print(as_text(typed, answers))
    return 0
