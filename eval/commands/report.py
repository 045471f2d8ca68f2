"""Summarise the agents' results in Markdown. The dashboard shows the same, with trends and each run's searches."""

import argparse
import json
from dataclasses import asdict
from pathlib import Path

from eval.agents.report.summary import by_night
from eval.agents.report.tables import markdown
from eval.agents.results import DEFAULT_FOLDER, VERSION, load_all
from skill.errors import SkillError


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--results", type=Path, metavar="DIR", help=f"default: {DEFAULT_FOLDER}")
    parser.add_argument("--json", action="store_true", help="the figures of every night")


def run(args: argparse.Namespace) -> int:
    folder = args.results or DEFAULT_FOLDER
    results = load_all(folder)
    if args.results and not results:
        raise SkillError(f"{folder} has no results. Give the folder that `agents --results` wrote to.")
    if args.json:
        print(json.dumps({"version": VERSION, "nights": [asdict(summary) for summary, _ in by_night(results)]}))
    else:
        print(markdown(results))
    return 0
