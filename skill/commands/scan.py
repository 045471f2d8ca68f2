from __future__ import annotations

from ..options import parse
from ..streams import print_report

HELP = """usage: modern-web scan [PATH...] [--changed] [--fail] [--json] [--data DIR]

Find legacy patterns in HTML, CSS, SCSS, JavaScript, TypeScript, JSX, Vue and Svelte
files, each with its modern replacement and guide. PATH defaults to this folder.

  --changed   only the files that git shows as changed or new
  --fail      exit 1 if there is a finding
  --json      every finding and skipped path, not a summary
  --data DIR  read the rules of another baked folder, if it has any"""


def run(args: list[str]) -> int:
    from ..review.output.scan import Report

    paths, options = parse(args, valued=("--data",), switches=("--changed", "--fail", "--json"))
    report = Report(paths or ["."], changed_only="--changed" in options, data=options.get("--data"))
    print_report(report.as_json() if "--json" in options else report.as_text())
    return 1 if "--fail" in options and report.findings else 0
