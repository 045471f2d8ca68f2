"""Run every condition that applies to one guide."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cache

from build.corpus.guides import Guide

from ..prove import BROWSER_FAILURES, Browser, load_check
from .built import fault_once_built
from .compare import no_new_errors
from .conditions import NAMES, Trial, trials
from .visit import Setting, Visit, visit

QUICK_MS, PATIENT_MS = 20, 100  # how long a page must be still before it is read


@dataclass
class Fault:
    guide: str
    condition: str
    detail: str


def judge(trial: Trial, baseline: Visit, tried: Visit) -> list[str]:
    found = (fault for rule in (no_new_errors, *trial.rules) for fault in rule(baseline, tried))
    return list(dict.fromkeys(found))


def stress(guide: Guide, browser: Browser, conditions: Iterable[str] = NAMES) -> list[Fault]:
    """At most one fault for each condition. `browser` is Chromium."""
    check = load_check(guide)
    wanted = set(conditions) - set(check.get("EXEMPT", {}))

    def look(setting: Setting, quiet_ms: int) -> Visit:
        driver = browser.open(check)
        with browser.deadline():
            return visit(guide, setting, driver, quiet_ms)

    baseline = cache(look)

    def faults_of(trial: Trial) -> list[str]:
        if not judge(trial, baseline(trial.baseline, QUICK_MS), look(trial.setting, QUICK_MS)):
            return []
        # A hurried look can catch a page halfway. A fault must hold against a slow look before it and one after,
        # and those two must agree: a clock or a timing differs on every load.
        before, tried = baseline(trial.baseline, PATIENT_MS), look(trial.setting, PATIENT_MS)
        if not (found := judge(trial, before, tried)):
            return []
        confirmed = judge(trial, baseline(trial.baseline, PATIENT_MS + 1), tried)
        return [fault for fault in found if fault in confirmed]

    faults: dict[str, Fault] = {}
    # First, since the check needs a tab that no trial has resized.
    if "built" in wanted and (detail := fault_once_built(guide, browser)):
        faults["built"] = Fault(guide.id, "built", detail)
    for trial in trials(guide):
        if trial.condition not in wanted or trial.condition in faults:
            continue
        try:
            found = faults_of(trial)
        except (AssertionError, *BROWSER_FAILURES) as error:
            found = [f"the page couldn't be examined: {' '.join(str(error).split())[:200]}"]
            browser.close()
        if found:
            without = f"without {', '.join(trial.setting.without)}: " if trial.setting.without else ""
            faults[trial.condition] = Fault(guide.id, trial.condition, without + "; ".join(found[:3]))
    if browser.driver:
        browser.reset()
    return list(faults.values())
