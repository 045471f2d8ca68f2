"""Prove many guides, with one browser for each engine."""

from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from dataclasses import replace

from build.corpus.guides import Guide
from eval.browser.engines import ENGINES

from .prove import Browser, Outcome, check_path, load_check, prove, prove_check_can_fail
from .stress.run import Fault, stress

RETRIES = 2


def by_settings(guides: list[Guide]) -> list[Guide]:
    """Guides with the same flags run together, since a change of flags restarts the browser."""

    def settings(guide: Guide) -> str:
        check = load_check(guide) if check_path(guide).exists() else {}
        return str((check.get("CHROMIUM_FLAGS", []), check.get("FIREFOX_PREFS", {})))

    return sorted(guides, key=settings)


def prove_in(engine: str, guides: list[Guide], *, broken: bool = False) -> list[Outcome]:
    outcomes = []
    with closing(Browser(engine)) as browser:
        for guide in guides:
            outcome = (prove_check_can_fail if broken else prove)(guide, browser)
            if outcome.status == "failed":
                browser.close()  # its state is unknown
            print(f"{engine:9} {guide.id}: {outcome.status} {outcome.detail}", flush=True)
            outcomes.append(outcome)
    return outcomes


def confirm(outcome: Outcome, guide: Guide, retries: int = RETRIES, *, broken: bool = False) -> Outcome:
    """An earlier page or a busy machine can fail a check, so a failure must repeat alone in a fresh browser."""
    for _ in range(retries):
        if outcome.status == "failed":
            [again] = prove_in(outcome.engine, [guide], broken=broken)
            outcome = replace(again, retried_after=(*outcome.retried_after, outcome.detail))
    return outcome


def prove_all(guides: list[Guide], engines: list[str], retries: int) -> list[Outcome]:
    with ThreadPoolExecutor() as pool:
        batches = list(pool.map(lambda engine: prove_in(engine, guides), engines))
    return [confirm(outcome, guide, retries) for batch in batches for outcome, guide in zip(batch, guides, strict=True)]


def break_all(guides: list[Guide], outcomes: list[Outcome], retries: int) -> list[Outcome]:
    """Break each guide in the first engine that has its feature, or else the last that ran its fallback."""
    chosen = {o.guide: o.engine for o in outcomes if o.status == "fallback"}
    chosen |= {o.guide: o.engine for o in reversed(outcomes) if o.status in ("native", "flag")}
    broken = []
    for engine in ENGINES:
        group = [guide for guide in guides if chosen.get(guide.id) == engine]
        for outcome, guide in zip(prove_in(engine, group, broken=True), group, strict=True):
            broken.append(confirm(outcome, guide, retries, broken=True))
    return broken


def stress_all(guides: list[Guide], conditions: list[str]) -> list[Fault]:
    faults = []
    with closing(Browser("chromium")) as browser:
        for guide in guides:
            if check_path(guide).exists():
                found = stress(guide, browser, conditions)
                print(f"stress    {guide.id}: {', '.join(f.condition for f in found) or 'passed'}", flush=True)
                faults += found
    return faults
