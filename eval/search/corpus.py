"""The library and the query sets that a benchmark command runs on, and the options that choose them."""

import argparse
import sys
from dataclasses import dataclass, field
from pathlib import Path

from build.bake import Options
from build.corpus.training_queries import EVALUATION_SETS
from eval import peer
from skill.errors import SkillError, UsageError
from skill.folders import DATA
from skill.guides.library import Library

from . import borrowing
from .query_sets import Case, read_cases, resolve


@dataclass
class Corpus:
    data: Path
    guides: Path  # the Markdown, for the baselines and ablations that index it afresh
    library: Library
    cases: list[Case]
    options: Options = field(default_factory=Options)  # what `data` was baked with

    @property
    def canonical(self) -> dict[str, str]:
        return {name: guide.id for name, guide in self.library.by_name.items()}


def add_options(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--queries", type=Path, nargs="+", metavar="FILE", help="JSONL sets (default: our own)")
    parser.add_argument("--split", choices=("dev", "test"), default="dev", help="which of our own sets")
    parser.add_argument("--data", type=Path, default=Path(DATA), metavar="DIR", help="a baked folder")
    parser.add_argument("--guides", type=Path, default=Path(DATA, "guides"), metavar="DIR", help="its Markdown")
    parser.add_argument("--peer-guides", action="store_true", help="the peer's guides, baked by our pipeline")
    parser.add_argument("--borrow", action="store_true", help="lend those our written queries and situations")


def bake_peer_guides(evaluation_files: list[Path], borrow: bool) -> tuple[Path, Path, Options]:
    """The baked folder, the Markdown, and the options of the bake."""
    guides = peer.stage_guides()
    if borrow:
        data, options = peer.BAKED_WITH_BORROWING, borrowing.lend(guides, peer.SCRATCH, evaluation_files)
    else:
        data, options = peer.BAKED, Options(evaluation_files=evaluation_files)
    peer.bake(guides, data, options)
    return data, guides, options


def load(args: argparse.Namespace) -> Corpus:
    if args.borrow and not args.peer_guides:
        raise UsageError("--borrow needs --peer-guides.")
    written = read_cases(args.queries or [EVALUATION_SETS / f"{kind}{args.split}.jsonl" for kind in ("", "off-topic-")])
    if args.peer_guides:
        data, guides, options = bake_peer_guides(args.queries or [], args.borrow)
    else:
        data, guides, options = args.data, args.guides, Options()
    corpus = Corpus(data, guides, Library(str(data)), [], options)
    corpus.cases = resolve(written, corpus.canonical)
    if not corpus.cases:
        raise SkillError(f"No query expects a guide that is in {data}.")
    if left_out := len(written) - len(corpus.cases):
        print(f"Left out {left_out} of {len(written)} queries: their guides aren't in {data}.", file=sys.stderr)
    return corpus
