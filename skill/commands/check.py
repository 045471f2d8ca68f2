from __future__ import annotations

from ..errors import UsageError
from ..options import parse
from ..streams import print_report

HELP = """usage: modern-web check [PATH...] [--changed] [--since REF] [--target T] [--json] [--sarif] [--fail]

Review front-end code for its project's browsers. Each finding has a fix and a guide.
PATH defaults to this folder. The kinds of finding, worst first:

  unknown      a name that no browser has
  trap         a modern feature, used in a way that fails
  unsupported  code that the target's browsers lack, with no guard
  legacy       an old pattern that the platform has replaced
  dependency   a package that the platform has replaced

  --changed        only the lines that differ from the last commit, and new files
  --since REF      the same, from where this branch left REF
  --target T       widely, newly, a year, or a browserslist query (default: each file's project)
  --json           every finding and skipped path, not a summary
  --sarif          the same as SARIF 2.1.0, for code scanning
  --fail           exit 1 if there is a finding
  --force-exclude  skip tests, stories and generated files even when they are named

A comment `modern-web-ignore [RULE...]` silences its line, or the next if it stands alone."""

VALUED = ("--since", "--target")
SWITCHES = ("--changed", "--json", "--sarif", "--fail", "--force-exclude")


def run(args: list[str]) -> int:
    from ..review.engine import check_paths

    paths, options = parse(args, VALUED, SWITCHES)
    if "--json" in options and "--sarif" in options:
        raise UsageError("Give --json or --sarif, not both.")
    review = check_paths(
        paths or ["."],
        target=options.get("--target"),
        changed="--changed" in options,
        since=options.get("--since"),
        named_only_if_wanted="--force-exclude" in options,
    )
    if "--sarif" in options:
        from ..review.output.sarif import as_sarif as render
    elif "--json" in options:
        from ..review.output.records import as_json as render
    else:
        from ..review.output.text import as_text as render
    print_report(render(review))
    return 1 if "--fail" in options and review.findings else 0
