"""Calibrate every grader, and run each real CLI through the harness and our hooks against the scripted model."""

import argparse
import time
from collections.abc import Iterator
from pathlib import Path
from tempfile import TemporaryDirectory

from eval.agents import catalog
from eval.agents.grade.calibration import miscalibrations
from eval.agents.run import clis
from eval.agents.scripted.hook_proof import ROUTES, prove_hooks
from eval.agents.scripted.rehearsal import rehearse
from eval.browser.engines import launch


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("only", nargs="*", metavar="NAME", help="task ids and agent names (default: all)")


def checks(tasks: list[catalog.Task], agents: list[clis.Agent]) -> Iterator[tuple[str, list[str]]]:
    clis.install(agents)
    for agent in agents:
        with TemporaryDirectory() as results:
            yield f"{agent.name} {agent.version}", rehearse(agent.name, Path(results))
        for route in ROUTES[agent.name]:
            yield f"{agent.name}, hooks set up by {route}", prove_hooks(agent.name, route)
    if tasks:
        with launch("chromium") as driver:
            yield from ((task.id, miscalibrations(driver, task)) for task in tasks)


def run(args: argparse.Namespace) -> int:
    names = [name.lower() for name in args.only]
    agents = [agent for name, agent in clis.AGENTS.items() if name in names or not names]
    task_ids = [name for name in names if name not in clis.AGENTS]
    tasks = [task for task in catalog.select(task_ids) if task.guides] if task_ids or not names else []
    passed = failed = 0
    started = time.monotonic()
    for name, problems in checks(tasks, agents):
        passed += not problems
        failed += bool(problems)
        print(f"{time.monotonic() - started:4.0f} s  {name}: {'; '.join(problems) or 'ok'}", flush=True)
    print(f"{passed} passed, {failed} failed")
    return 1 if failed else 0
