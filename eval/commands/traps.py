"""Run each trap's failing and fixed page in a browser, to show that the failure is real and the fix cures it."""

import argparse

from eval.browser.engines import ENGINES, launch
from eval.review.traps.catalog import read_cases
from eval.review.traps.prove import build, fault
from skill.errors import SkillError
from skill.suggest import did_you_mean


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("rules", nargs="*", metavar="RULE", help="default: every trap")
    parser.add_argument("--engine", choices=ENGINES, default="chromium", help="only Chromium has every feature")


def run(args: argparse.Namespace) -> int:
    known = {case.rule: case for case in read_cases()}
    if unknown := [rule for rule in args.rules if rule not in known]:
        raise SkillError(f"No trap {unknown[0]!r}.{did_you_mean(unknown[0], list(known))}")
    cases = [known[rule] for rule in args.rules or known]
    sites = build(cases)
    failed = 0
    with launch(args.engine) as driver:
        for case in cases:
            reason = fault(case, sites[case.rule], driver, args.engine)
            failed += bool(reason)
            print(f"{case.rule}: NOT PROVED, {reason}" if reason else f"{case.rule}: proved", flush=True)
    print(f"traps: {len(cases) - failed} proved, {failed} not")
    return 1 if failed else 0
