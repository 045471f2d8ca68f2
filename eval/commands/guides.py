"""Lint the guides, prove their examples in Chromium, Firefox and WebKit, and stress them in Chromium."""

import argparse
import re
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from build.corpus.guides import Guide, read_guides
from eval.browser.engines import ENGINES, locate
from eval.guides import batch, sample
from eval.guides.lint import FRAMEWORKS, lint
from eval.guides.prove import Outcome
from eval.guides.stress.conditions import NAMES
from eval.guides.stress.known import known_failures, surprises
from eval.guides.stress.run import Fault
from eval.results import table
from skill.atomic import write_atomically
from skill.errors import SkillError
from skill.folders import DATA, ROOT
from skill.suggest import did_you_mean

TOTALS_PAGE = Path(ROOT, "docs", "writing-guides.md")
TOTALS = re.compile(r"(?<=<!-- totals -->\n).*?(?=\n<!-- /totals -->)", re.S)
COLUMNS = {"native": "Native", "flag": "Native behind a flag", "fallback": "By fallback", "not run": "Not run"}
STAGES = ("check", "break", "stress")


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("ids", nargs="*", metavar="ID", help="default: every guide")
    parser.add_argument("--sample", action="store_true", help=f"{sample.SIZE} guides: recent changes, then a rotation")
    parser.add_argument("--engines", nargs="+", choices=ENGINES, default=ENGINES)
    parser.add_argument("--stages", nargs="+", choices=STAGES, default=STAGES, help="break implies check")
    parser.add_argument("--conditions", nargs="+", choices=NAMES, default=NAMES, metavar="NAME", help=", ".join(NAMES))
    parser.add_argument("--retries", type=int, default=batch.RETRIES, help="further tries of a check that fails")
    parser.add_argument("--break", dest="broken", action="store_true", help="add the break stage to --stages")
    parser.add_argument("--write-totals", action="store_true", help="update the table in docs/writing-guides.md")


def choose_guides(args: argparse.Namespace) -> list[Guide]:
    library = {guide.id: guide for guide in read_guides(Path(DATA, "guides"))}
    if unknown := [id_ for id_ in args.ids if id_ not in library]:
        raise SkillError(f"No guide {unknown[0]!r}.{did_you_mean(unknown[0], list(library))}")
    if args.sample and args.ids:
        raise SkillError("Give ids or --sample, not both.")
    guides = [library[id_] for id_ in args.ids or library if library[id_].category != FRAMEWORKS]
    if args.sample:
        guides = sample.choose(guides, sample.recent_changes(Path(ROOT)))
    if problems := [problem for guide in guides for problem in lint(guide, set(library))]:
        raise SkillError("\n".join(problems))
    return batch.by_settings(guides)


def require_engines(engines: list[str]) -> None:
    missing = []
    for engine in engines:
        try:
            locate(engine)
        except SkillError as error:
            missing.append(str(error))
    if missing:
        raise SkillError(" ".join(missing))


def report(outcomes: list[Outcome], known_faults: list[Fault], stress_failures: list[str]) -> int:
    """Print what needs attention, and return the number of failures."""
    failed = [f"{o.engine} {o.guide}: {o.detail}" for o in outcomes if o.status == "failed"] + stress_failures
    retried = [outcome for outcome in outcomes if outcome.retried_after and outcome.status != "failed"]
    for fault in known_faults:
        print(f"KNOWN {fault.guide} {fault.condition}: {fault.detail}")
    for outcome in retried:
        print(f"RETRIED {outcome.engine} {outcome.guide}, after: {' | '.join(outcome.retried_after)}")
    for failure in failed:
        print(f"FAILED {failure}")
    passed = sum(outcome.status not in ("failed", "not run") for outcome in outcomes)
    print(
        f"guides: {passed} passed, {len(failed)} failed" if outcomes else f"guides: {len(failed)} failed under stress"
    )
    print(f"{len(retried)} passed only on a retry; {len(known_faults)} known failures under stress")
    return len(failed)


def run(args: argparse.Namespace) -> int:
    stages = {*args.stages, *(["break"] if args.broken else [])}
    engines = list(args.engines) if stages & {"check", "break"} else []
    conditions = list(args.conditions) if "stress" in stages and "chromium" in args.engines else []
    if args.write_totals and (args.ids or args.sample or tuple(engines) != ENGINES):
        raise SkillError("--write-totals needs every guide in every engine.")
    require_engines(engines or ["chromium"])
    guides = choose_guides(args)

    outcomes = batch.prove_all(guides, engines, args.retries)
    counts = Counter((outcome.engine, outcome.status) for outcome in outcomes)
    totals = table(["Engine", *COLUMNS.values()], [[e, *(counts[e, s] for s in COLUMNS)] for e in engines])
    # A broken check mostly waits for what never comes, so the stress runs meanwhile.
    with ThreadPoolExecutor() as pool:
        broken = pool.submit(batch.break_all, guides, outcomes if "break" in stages else [], args.retries)
        faults = batch.stress_all(guides, conditions) if conditions else []
    known = known_failures(guides)
    print(f"\n{totals}\n" if engines else "")
    known_faults = [fault for fault in faults if (fault.guide, fault.condition) in known]
    if report(outcomes + broken.result(), known_faults, surprises(faults, guides, conditions)):
        return 1
    if args.write_totals:
        write_atomically(TOTALS_PAGE, TOTALS.sub(totals, TOTALS_PAGE.read_text(encoding="utf-8")).encode())
    return 0
