"""Lint the guides, and prove their examples in Chromium, Firefox and WebKit."""

import argparse
import re
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from pathlib import Path

from build.corpus.guides import Guide, read_guides
from eval.browser.engines import ENGINES, locate
from eval.guides.lint import lint
from eval.guides.prove import Browser, Outcome, check_path, load_check, prove, prove_check_can_fail
from eval.results import table
from skill.atomic import write_atomically
from skill.errors import SkillError
from skill.folders import DATA, ROOT
from skill.suggest import did_you_mean

TOTALS_PAGE = Path(ROOT, "docs", "writing-guides.md")
TOTALS = re.compile(r"(?<=<!-- totals -->\n).*?(?=\n<!-- /totals -->)", re.S)
RETRIES = 2
COLUMNS = {"native": "Native", "flag": "Native behind a flag", "fallback": "By fallback", "not run": "Not run"}


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("ids", nargs="*", metavar="ID", help="default: every guide")
    parser.add_argument("--engines", nargs="+", choices=ENGINES, default=ENGINES)
    parser.add_argument("--break", dest="broken", action="store_true", help="see each check fail (implied by ids)")
    parser.add_argument("--write-totals", action="store_true", help="update the table in docs/writing-guides.md")


def settings(guide: Guide) -> str:
    check = load_check(guide) if check_path(guide).exists() else {}
    return str((check.get("CHROMIUM_FLAGS", []), check.get("FIREFOX_PREFS", {})))


def prove_all(guides: list[Guide], engine: str, *, broken: bool = False) -> list[Outcome]:
    outcomes = []
    with closing(Browser(engine)) as browser:
        for guide in guides:
            outcome = (prove_check_can_fail if broken else prove)(guide, browser)
            if outcome.status == "failed":
                browser.close()  # its state is unknown
            print(f"{engine:9} {guide.id}: {outcome.status} {outcome.detail}", flush=True)
            outcomes.append(outcome)
    return outcomes


def confirm(outcome: Outcome, guide: Guide) -> Outcome:
    """An earlier page or a busy machine can fail a check, so a failure must repeat alone in a fresh browser."""
    for _ in range(RETRIES):
        if outcome.status == "failed":
            print(f"{outcome.engine:9} {guide.id}: trying again after {outcome.detail}", flush=True)
            [outcome] = prove_all([guide], outcome.engine)
    return outcome


def break_all(guides: list[Guide], outcomes: list[Outcome]) -> list[Outcome]:
    """Break each guide in the first engine that has its feature, or else the last that ran its fallback."""
    chosen = {o.guide: o.engine for o in outcomes if o.status == "fallback"}
    chosen |= {o.guide: o.engine for o in reversed(outcomes) if o.status in ("native", "flag")}
    by_engine = {engine: [guide for guide in guides if chosen.get(guide.id) == engine] for engine in ENGINES}
    return [outcome for engine, group in by_engine.items() for outcome in prove_all(group, engine, broken=True)]


def run(args: argparse.Namespace) -> int:
    library = {guide.id: guide for guide in read_guides(Path(DATA, "guides"))}
    if unknown := [id_ for id_ in args.ids if id_ not in library]:
        raise SkillError(f"No guide {unknown[0]!r}.{did_you_mean(unknown[0], list(library))}")
    if args.write_totals and (args.ids or tuple(args.engines) != ENGINES):
        raise SkillError("--write-totals needs every guide in every engine.")
    missing = []
    for engine in args.engines:
        try:
            locate(engine)
        except SkillError as error:
            missing.append(str(error))
    if missing:
        raise SkillError(" ".join(missing))
    # Guides with the same flags run together, since a change of flags restarts the browser.
    guides = sorted((library[id_] for id_ in args.ids or library), key=settings)
    if problems := [problem for guide in guides for problem in lint(guide, set(library))]:
        raise SkillError("\n".join(problems))

    with ThreadPoolExecutor() as pool:
        outcomes = [o for found in pool.map(lambda engine: prove_all(guides, engine), args.engines) for o in found]
    outcomes = [confirm(outcome, library[outcome.guide]) for outcome in outcomes]
    counts = Counter((outcome.engine, outcome.status) for outcome in outcomes)
    totals = table(["Engine", *COLUMNS.values()], [[e, *(counts[e, s] for s in COLUMNS)] for e in args.engines])
    if args.broken or args.ids:
        outcomes += break_all(guides, outcomes)
    failed = [outcome for outcome in outcomes if outcome.status == "failed"]
    print(f"\n{totals}\n", *(f"FAILED {o.engine} {o.guide}: {o.detail}" for o in failed), sep="\n")
    print(f"guides: {sum(o.status not in ('failed', 'not run') for o in outcomes)} passed, {len(failed)} failed")
    if args.write_totals and not failed:
        write_atomically(TOTALS_PAGE, TOTALS.sub(totals, TOTALS_PAGE.read_text(encoding="utf-8")).encode())
    return 1 if failed else 0
