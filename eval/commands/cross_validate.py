"""Score our ranker with its constants chosen on other queries than those that are scored."""

import argparse
from itertools import product

from tqdm import tqdm

from eval.search import corpus
from eval.search.cross_validation import FOLDS, cross_validate
from eval.search.scoreboard import ranking_table
from eval.search.settings import IndexSetting, Setting, Trials, Weights

GRID = [
    Setting(IndexSetting(k1=k1, b=b), Weights(card_weight=card, section_weight=section))
    for k1, b, card, section in product((1.2, 5, 10), (0.75, 1), (0.4, 0.8, 1.6), (0.4, 0.8, 1.6))
]


def configure(parser: argparse.ArgumentParser) -> None:
    corpus.add_options(parser)


def run(args: argparse.Namespace) -> int:
    trials = Trials(corpus.load(args))
    answers_by_setting = [trials.answers(setting) for setting in tqdm(GRID, "Trying settings", mininterval=2)]
    answers = {
        "As shipped": trials.answers(Setting()),
        f"Chosen among {len(GRID)}, in {FOLDS} folds": cross_validate(trials.cases, answers_by_setting),
    }
    print(ranking_table("Setting", trials.cases, answers))
    return 0
