"""The results as tables: in Markdown for a terminal or a CI summary, and as the dashboard's section."""

from dataclasses import dataclass
from pathlib import Path

from jinja2 import Environment, FileSystemLoader, StrictUndefined

from eval.agents.results import Result, load_all

from .summary import Summary, by_night
from .uplift import Uplift

NOT_MEASURED = "No uplift is measured yet. To measure it, set an agent's API key and run: python -m eval agents"
SCRIPTED_NOTE = "Runs against a scripted model only show that the harness works, so they have no pass rate."
UPLIFT_COLUMNS = ["With the skill", "Without", "Uplift, points", "95% interval"]


@dataclass
class Table:
    title: str
    columns: list[str]
    rows: list[list[str]]
    folded: bool = False


def uplift_cells(uplift: Uplift) -> list[str]:
    rates = [f"{uplift.with_skill:.0%}", f"{uplift.without_skill:.0%}", f"{100 * uplift.change:+.0f}"]
    return [str(uplift.pairs), *rates, f"{100 * uplift.low:+.0f} to {100 * uplift.high:+.0f}"]


def count(tokens: float | None) -> str:
    return f"{tokens:,.0f}" if tokens else "–"


def latest(nights: list[tuple[Summary, list[Result]]]) -> list[tuple[Summary, list[Result]]]:
    """Each agent's newest night. Scripted nights show only until there is a real one."""
    real = [night for night in nights if not night[0].scripted]
    return list({summary.label: (summary, runs) for summary, runs in real or nights}.values())


def tables(nights: list[tuple[Summary, list[Result]]]) -> list[Table]:
    now = [summary for summary, _ in latest(nights)]
    history = [[s.night, s.label, *uplift_cells(s.uplift)] for s, _ in reversed(nights) if s.uplift]
    every = [
        Table(
            "Pass rate by agent",
            ["Agent", "Night", "Tasks", *UPLIFT_COLUMNS],
            [[s.label, s.night, *uplift_cells(s.uplift)] for s in now if s.uplift],
        ),
        Table(
            "Use of the skill",
            ["Agent", "Triggered rightly", "Triggered wrongly", "Guide found", "Guide retrieved"],
            [
                [s.label, *map(str, (s.triggered_rightly, s.triggered_wrongly, s.guide_found, s.guide_retrieved))]
                for s in now
            ],
        ),
        Table(
            "Dead ends and cost",
            ["Agent", "Empty searches", "Fell back to list", "Tokens a task, with", "Without", "Tokens in all"],
            [
                [
                    s.label,
                    *map(str, (s.empty_searches, s.list_fallbacks)),
                    *map(count, (s.tokens_with, s.tokens_without, s.tokens_in_all)),
                ]
                for s in now
            ],
        ),
        Table(
            "How runs ended",
            ["Agent", "With the skill", "Without"],
            [
                [s.label, *(", ".join(f"{n} {end}" for end, n in sorted(arm.items())) for arm in s.statuses.values())]
                for s in now
            ],
        ),
        Table(
            "Pass rate by guide",
            ["Guide", "Agent", "Pairs of runs", *UPLIFT_COLUMNS],
            sorted([guide, s.label, *uplift_cells(uplift)] for s in now for guide, uplift in s.by_guide.items()),
            folded=True,
        ),
        Table("Every night", ["Night", "Agent", "Tasks", *UPLIFT_COLUMNS], history, folded=True),
    ]
    return [table for table in every if table.rows]


def notes(nights: list[tuple[Summary, list[Result]]]) -> list[str]:
    measured = any(summary.uplift for summary, _ in nights)
    scripted = any(summary.scripted for summary, _ in latest(nights))
    return [NOT_MEASURED] * (not measured) + [SCRIPTED_NOTE] * scripted


def markdown(results: list[Result]) -> str:
    nights = by_night(results)
    blocks = notes(nights)
    for table in tables(nights):
        rows = [table.columns, ["---"] * len(table.columns), *table.rows]
        lines = ("| " + " | ".join(" ".join(cell.replace("|", "/").split()) for cell in row) + " |" for row in rows)
        blocks += [f"### {table.title}", "\n".join(lines)]
    return "\n\n".join(blocks)


def dashboard_section(results_dir: Path) -> str:
    nights = by_night(load_all(results_dir))
    trends: dict[str, list[Summary]] = {}
    for summary, _ in nights:
        if summary.uplift:
            trends.setdefault(summary.label, []).append(summary)
    templates = Environment(
        loader=FileSystemLoader(Path(__file__).parent), autoescape=True, undefined=StrictUndefined, trim_blocks=True
    )
    return templates.get_template("report.html").render(
        notes=notes(nights), tables=tables(nights), trends=trends, latest=latest(nights)
    )
