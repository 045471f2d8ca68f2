"""Grade solutions. A check passes if it passes both in the app's oldest browsers and in a current one."""

import hashlib
import inspect
import re
from functools import cache
from pathlib import Path

from playwright.sync_api import Browser

from eval.outcomes import patches, projects
from eval.outcomes.grades import CLEAN, Grade
from eval.outcomes.visit.lacking import lacking
from eval.outcomes.visit.older import OlderBrowser
from eval.outcomes.visit.task import Task

from .building import Build, build
from .visiting import run_check


@cache
def older_browser(app: str) -> OlderBrowser:
    return OlderBrowser(lacking(projects.browsers(app)))


@cache
def untouched(app: str) -> Build:
    return build(app, b"")


def fingerprint(task: type[Task], patch: bytes) -> str:
    shared = [
        *projects.HERE.glob("visit/*.*"),
        *projects.HERE.glob("grade/*.*"),
        *(projects.APPS / task.app).rglob("*"),
    ]
    graders = projects.digest([*shared, Path(inspect.getfile(task))])
    return hashlib.sha256(graders.encode() + patch).hexdigest()[:16]


class Grader:
    def __init__(self, browser: Browser) -> None:
        self.browser = browser
        self.workbench = browser.new_page()

    def grade(self, task: type[Task], patch: bytes, *, first_check_only: bool = False) -> Grade:
        built = build(task.app, patch) if patch else untouched(task.app)
        checks = list(task.checks().items())[: 1 if first_check_only else None]
        grade = Grade(faults={}, native=False if task.native else None, fingerprint=fingerprint(task, patch))
        if built.failure:
            grade.faults = dict.fromkeys([*dict(checks), CLEAN], built.failure)
            return grade

        added = patches.added_code(patch)
        older = older_browser(task.app)
        older_files = older.rewrite(built.files, self.workbench)
        errors = [built.type_error]
        for index, (name, check) in enumerate(checks):
            in_older = in_current = run_check(self.browser, task, check, older_files, older.start_up_script)
            # A second visit doubles the cost, so it is made only where it could end differently.
            if index == 0 or in_older.fault or older.may_take_another_path(added):
                in_current = run_check(self.browser, task, check, built.files)
            grade.faults[name] = in_current.fault or in_older.fault
            if in_older.fault and not in_current.fault:
                grade.older_only.append(name)
            errors += in_current.uncaught + in_older.uncaught
            if index == 0:  # later checks break things on purpose, and logging that is no fault
                errors += in_current.logged + in_older.logged
                if task.native and not in_current.fault:
                    grade.native = bool(re.search(task.native, added, re.IGNORECASE))
        grade.faults[CLEAN] = " ".join(next(filter(None, errors), "").split())[:300]
        grade.script_bytes = built.script_bytes() - untouched(task.app).script_bytes()
        return grade
