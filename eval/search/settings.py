"""Our ranker with some of its constants changed. The keyword index is rebuilt in memory; the vectors are kept."""

import struct
from dataclasses import asdict, dataclass, field
from functools import cache
from unittest.mock import patch

from build.bake import stale_parts
from build.corpus.guides import read_guides
from build.corpus.training_queries import by_guide, evaluation_fingerprints
from build.corpus.written import written_queries
from build.index import bm25
from skill.errors import SkillError
from skill.folders import INDEX_FILE
from skill.ranking import rank, situations
from skill.ranking.search_index import POSTING, SearchIndex
from skill.ranking.searcher import MAX_HITS
from skill.tables import Table, pack

from .corpus import Corpus
from .metrics import Answer


@dataclass(frozen=True)
class IndexSetting:
    """What a bake fixes. The defaults are the product's."""

    k1: float = bm25.K1
    b: float = bm25.B
    half_df_tf: float = bm25.HALF_DF_TF
    pair_weight: float = bm25.PAIR_WEIGHT
    written_keywords: bool = True  # written queries and situations are a BM25F field
    second_look: bool = True


@dataclass(frozen=True)
class Weights:
    """Each is the constant of `skill.ranking.rank` with that name in capitals."""

    card_weight: float = rank.CARD_WEIGHT
    opening_weight: float = rank.OPENING_WEIGHT
    section_weight: float = rank.SECTION_WEIGHT


@dataclass(frozen=True)
class Setting:
    index: IndexSetting = field(default_factory=IndexSetting)
    weights: Weights = field(default_factory=Weights)


class Trials:
    """Ranks a corpus's on-topic queries under any number of settings."""

    def __init__(self, corpus: Corpus) -> None:
        self.cases = [case for case in corpus.cases if case.on_topic]
        if not self.cases:
            raise SkillError("No query expects a guide, so there is no ranking to score.")
        options = corpus.options
        if stale_parts(corpus.guides, corpus.data, options):
            raise SkillError(f"{corpus.data} isn't a fresh bake of {corpus.guides} alone. Bake it, or set --guides.")
        self.baked = SearchIndex(corpus.data)
        self.guides = read_guides(corpus.guides)
        held_out = evaluation_fingerprints(options.evaluation_files)
        written = written_queries(corpus.guides, self.guides, options.query_files, held_out, options.situation_files)
        self.written_texts = by_guide(written.training + written.situations)
        self.index_for = cache(self.build_index)

    def build_index(self, setting: IndexSetting) -> SearchIndex:
        texts = self.written_texts if setting.written_keywords else {}
        documents = [bm25.fields(guide, texts.get(guide.id, [])) for guide in self.guides]
        with patch.multiple(bm25, K1=setting.k1, PAIR_WEIGHT=setting.pair_weight):
            postings = bm25.postings(documents, setting.b, setting.half_df_tf)
        table = self.baked.table
        parts = {name: table.items(name) for name in table.parts}
        parts["postings"] = {
            term: b"".join(struct.pack(POSTING, *posting) for posting in postings[term].items())
            for term in parts["postings"]
            if term in postings
        }
        if not setting.second_look:
            parts.pop(situations.PART, None)
        return SearchIndex(tables=(Table(INDEX_FILE, pack(parts)), self.baked.words))

    def answers(self, setting: Setting) -> list[Answer]:
        """One for each of `cases`. "Not covered" is left out, since it was fitted to the product's setting."""
        index = self.index_for(setting.index)
        constants = {name.upper(): value for name, value in asdict(setting.weights).items()}
        with patch.multiple(rank, **constants):
            orders = [rank.rank(index, case.query).order for case in self.cases]
        return [Answer([index.guide_id(guide) for guide in order[:MAX_HITS]], size=0) for order in orders]
