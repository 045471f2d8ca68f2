"""Guides in, a baked folder out."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from skill.atomic import write_atomically
from skill.errors import SkillError
from skill.folders import DATA, INDEX_FILE
from skill.ranking import situations
from skill.ranking.search_index import SearchIndex, words_file_name
from skill.ranking.searcher import Searcher
from skill.tables import Table, pack

from .corpus import training_queries
from .corpus.guides import Guide, read_guides
from .corpus.passages import passages
from .corpus.written import written_queries
from .distil.steps import distil, guide_vocabulary
from .distil.teachers import Teacher
from .distil.vocabulary import spellings
from .distil.word_table import teacher_of
from .index import coverage
from .index.section_vectors import section_vectors
from .index.situation_vectors import situation_vectors
from .index.text_parts import text_parts

QUERIES_FROM_SCRATCH = 31_000
QUERIES_ON_A_BASE = 8000
MAX_NEW_WORDS = 0.03  # a table that lacks more of the guides' words than this is trained further
MAX_GUIDES = 65_535  # postings number guides in 16 bits


@dataclass
class Options:
    query_files: Sequence[Path] = ()
    evaluation_files: Sequence[Path] = ()
    retrain: bool = False
    seed: int = 0
    situation_files: Sequence[Path] = ()


def open_baked(folder: Path) -> tuple[Table, Table] | None:
    """The folder's index and word table, read whole and checked, or None if it has no sound pair."""
    with suppress(OSError, SkillError):
        index = Table(INDEX_FILE, (folder / INDEX_FILE).read_bytes())
        name = index.require("search", "words-file").decode()
        words = Table(name, (folder / name).read_bytes())
        for table in (index, words):
            for part in table.parts:
                table.items(part)
        return (index, words) if name == words_file_name(words) else None
    return None


def fits(words: Table, guides: list[Guide]) -> bool:
    vocabulary = guide_vocabulary(guides)
    return sum(not words.get("rows", term) for term in vocabulary) <= MAX_NEW_WORDS * len(vocabulary)


def bake(folder: Path, out: Path, teacher: Teacher, options: Options) -> Searcher:
    guides = read_guides(folder)
    if len(guides) > MAX_GUIDES:
        raise SkillError(f"{folder} has {len(guides):,} pages; the limit is {MAX_GUIDES:,}.")
    held_out = training_queries.evaluation_fingerprints(options.evaluation_files)
    written = written_queries(folder, guides, options.query_files, held_out, options.situation_files)
    off_topic = training_queries.read_off_topic()
    training_queries.refuse_leaks(off_topic, held_out)
    parts = text_parts(guides, folder, written)
    out.mkdir(parents=True, exist_ok=True)  # fails now, not after the slow part

    earlier = (open_baked(place) for place in ([] if options.retrain else [out, Path(DATA)]))
    previous, words = next((pair for pair in earlier if pair and teacher_of(pair[1]) == teacher.name), (None, None))
    if not (words and fits(words, guides)):
        wanted = (QUERIES_ON_A_BASE if words else QUERIES_FROM_SCRATCH) - len(written.training)
        sampled = training_queries.sample_spans(guides, max(wanted, 0), options.seed, held_out)
        other_words = spellings(query.text for query in off_topic + written.calibration)
        words = distil(teacher, guides, sampled + written.training, other_words, words, options.seed)

    values, scales = section_vectors(teacher, words, [text for g in guides for _, text in passages(g)], previous)
    parts["vectors"] = {"by-dimension": values}
    if written.situations:
        parts[situations.PART] = situation_vectors(teacher, words, written.situations, previous)
    parts["search"] |= {"scales": scales, "words-file": words_file_name(words).encode(), "coverage": b""}
    draft = SearchIndex(tables=(Table("the new index", pack(parts)), words))
    covered, uncovered = ([query.text for query in group] for group in (written.calibration, off_topic))
    parts["search"] |= coverage.fit(draft, guides, covered, uncovered, options.seed)

    # The index names its word table, so replacing it last switches both at once.
    write_atomically(out / words_file_name(words), bytes(words.data))
    write_atomically(out / INDEX_FILE, pack(parts))
    for old in out.glob("words-" + "[0-9a-f]" * 8 + ".bin"):
        if old.name != words_file_name(words):
            old.unlink()
    return Searcher(out)


def stale_parts(folder: Path, out: Path, options: Options) -> list[str]:
    """The parts of the index that a bake would change. This needs no teacher."""
    guides = read_guides(folder)
    index = SearchIndex(out).table
    held_out = training_queries.evaluation_fingerprints(options.evaluation_files)
    written = written_queries(folder, guides, options.query_files, held_out, options.situation_files)
    parts = text_parts(guides, folder, written)
    spans = parts.pop("search")["spans"]
    stale = [name for name, entries in parts.items() if name not in index.parts or index.items(name) != entries]
    if index.require("search", "spans") != spans:
        stale.append("search")
    return stale
