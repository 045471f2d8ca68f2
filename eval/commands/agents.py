"""Run coding agents on the tasks, with and without the skill. The same command again resumes."""

import argparse
import os
import re
import signal
import sys
from collections import Counter
from contextlib import ExitStack, closing
from datetime import UTC, datetime
from pathlib import Path

from build.sources.npm import package_file
from eval.agents import catalog
from eval.agents.grade.grading import grade_in_new_browser
from eval.agents.results import DEFAULT_FOLDER
from eval.agents.run import clis, runner
from eval.agents.run.attempt import Settings
from eval.agents.scripted.sandbox import is_offline
from eval.agents.scripted.scripted_model import MODEL, scripted_model
from eval.browser.engines import locate
from skill.errors import SkillError, UsageError

DUMMY_KEY = "dummy-key-for-the-scripted-model"


def positive(text: str) -> int:
    if not text.isdecimal() or int(text) < 1:
        raise argparse.ArgumentTypeError(f"{text!r} is not a whole number above 0")
    return int(text)


def shard(text: str) -> tuple[int, int]:
    match = re.fullmatch(r"(\d+)/(\d+)", text)
    if not match or not 1 <= int(match[1]) <= int(match[2]):
        raise argparse.ArgumentTypeError(f"{text!r} is not a shard such as 2/4")
    return int(match[1]), int(match[2])


def folder_name(text: str) -> str:
    if not re.fullmatch(r"\w[\w.-]{0,63}", text):
        raise argparse.ArgumentTypeError(f"{text!r} is not a name of letters, digits, dots and hyphens")
    return text.lower()


def configure(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("--agent", nargs="+", type=folder_name, default=[], help="claude, codex, gemini (default: each with a key)")
    add("--task", nargs="+", default=[], help="task ids (default: all)")
    add("--list", action="store_true", help="print the tasks and stop")
    add("--model", default="", help="passed to the CLI (default: its own choice)")
    add("--repeats", type=positive, default=1)
    add("--jobs", type=positive, default=2, help="agents running at once (default: 2)")
    add("--timeout", type=positive, default=600, help="seconds for one attempt (default: 600)")
    add("--shard", type=shard, default=(1, 1), metavar="I/N")
    add("--night", type=folder_name, default=f"{datetime.now(UTC):%F}", help="this run's name (default: today, UTC)")
    add("--results", type=Path, default=DEFAULT_FOLDER, metavar="DIR", help=f"default: {DEFAULT_FOLDER}")
    add("--scripted", action="store_true", help="use the stand-in model; such results never give a pass rate")
    other = parser.add_argument_group("any other agent, named by --agent").add_argument
    other("--command", metavar="TEMPLATE", help="with {prompt}, and optionally {workspace}, {home} and {model}")
    other("--skills-folder", default=".agents/skills", help="where it looks, under its home (default: %(default)s)")
    other("--key", nargs="+", default=[], metavar="VARIABLE", help="secrets to pass to it, and to keep out of results")


def choose_agents(args: argparse.Namespace) -> list[clis.Agent]:
    if args.command:
        if len(args.agent) != 1 or args.agent[0] in clis.AGENTS:
            raise UsageError("With --command, give the agent one name of its own: --agent NAME.")
        return [clis.from_template(args.agent[0], args.command, args.skills_folder, args.key)]
    for name in args.agent:
        if name not in clis.AGENTS:
            raise UsageError(f"No agent {name!r}. Choose from {', '.join(clis.AGENTS)}, or give its --command.")
    ready = [name for name, agent in clis.AGENTS.items() if args.scripted or all(map(os.environ.get, agent.keys))]
    if not args.agent and not ready:
        raise SkillError(f"No agent has a key. Set one of {', '.join(a.keys[0] for a in clis.AGENTS.values())}.")
    return [clis.AGENTS[name] for name in dict.fromkeys(args.agent or ready)]


def read_keys(agents: list[clis.Agent], scripted: bool) -> dict[str, str]:
    keys = {name: DUMMY_KEY if scripted else os.environ.get(name, "").strip() for a in agents for name in a.keys}
    if unset := [name for name, value in keys.items() if not value]:
        raise SkillError(f"{unset[0]} is not set.")
    return keys


def run(args: argparse.Namespace) -> int:
    tasks = catalog.select(args.task)
    if args.list:
        print("\n".join(f"{task.id:<22} {task.site:<8} {task.prompt}" for task in tasks))
        return 0
    if sys.platform == "win32":
        raise SkillError("Running agents needs Linux or macOS, for process groups.")
    agents = choose_agents(args)
    keys = read_keys(agents, args.scripted)
    if args.scripted and not args.command and not is_offline():
        raise SkillError(
            "--scripted runs real CLIs only where there is no network. Use `python -m eval check-harness`."
        )
    if any(task.guides for task in tasks):  # find out before any tokens are spent
        locate("chromium")
        package_file("axe-core/axe.min.js")
    clis.install(agents)
    attempts = runner.plan(agents, tasks, args.repeats, args.shard)
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    print(f"{len(attempts)} attempts. To resume, repeat this command with --night {args.night}.", flush=True)
    statuses: Counter[str] = Counter()
    with ExitStack() as stack:
        url = stack.enter_context(scripted_model()) if args.scripted else ""
        model = args.model or MODEL * args.scripted
        settings = Settings(args.night, args.results, keys, args.timeout, model, args.scripted, url)
        results = stack.enter_context(closing(runner.run(attempts, settings, args.jobs, grade_in_new_browser)))
        for attempt, result in results:
            statuses[result.status] += 1
            print(f"[{statuses.total()}/{len(attempts)}] {attempt.name}: {result.verdict}", flush=True)
    if unfinished := sum(statuses[status] for status in (*runner.RETRIED, "ungraded")):
        raise SkillError(f"{unfinished} of {len(attempts)} attempts have no result. Resume to try them again.")
    return 0
