"""Benchmark `scan`: its precision on a labelled sample, its speed beside the peer's, and how its time grows."""

import argparse
import gc
import json
import random
import resource
import statistics
import subprocess
import sys
import time
from collections import Counter
from pathlib import Path
from typing import Any

from eval import peer
from skill.errors import SkillError
from skill.review.legacy.matching import Scanner
from skill.review.legacy.rules import RULES_FILE, load_rules
from skill.review.output.scan import Report

ROOT = Path(__file__).resolve().parents[2]
SCRATCH = ROOT / ".cache" / "scan"
SAMPLE = Path(__file__).with_name("scan-sample.jsonl")
PACKAGES = {"summernote@0.8.1": "src", "vue-material@1.0.0-beta-15": "src", "quasar@2.18.2": "src"}
SEED = 5
SAMPLE_SIZE = 100
HOSTILE_CHARS = 15_000
HOSTILE_UNITS = [
    *"{}<`/\"'\\ (",
    "/*",
    "<!--",
    "<a ",
    "<a b='",
    "`${",
    "=/[",
    "=<a>",
    "url(",
    "#{",
    "<script>",
    "<a b={",
]
BAIT = " </a> eval(a); a{outline:0}"  # a file is lexed only if some rule might match
MAX_GROWTH = 20  # ten times the input; quadratic work would take a hundred times as long


def source_folder(package: str) -> Path:
    folder = SCRATCH / package
    if not folder.exists():
        SCRATCH.mkdir(parents=True, exist_ok=True)
        archive = subprocess.check_output(["npm", "pack", "--silent", package], cwd=SCRATCH, text=True).strip()
        subprocess.run(["tar", "-xzf", archive], cwd=SCRATCH, check=True, capture_output=True)
        (SCRATCH / "package").rename(folder)
        (folder / ".git").mkdir()  # or this checkout's ignore rules would apply within it
    return folder / PACKAGES[package]


def all_findings() -> list[dict[str, Any]]:
    report = Report([str(source_folder(package)) for package in PACKAGES])
    return [
        {"file": Path(path).relative_to(SCRATCH).as_posix(), "line": finding.line, "rule": finding.rule.id}
        for path, finding in report.findings
    ]


def draw_sample() -> list[dict[str, Any]]:
    findings = all_findings()
    return [findings[index] for index in sorted(random.Random(SEED).sample(range(len(findings)), SAMPLE_SIZE))]


def precision() -> bool:
    """The figure is that of the sample as drawn: rules mended after reading it earn no credit."""
    rows = [json.loads(line) for line in SAMPLE.read_text(encoding="utf-8").splitlines()]
    current = {(finding["file"], finding["line"], finding["rule"]) for finding in all_findings()}
    still = Counter(row["right"] for row in rows if (row["file"], row["line"], row["rule"]) in current)
    right, rules = sum(row["right"] for row in rows), Counter(row["rule"] for row in rows)
    print(f"Precision as drawn: {right} of {len(rows)} right (model-labelled).")
    print(f"  {len(rules)} rules: {', '.join(f'{rule} {count}' for rule, count in rules.most_common())}")
    print(f"  Today's {len(current)} findings include {still[True]} of the right ones and {still[False]} of the wrong.")
    return still[True] >= 90


def timed(command: list[str]) -> tuple[float, float]:
    """CPU and wall-clock milliseconds."""
    before, start = resource.getrusage(resource.RUSAGE_CHILDREN), time.perf_counter()
    subprocess.run(command, stdout=subprocess.DEVNULL, env=peer.environment(), check=True)
    wall, after = time.perf_counter() - start, resource.getrusage(resource.RUSAGE_CHILDREN)
    return 1000 * (after.ru_utime + after.ru_stime - before.ru_utime - before.ru_stime), 1000 * wall


