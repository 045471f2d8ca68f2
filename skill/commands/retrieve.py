from __future__ import annotations

from ..errors import SkillError, UsageError
from ..guides.advice import Adviser
from ..guides.frameworks import Adapter
from ..guides.library import Library
from ..guides.retrieval import render, split_ids
from ..options import parse

HELP = """usage: modern-web retrieve ID[#SECTION]... [--framework NAME] [--target T] [--data DIR]

Print guides as Markdown. Separate ids with spaces or commas.

  --framework NAME  give examples for react, next, vue, nuxt, svelte, angular, astro or none
                    (default: the framework in the nearest package.json)
  --target T        say which fallbacks this target needs (see compat --help)
  --data DIR        read another baked folder"""


def run(args: list[str]) -> int:
    words, options = parse(args, valued=("--framework", "--target", "--data"))
    ids = split_ids(words)
    if not ids:
        raise UsageError("Give a guide's id, as in: retrieve dialog")
    library = Library(options.get("--data"))
    adviser = Adviser(options.get("--data"), options.get("--target"))
    adapter = Adapter(library, options.get("--framework"))
    found, problems = [], []
    for typed in ids:
        try:
            found.append(render(library, typed, adviser, adapter))
        except SkillError as error:
            problems.append(str(error))
    # One wrong id shouldn't cost the agent the other guides.
    print("\n".join(dict.fromkeys(found)), end="", flush=True)
    if problems:
        raise SkillError(" ".join(list(dict.fromkeys(problems))[:5]))
    return 0
