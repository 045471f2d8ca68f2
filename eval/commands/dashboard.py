"""Write the dashboard from whichever results exist."""

import argparse
from pathlib import Path

from jinja2 import Environment, PackageLoader, StrictUndefined

from eval import results
from eval.agents.report.tables import dashboard_section
from eval.dashboard.charts import hit_curves, latency_against_cost
from eval.search.metrics import METRICS, shown
from skill.atomic import write_atomically
from skill.errors import SkillError


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--results", type=Path, default=results.OUT, metavar="DIR", help="has search.json, speed.json")
    parser.add_argument("--agents", type=Path, metavar="DIR", help="the agent runs (default: RESULTS/agents)")
    parser.add_argument("--out", type=Path, metavar="FILE", help="default: RESULTS/dashboard.html")


def run(args: argparse.Namespace) -> int:
    files = {kind: args.results / f"{kind}.json" for kind in ("search", "speed")}
    found = {kind: results.load(path, kind) if path.exists() else None for kind, path in files.items()}
    runs = args.agents or args.results / "agents"
    if not (any(found.values()) or runs.exists()):
        raise SkillError(f"{args.results} holds no results. Run `make eval` or `make bench` first.")
    templates = Environment(loader=PackageLoader("eval.dashboard", "."), autoescape=True, undefined=StrictUndefined)
    page = templates.get_template("page.html").render(
        **found,
        agents=dashboard_section(runs) if runs.exists() else "",
        metrics=METRICS,
        shown=shown,
        hit_curves=hit_curves,
        latency_against_cost=latency_against_cost,
    )
    out = args.out or args.results / "dashboard.html"
    write_atomically(out, page.encode())
    print(out)
    return 0
