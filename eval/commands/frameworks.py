"""Prove the framework sections: build them in real apps, and run their behaviour checks."""

import argparse
from collections import Counter
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import closing

from eval.browser.engines import ENGINES, locate
from eval.frameworks.apps import APPS, Build, build, install
from eval.frameworks.cases import Case, is_borrowed, read_cases
from eval.frameworks.lint import lint_sections
from eval.frameworks.prove import Result, prove
from eval.guides.prove import Browser
from eval.results import table
from skill.errors import SkillError


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("names", nargs="*", metavar="NAME", help="guides or faults; default: all")
    parser.add_argument("--apps", nargs="+", choices=APPS, default=list(APPS))
    parser.add_argument("--engines", nargs="+", choices=ENGINES, default=ENGINES)
    parser.add_argument("--jobs", type=int, choices=range(1, 9), default=1, metavar="N", help="browsers at once")
    parser.add_argument("--no-faults", action="store_true", help="leave out the naive adaptations")
    parser.add_argument("--quick", action="store_true", help="leave out the rarer faults, and React's sections in Next")


def choose(args: argparse.Namespace) -> dict[str, list[Case]]:
    def wanted(app: str, case: Case) -> bool:
        named = not args.names or case.guide in args.names or case.fault in args.names
        slow = case.nightly or is_borrowed(app, case)
        return named and not (args.no_faults and case.fault) and not (args.quick and slow)

    chosen = {app: [case for case in read_cases(app) if wanted(app, case)] for app in args.apps}
    known = {name for cases in chosen.values() for case in cases for name in (case.guide, case.fault)}
    if unknown := [name for name in args.names if name not in known]:
        raise SkillError(f"No section or fault {unknown[0]!r} in {', '.join(args.apps)}.")
    return {app: cases for app, cases in chosen.items() if cases}


def prove_share(engine: str, share: list[tuple[str, Case]], builds: dict[str, Future[Build]]) -> list[Result]:
    results = []
    with closing(Browser(engine)) as browser:
        for app, case in share:
            results.append(result := prove(app, case, builds[app].result(), browser))
            verdict = "ok" if result.as_expected else "FAILED"
            print(f"{engine:9} {app}/{case.name}: {verdict} {result.failure[:160]}", flush=True)
    return results


def prove_all(engine: str, chosen: dict[str, list[Case]], builds: dict[str, Future[Build]], jobs: int) -> list[Result]:
    # Many faults need a feature that only Chromium has.
    work = [(app, case) for app, cases in chosen.items() for case in cases if engine == "chromium" or not case.fault]
    with ThreadPoolExecutor(jobs) as pool:
        shares = [pool.submit(prove_share, engine, work[first::jobs], builds) for first in range(jobs)]
        return [result for share in shares for result in share.result()]


def totals(results: list[Result]) -> str:
    held = [result for result in results if result.as_expected]
    sections = Counter((result.app, result.engine) for result in held if not result.case.fault)
    faults = Counter((result.app, result.engine) for result in held if result.case.symptom)
    rows: list[list[object]] = [[*pair, sections[pair], faults[pair]] for pair in sorted({*sections, *faults})]
    return table(["App", "Engine", "Examples that pass", "Naive adaptations that fail"], rows)


def run(args: argparse.Namespace) -> int:
    for engine in args.engines:
        locate(engine)
    chosen = choose(args)
    if problems := lint_sections(args.names):
        raise SkillError("\n".join(problems))
    install()
    # The next app builds while the browser works through this one.
    with ThreadPoolExecutor(max_workers=1) as builder:
        builds = {app: builder.submit(build, app, {c.name: c.files for c in cases}) for app, cases in chosen.items()}
        results = [result for engine in args.engines for result in prove_all(engine, chosen, builds, args.jobs)]
    failed = [result for result in results if not result.as_expected]
    print(f"\n{totals(results)}\n")
    for result in failed:
        expected = f" (expected a failure that matches {result.case.symptom!r})" if result.case.symptom else ""
        print(f"FAILED {result.engine} {result.app}/{result.case.name}: {result.failure or 'it passed'}{expected}")
    print(f"frameworks: {len(results) - len(failed)} passed, {len(failed)} failed")
    return 1 if failed else 0
