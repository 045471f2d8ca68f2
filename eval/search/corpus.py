"""The library and the query sets that a benchmark command runs on, and the options that choose them."""

import argparse
import sys
from dataclasses import dataclass
from pathlib import Path

from build.corpus.training_queries import EVALUATION_SETS
from eval import peer
from skill.errors import SkillError
from skill.folders import DATA
from skill.guides.library import Library

from .query_sets import Case, read_cases, resolve


@dataclass
class Corpus:
    data: Path
    guides: Path  # only baselines that embed the guides afresh read these
    library: Library
    cases: list[Case]

    @property
    def canonical(self) -> dict[str, str]:
        return {name: guide.id for name, guide in self.library.by_name.items()}


def add_options(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--queries", type=Path, nargs="+", metavar="FILE", help="JSONL sets (default: our own)")
    parser.add_argument("--split", choices=("dev", "test"), default="dev", help="which of our own sets")
    parser.add_argument("--data", type=Path, default=Path(DATA), metavar="DIR", help="a baked folder")
    parser.add_argument("--guides", type=Path, default=Path(DATA, "guides"), metavar="DIR", help="its Markdown")
    parser.add_argument("--peer-guides", action="store_true", help="the peer's guides, baked by our pipeline")


def load(args: argparse.Namespace) -> Corpus:
    data, guides = peer.bake(args.queries or ()) if args.peer_guides else (args.data, args.guides)
    written = read_cases(args.queries or [EVALUATION_SETS / f"{kind}{args.split}.jsonl" for kind in ("", "off-topic-")])
    corpus = Corpus(data, guides, Library(str(data)), [])
    corpus.cases = resolve(written, corpus.canonical)
    if not corpus.cases:
        raise SkillError(f"No query expects a guide that is in {data}.")
    if left_out := len(written) - len(corpus.cases):
        print(f"Left out {left_out} of {len(written)} queries: their guides aren't in {data}.", file=sys.stderr)
    return corpus
