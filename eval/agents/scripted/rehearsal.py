"""Put a real CLI through the whole harness against the scripted model, and check each stage's result."""

import subprocess
import sys
from pathlib import Path

from eval.agents.report.summary import summarise
from eval.agents.report.tables import NOT_MEASURED, dashboard_section
from eval.agents.results import load_all

from .sandbox import sandboxed
from .scripted_model import READ, WRITTEN

TASK, UNRELATED = "confirm-delete", "vat-sum"
REPLIES = 5  # open the skill, search, retrieve, edit, finish


def rehearse(agent: str, results_dir: Path) -> list[str]:
    """What went wrong, if anything."""
    options = ["--scripted", "--agent", agent, "--task", TASK, UNRELATED, "--results", str(results_dir)]
    command = sandboxed([sys.executable, "-m", "eval", "agents", *options], results_dir)
    process = subprocess.run(command, env={}, capture_output=True, text=True, check=False)
    if process.returncode:
        return [" ".join(f"{process.stdout} {process.stderr}".split())[-900:]]
    results = load_all(results_dir)
    runs = {(result.task, result.with_skill): result for result in results}
    helped, alone, unrelated = runs[TASK, True], runs[TASK, False], runs[UNRELATED, True]
    summary, page = summarise(results), dashboard_section(results_dir)
    stages = {
        "discover the skill": helped.use.triggered,
        "search, and find the guide": summary.guide_found.count == 1,
        "retrieve the guide": summary.guide_retrieved.count == 1,
        "edit the site into a passing one": helped.passed,
        "count its tokens": helped.tokens == REPLIES * (READ + WRITTEN),
        "write the legacy solution without the skill": not alone.use.triggered and bool(alone.grade.get("native")),
        "leave the skill alone for an unrelated prompt": not unrelated.use.triggered,
        "get its searches into the report": any(f"<q>{search.query}</q>" in page for search in helped.use.searches),
        "keep a scripted uplift out of the report": summary.uplift is None and NOT_MEASURED[:25] in page,
    }
    return [f"didn't {stage}" for stage, done in stages.items() if not done]
