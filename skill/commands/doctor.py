from __future__ import annotations

import shutil
import sys
from datetime import date
from pathlib import Path

from .. import __version__
from ..agents.health import report_on_agents
from ..agents.payload import reviews_code, skill_name
from ..agents.permissions import PYTHON
from ..compat.store import Store
from ..errors import SkillError, UsageError
from ..folders import ROOT
from ..guides.library import Library
from ..project.settings import Project
from ..ranking.searcher import Searcher

HELP = """usage: modern-web doctor

Say what is installed where, how old the browser data is, what this project's target and framework are, and what to
run to mend or update anything. Changes nothing."""

STALE_AFTER_DAYS = 90  # about three releases of Chrome and Firefox


def about_guides() -> list[str]:
    Searcher()  # fails if either table is missing or cut short
    return [f"Guides: {len(Library().guides)}"]


def about_data(today: date) -> list[str]:
    store = Store()
    days = max(0, (today - date.fromisoformat(store.about("date"))).days)
    lines = [f"Compatibility data: web-features {store.about('version')}, {store.about('date')} (age in days: {days})"]
    if days > STALE_AFTER_DAYS:
        lines.append(
            "  To mend: it may call a feature unsafe that is now safe. Get a newer release, and run its install."
        )
    return lines


def about_project() -> list[str]:
    project = Project()
    framework = f"Framework: {project.framework}{', with Tailwind' if project.uses_tailwind else ''}"
    try:
        target = project.target(Store())
    except UsageError as error:
        return ["Target: unknown", f"  To mend: {error}", framework]
    return [f"Target: {target.label} ({target.source})", *(f"  {note}" for note in target.notes), framework]


def run(args: list[str]) -> int:
    if args:
        raise UsageError(f"doctor takes no {args[0][:40]!r}. See --help.")
    lines = [f"{skill_name()} {__version__}, in {Path(ROOT).resolve()}, on Python {sys.version.split()[0]}"]
    if not shutil.which(PYTHON.split()[0]):
        lines.append(f"  To mend: agents and hooks run `{PYTHON}`, which isn't on PATH.")
    try:
        lines += about_guides()
        if reviews_code():
            lines += about_data(date.today()) + about_project()
    except SkillError as error:
        lines.append(f"  To mend: {error}")
    print("\n".join([*lines, "", *report_on_agents()]))
    return 0
