"""Measure solutions to tasks in real apps, whoever made them. See docs/outcomes.md."""

import argparse
import shlex
from collections.abc import Callable
from pathlib import Path

from eval.outcomes import catalog, patches, report
from eval.outcomes.arms import Arm, arms_in, task_folders
from eval.outcomes.export import export
from eval.outcomes.grade.grading import Grader, fingerprint
from eval.outcomes.grade.visiting import chromium
from eval.outcomes.grades import CLEAN
from eval.outcomes.visit.task import Task
from eval.results import table
from skill.errors import SkillError, UsageError


def chosen(args: argparse.Namespace) -> list[type[Task]]:
    return catalog.named(args.task) if args.task else catalog.in_split(args.split)


def list_tasks(args: argparse.Namespace) -> int:
    """Name the tasks."""
    rows = [(task.id, "bug" if task.is_bug else "feature", len(task.checks()) + 1) for task in chosen(args)]
    print(table(["Task", "Kind", "Checks"], rows))
    return 0


def export_tasks(args: argparse.Namespace) -> int:
    """Write a folder for each task into FOLDER."""
    [out] = folders(args, 1)
    tasks = chosen(args)
    if taken := [task.id for task in tasks if (out / task.id).exists()]:
        raise SkillError(f"{out / taken[0]} already exists. Export to a new folder.")
    if args.skill_file and not args.skill_file.is_file():
        raise SkillError(f"{args.skill_file} isn't a file.")
    try:
        command = shlex.split(args.skill_command)
    except ValueError as error:
        raise UsageError(f"--skill-command can't be read: {error}.") from None
    for task in tasks:
        export(task, out / task.id, command, args.skill_file)
    print(f"Exported {len(tasks)} tasks to {out}.")
    return 0


def collect(args: argparse.Namespace) -> int:
    """Keep the finished tasks in the first FOLDER as patches in the second, which is an arm of a run."""
    finished, destination = folders(args, 2)
    arm = Arm(destination)
    found = task_folders(finished)
    for folder in found:
        if not arm.collect(folder):
            print(f"{folder.name} is unchanged, and will be graded as it is.")
    print(f"Collected {len(found)} solutions in {destination}.")
    return 0


def grade(args: argparse.Namespace) -> int:
    """Grade a run or an arm, and keep the grades there; or grade task folders, and only print the grades."""
    wanted = {task.id: task for task in chosen(args)}
    with chromium() as browser:
        grader = Grader(browser)
        for folder in folders(args):
            arms = arms_in(folder)
            for arm in arms:
                for id_ in sorted(arm.solved.keys() & wanted.keys()):
                    task, patch, last = wanted[id_], arm.patch(id_), arm.grades.get(id_)
                    if args.again or not last or last.fingerprint != fingerprint(task, patch):
                        arm.record(id_, grader.grade(task, patch))
                        print(f"{arm.name}/{id_}: {len(arm.grades[id_].failed)} failed", flush=True)
            for solution in [] if arms else task_folders(folder):
                if solved := wanted.get(solution.name):
                    print(
                        report.describe(solved.id, grader.grade(solved, patches.make(solved.app, solution))), flush=True
                    )
    return 0


def print_report(args: argparse.Namespace) -> int:
    """Compare the graded arms in each FOLDER, which is a run or an arm."""
    arms = [arm for folder in folders(args) for arm in arms_in(folder)]
    if not arms:
        raise SkillError(f"{args.folder[0]} holds no solutions. `python -m eval outcomes collect` puts them there.")
    if len({arm.name for arm in arms}) < len(arms):
        for arm in arms:
            arm.name = f"{arm.folder.resolve().parent.name}/{arm.name}"
    ids = report.shared_tasks(arms, [task.id for task in chosen(args)])
    print(report.summary(arms, ids), *(report.failures(arm, ids) for arm in arms if args.failures), sep="\n\n")
    return 0


def prove(args: argparse.Namespace) -> int:
    """Show that each task's reference passes every check, and that the untouched app fails the first."""
    unsound = 0
    with chromium() as browser:
        grader = Grader(browser)
        for task in chosen(args):
            reference = grader.grade(task, catalog.reference(task))
            is_needed = grader.grade(task, b"", first_check_only=True).failed.keys() - {CLEAN}
            print(
                report.describe(task.id, reference) + ("" if is_needed else "\n  the untouched app passes"), flush=True
            )
            unsound += bool(reference.failed) or not is_needed
    return 1 if unsound else 0


ACTIONS: dict[str, Callable[[argparse.Namespace], int]] = {
    "list": list_tasks,
    "export": export_tasks,
    "collect": collect,
    "grade": grade,
    "report": print_report,
    "prove": prove,
}


def folders(args: argparse.Namespace, count: int | None = None) -> list[Path]:
    if not args.folder or len(args.folder) != (count or len(args.folder)):
        raise UsageError(f"{args.action} takes {count or 'at least 1'} FOLDER. {ACTIONS[args.action].__doc__}")
    return list(args.folder)


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "action", choices=ACTIONS, help=" ".join(f"{name}: {do.__doc__}" for name, do in ACTIONS.items())
    )
    parser.add_argument("folder", nargs="*", type=Path, metavar="FOLDER")
    parser.add_argument("--split", choices=catalog.SPLITS, default="dev", help="which tasks (default: dev)")
    parser.add_argument("--task", nargs="+", metavar="ID", help="these tasks, in place of a split")
    parser.add_argument(
        "--skill-command", default="", metavar="COMMAND", help="export: offer it as ./run-skill, and log it"
    )
    parser.add_argument("--skill-file", type=Path, metavar="FILE", help="export: the skill's instructions")
    parser.add_argument("--again", action="store_true", help="grade: even what hasn't changed")
    parser.add_argument("--failures", action="store_true", help="report: also each failed check, with its reason")


def run(args: argparse.Namespace) -> int:
    return ACTIONS[args.action](args)
