"""The speed of `check` beside ESLint's Baseline plugins and a cold search, and how it grows with a file's size."""

import argparse
import gc
import os
import shutil
import statistics
from pathlib import Path

from eval import results
from eval.review import corpus, growth, linters, speed

SEARCH = ("search", "animate a dialog")
COMPAT_INPUTS = ("popover", ":has()", "AbortSignal.any")
LEAST_LEAD_ON_A_FILE = 10
MOST_SEARCHES = 5


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("part", nargs="?", default="all", choices=("all", "file", "project", "compat", "growth"))
    system_python = shutil.which("python3", path=os.defpath) or "python3"
    parser.add_argument("--python", default=system_python, help="the interpreter to time (default: the system's)")
    parser.add_argument("--runs", type=int, default=7, help="timed runs of each command; a third as many on a project")
    parser.add_argument("--cpu", action="store_true", help="CPU time and not wall time, for a busy machine")


def one_file(folder: Path, args: argparse.Namespace) -> bool:
    rows, passed = [], True
    for name, ending, languages in speed.TYPICAL:
        project = folder / name
        file = speed.typical_file(project, ending)
        commands = [speed.ours(args.python, project, *words) for words in (("check", file), SEARCH)]
        commands.append(speed.eslint(project, [file], languages))
        check, search, eslint = speed.medians(commands, max(1, args.runs), cpu=args.cpu)
        times = [f"{ms:.0f}" for ms in (check, eslint, search)]
        size = (project / file).stat().st_size
        rows.append([Path(file).name, size, *times, f"{eslint / check:.1f}", f"{check / search:.1f}"])
        passed &= eslint >= LEAST_LEAD_ON_A_FILE * check and check <= MOST_SEARCHES * search
    headers = ["One file", "Bytes", "check ms", "ESLint ms", "search ms", "ESLint / check", "check / search"]
    print(results.table(headers, rows), end="\n\n")
    return passed


def whole_projects(folder: Path, args: argparse.Namespace) -> bool:
    rows, passed = [], True
    for project in sorted(folder.iterdir()):
        files = linters.source_files(project)
        commands = [speed.ours(args.python, project, "check"), speed.eslint(project, files)]
        check, eslint = speed.medians(commands, max(1, args.runs // 3), cpu=args.cpu)
        rows.append([project.name, len(files), f"{check:.0f}", f"{eslint:.0f}", f"{eslint / check:.1f}"])
        passed &= check < eslint
    print(results.table(["Project", "Files", "check ms", "ESLint ms", "ESLint / check"], rows), end="\n\n")
    return passed


def compat(folder: Path, args: argparse.Namespace) -> bool:
    calls = [SEARCH, *(("compat", typed) for typed in COMPAT_INPUTS)]
    commands = [speed.ours(args.python, folder / "slidev", *words) for words in calls]
    times = speed.medians(commands, max(1, args.runs), cpu=args.cpu)
    rows = [[" ".join(words), f"{ms:.1f}", f"{ms / times[0]:.1f}"] for words, ms in zip(calls, times, strict=True)]
    print(results.table(["Command", "ms", "/ search"], rows), end="\n\n")
    return max(times) <= MOST_SEARCHES * times[0]


def ten_times_the_size(folder: Path, args: argparse.Namespace) -> bool:
    gc.freeze()  # or a collection of the benchmark's own imports lands in one timing
    passed = True
    for title, inputs in (("real files", growth.real_inputs(folder)), ("hostile texts", growth.hostile_inputs())):
        rows = list(inputs)
        steepest, slowest = max(rows, key=lambda row: row[1]), max(rows, key=lambda row: row[2])
        print(f"Ten times the size, {len(rows)} {title}: median {statistics.median(row[1] for row in rows):.1f}x")
        print(f"  steepest {steepest[1]:.1f}x ({steepest[0]}); slowest {slowest[2]:.1f} s/MB ({slowest[0]})")
        passed &= steepest[1] <= growth.MOST_GROWTH
    return passed


def run(args: argparse.Namespace) -> int:
    folder = corpus.folder_of("tune")
    parts = {"file": one_file, "project": whole_projects, "compat": compat, "growth": ten_times_the_size}
    passed = [part(folder, args) for name, part in parts.items() if args.part in ("all", name)]
    return 0 if all(passed) else 1
