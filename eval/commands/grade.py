"""Grade one solution, however it was made. Exit 0 if it passes, and 1 if it doesn't."""

import argparse
import json
from pathlib import Path

from eval.agents import catalog
from eval.agents.grade.graders import GRADERS
from eval.agents.grade.grading import grade_in_new_browser
from eval.agents.results import ASPECTS, passes
from eval.agents.site_files import read_site
from skill.errors import SkillError, UsageError


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("task", help="an id from `agents --list`")
    parser.add_argument("folder", type=Path, metavar="DIR", help="a changed copy of the task's site")
    parser.add_argument("--json", action="store_true")


def run(args: argparse.Namespace) -> int:
    [task] = catalog.select([args.task])
    if not task.guides:
        raise UsageError(f"{task.id} has no grader: it only checks that the skill stays unused.")
    page = GRADERS[task.id].path.lstrip("/") or "index.html"
    if not (args.folder / page).is_file():
        raise SkillError(f"{args.folder} has no {page}. Give a changed copy of eval/agents/sites/{task.site}.")
    grade = grade_in_new_browser(task.id, read_site(args.folder))
    if args.json:
        print(json.dumps({"task": task.id, "passed": passes(grade), "faults": grade}))
    else:
        for aspect in ASPECTS:
            print(f"{aspect:<11}{grade.get(aspect, 'not reached') or 'pass'}")
    return 0 if passes(grade) else 1
