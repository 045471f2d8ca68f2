"""Score our ranker with one part removed or changed at a time."""

import argparse

from tqdm import tqdm

from eval.search import corpus
from eval.search.scoreboard import ranking_table
from eval.search.settings import IndexSetting, Setting, Trials, Weights

ABLATIONS = {
    "None": Setting(),
    "No second look": Setting(IndexSetting(second_look=False)),
    "No written queries or situations": Setting(IndexSetting(written_keywords=False, second_look=False)),
    "No cosine to the card": Setting(weights=Weights(card_weight=0)),
    "No cosine to the first section": Setting(weights=Weights(opening_weight=0)),
    "No cosine to the best section": Setting(weights=Weights(section_weight=0)),
    "No word pairs": Setting(IndexSetting(pair_weight=0)),
    "The usual k1, 1.2": Setting(IndexSetting(k1=1.2)),
    "The usual b, 0.75": Setting(IndexSetting(b=0.75)),
    "The usual document frequency": Setting(IndexSetting(half_df_tf=0)),
}


def configure(parser: argparse.ArgumentParser) -> None:
    corpus.add_options(parser)


def run(args: argparse.Namespace) -> int:
    trials = Trials(corpus.load(args))
    answers = {name: trials.answers(setting) for name, setting in tqdm(ABLATIONS.items(), "Ablating", mininterval=2)}
    print(ranking_table("Change", trials.cases, answers))
    return 0
