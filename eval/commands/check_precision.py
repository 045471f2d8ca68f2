"""How many of `check`'s findings are true: draw a sample from five real projects, or score its labels."""

import argparse
import json
from pathlib import Path

from eval import results
from eval.review import corpus, precision
from skill.atomic import write_atomically
from skill.errors import SkillError

LABELS = Path(precision.__file__).parent
HEADERS = ["Kind", "Drawn", "Rules", "True", "Precision", "Goal", "Moot"]
HEADERS += ["True, still reported", "False, still reported"]


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("action", choices=("draw", "score"), help="draw prints the sample and writes blank labels")
    parser.add_argument("--half", choices=corpus.HALVES, default="report")
    parser.add_argument("--labels", type=Path, metavar="FILE", help="default: eval/review/check-HALF.jsonl")


def run(args: argparse.Namespace) -> int:
    folder = corpus.folder_of(args.half)
    labels = args.labels or LABELS / f"check-{args.half}.jsonl"
    if args.action == "score":
        table, meets_goals = precision.score(precision.read_labels(labels), precision.all_findings(folder))
        print(results.table(HEADERS, table))
        return 0 if meets_goals else 1
    if labels.exists():
        raise SkillError(f"{labels} exists, and may hold labels. Give --labels another file.")
    sample = precision.draw(precision.all_findings(folder))
    write_atomically(labels, "".join(f"{json.dumps(precision.blank_label(row))}\n" for row in sample).encode())
    for number, row in enumerate(sample, 1):
        print(f"## {number}. {row['kind']}/{row['rule']} at {row['file']}:{row['line']}")
        print(
            *(f"{name}: {row[name]}" for name in ("target", "message", "fix", "keep", "imported_by") if name in row),
            sep="\n",
        )
        print(*precision.context_of(row, folder), "", sep="\n")
    print(f'The projects are in {folder}. In {labels}, set each "true", and give "why" where it is false.')
    return 0
