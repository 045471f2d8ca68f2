"""The dashboard's charts, as SVG images in data URLs."""

import base64
import io
from itertools import cycle
from typing import Any

from matplotlib.figure import Figure
from matplotlib.ticker import LogLocator, NullFormatter, ScalarFormatter

from eval.search.metrics import DEPTH
from eval.search.scoreboard import ALL

EMPHASIS = {"ours": "#0b57d0", "peer": "#111111"}
OTHER_COLOURS = ("#e69f00", "#009e73", "#cc79a7", "#d55e00", "#56b4e9")


def data_url(figure: Figure) -> str:
    buffer = io.BytesIO()
    figure.savefig(buffer, format="svg", metadata={"Date": None})
    return "data:image/svg+xml;base64," + base64.b64encode(buffer.getvalue()).decode()


def literal(name: str) -> str:
    return name.replace("$", r"\$")  # or Matplotlib reads it as mathematics


def hit_curves(rankers: dict[str, Any]) -> str:
    first = next(iter(rankers.values()))
    lengths = [name for name, found in first["lengths"].items() if found["curve"]]
    figure = Figure(figsize=(11, 4.2), layout="constrained")
    panels = figure.subplots(1, 1 + len(lengths), sharey=True, squeeze=False)[0]
    others = cycle((colour, dash) for dash in ("--", ":") for colour in OTHER_COLOURS)
    for name, found in rankers.items():
        colour, dash = (EMPHASIS[name], "-") if name in EMPHASIS else next(others)
        for panel, length in zip(panels, [ALL, *lengths], strict=True):
            curve = (found[ALL] if length == ALL else found["lengths"][length])["curve"]
            label = literal(name) if length == ALL else None
            panel.plot(
                range(1, len(curve) + 1), curve, dash, color=colour, linewidth=2.4 if dash == "-" else 1.3, label=label
            )
            panel.set(title="All queries" if length == ALL else length, xlabel="K", xticks=[1, 3, 5, DEPTH])
            panel.grid(alpha=0.3)
    panels[0].set_ylabel("Hit@K, %")
    figure.legend(loc="outside lower center", ncols=6, frameon=False)
    return data_url(figure)


def latency_against_cost(rows: dict[str, dict[str, float]]) -> str:
    figure = Figure(figsize=(11, 3.8), layout="constrained")
    costs = {"peak_mb": "Peak memory, MB", "size_mb": "Size on disk, MB"}
    for panel, (cost, title) in zip(figure.subplots(1, 2, sharey=True), costs.items(), strict=True):
        for (name, row), colour, marker in zip(rows.items(), cycle(OTHER_COLOURS), cycle("osD^v<")):
            if cost in row:
                label = literal(name) if cost == "peak_mb" else None
                panel.scatter(row[cost], row["cold_ms"], color=EMPHASIS.get(name, colour), marker=marker, label=label)
        panel.set(xlabel=title, yscale="log", xlim=(0, None))
        panel.yaxis.set_major_locator(LogLocator(subs=(1, 2, 5)))
        panel.yaxis.set_major_formatter(ScalarFormatter())
        panel.yaxis.set_minor_formatter(NullFormatter())
        panel.grid(alpha=0.3, which="both")
    figure.axes[0].set_ylabel("Cold search, ms")
    figure.legend(loc="outside lower center", ncols=6, frameon=False)
    return data_url(figure)
