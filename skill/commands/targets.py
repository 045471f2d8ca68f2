from __future__ import annotations

from ..compat.browsers import ALL_NAMES
from ..compat.store import Store
from ..compat.targets import PASS_TARGET, Target
from ..errors import UsageError
from ..options import parse
from ..project.settings import Project, given_target

HELP = """usage: modern-web targets [--target T] [--json] [--data DIR]

The browsers that verdicts are given for, and where they come from.

  --target T  widely, newly, 2024, floors such as 'safari 16, chrome 110', or any browserslist query
              (default: the nearest .mwgrc or browserslist, else Vite's build.target, else the framework's
              default, else widely)
  --json      print one JSON object: source, browsers, no_data, unresolved
  --data DIR  read another baked folder"""

VALUED = ("--target", "--data")
SWITCHES = ("--json",)


def as_text(target: Target) -> str:
    section = f" [{target.section}]" if target.section not in ("", "defaults") else ""
    lines = [f"Source: {target.path or target.source}{section}"]
    if target.label.startswith("Baseline"):
        lines.append(target.label)
    lines += [f"  {ALL_NAMES[browser]} {floor} and later" for browser, floor in target.floors.items()]
    lines += target.notes
    if target.unresolved:
        lines.append(f"""Where that could change a verdict, it is "can't tell". {PASS_TARGET}.""")
    return "\n".join(lines)


def as_fields(target: Target) -> dict[str, object]:
    return {
        "source": target.source,
        "file": target.path or None,
        "environment": target.section or None,
        "target": target.label,
        "browsers": target.floors,
        "no_data": target.no_data,
        "unresolved": target.unresolved,
        "notes": target.notes,
    }


def run(args: list[str]) -> int:
    words, options = parse(args, VALUED, SWITCHES)
    if words:
        raise UsageError(f"targets takes no {words[0][:40]!r}. Give a query in quotes after --target.")
    store = Store(options.get("--data"))
    target = given_target(options["--target"], store) if "--target" in options else Project().target(store)
    if "--json" in options:
        import json

        print(json.dumps(as_fields(target)))
    else:
        print(as_text(target))
    return 0