def speed(runs: int) -> bool:
    """The peer keeps its defaults, which leave out the tests and demos that we scan."""
    ours = [sys.executable, "-I", "-S", str(ROOT / "skill/__main__.py"), "scan"]
    theirs = [*peer.command(), "legacy-scan"]
    print(f"Speed: median of {runs} interleaved cold runs, CPU ms / wall ms")
    ahead = []
    for package in PACKAGES:
        commands = [[*tool, str(source_folder(package)), "--json"] for tool in (ours, theirs)]
        rounds = [[timed(command) for command in commands] for _ in range(runs + 1)][1:]  # the first fills caches
        (our_cpu, our_wall), (cpu, wall) = (
            [statistics.median(times[tool][kind] for times in rounds) for kind in (0, 1)] for tool in (0, 1)
        )
        print(f"  {package:<34} ours {our_cpu:5.0f} / {our_wall:5.0f}   peer {cpu:5.0f} / {wall:5.0f}")
        ahead.append(our_cpu <= cpu)
    return all(ahead)


def cpu_seconds(scanner: Scanner, source: str, dialect: str) -> float:
    start = time.process_time()
    scanner.scan(source, dialect)
    return time.process_time() - start


def growth_of(scanner: Scanner, source: str, dialect: str, ending: str = "") -> tuple[float, float]:
    """How many times longer ten copies take, and their seconds per megabyte."""
    small = min(cpu_seconds(scanner, source + ending, dialect) for _ in range(3))
    large = min(cpu_seconds(scanner, source * 10 + ending, dialect) for _ in range(2))
    return large / max(small, 0.001), large * 1e5 / len(source)


def hostile_inputs() -> list[tuple[str, str]]:
    """Unclosed syntax in each dialect, and each rule's example, whole and cut short, repeated on one line."""
    units = [(unit, dialect) for unit in HOSTILE_UNITS for dialect in ("jsx", "scss", "html", "svelte")]
    for rule in json.loads((ROOT / "data" / RULES_FILE).read_bytes())["rules"]:
        example, dialect = rule["matches"][0].replace("\n", " "), rule["language"].replace("js", "jsx")
        units += [(example, dialect), (example[: len(example) * 3 // 4].replace(";", " "), dialect)]
    return units


def growth() -> bool:
    gc.freeze()  # or a collection of the benchmark's own imports lands in one timing
    scanner = Scanner(load_rules())
    real = (source_folder("summernote@0.8.1") / "js/base/core/dom.js").read_text(encoding="utf-8")
    ratio, _ = growth_of(scanner, real, "jsx")
    print(f"Growth at ten times the size: {ratio:.1f}x on summernote's dom.js")
    results = []
    for unit, dialect in hostile_inputs():
        source = unit * (HOSTILE_CHARS // len(unit))
        results.append((*growth_of(scanner, source, dialect, BAIT), f"{unit[:40]!r} as {dialect}"))
    steepest, slowest = max(results), max(results, key=lambda result: result[1])
    print(f"  {len(results)} hostile inputs: median {statistics.median(result[0] for result in results):.1f}x")
    print(f"  steepest {steepest[0]:.1f}x ({steepest[2]}); slowest {slowest[1]:.1f} s/MB ({slowest[2]})")
    return max(ratio, steepest[0]) <= MAX_GROWTH


def main() -> int:
    parser = argparse.ArgumentParser(prog="python -m eval.scan_bench", description=__doc__)
    parser.add_argument("part", nargs="?", default="all", choices=("all", "precision", "speed", "growth", "draw"))
    parser.add_argument("--runs", type=int, default=7, help="timed runs of each tool on each package")
    options = parser.parse_args()
    checks = {"precision": precision, "speed": lambda: speed(max(1, options.runs)), "growth": growth}
    try:
        if options.part == "draw":
            print("\n".join(json.dumps(finding) for finding in draw_sample()))
            return 0
        passed = [check() for name, check in checks.items() if options.part in ("all", name)]
        return 0 if all(passed) else 1
    except (SkillError, OSError, subprocess.CalledProcessError) as error:
        print(error, file=sys.stderr)
        return 1
