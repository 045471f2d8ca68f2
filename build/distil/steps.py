"""From a teacher, guides and queries to a word table."""

from collections.abc import Iterable

import numpy as np
from scipy import sparse

from skill.ranking.tokens import terms
from skill.tables import Table

from ..corpus.guides import Guide
from ..corpus.passages import card, passages
from ..corpus.training_queries import Query
from .cache import embed
from .teachers import Teacher, normalise
from .training import Examples, train
from .vocabulary import general_vocabulary, spellings, wordlist
from .word_table import Projection, decode_row, encode_row, projection_of, word_table

# Narrow ranges compress: the rows are most of the download. Rounding noise averages out over 256 dimensions.
TRAINED_RANGE = 31
UNTRAINED_RANGE = 5


def guide_vocabulary(guides: list[Guide]) -> dict[str, str]:
    """The terms of the cards, and those that the prose uses twice."""
    prose = (text for guide in guides for section in guide.sections for text in (section.heading, *section.prose))
    return spellings([*prose, *[card(guide) for guide in guides] * 2], min_count=2)


def term_matrix(texts: Iterable[str], vocabulary: list[str]) -> sparse.csr_array:
    from sklearn.feature_extraction.text import CountVectorizer

    counter = CountVectorizer(analyzer=terms, vocabulary=vocabulary, binary=True, dtype=np.float32)
    return sparse.csr_array(counter.transform(texts))


def distil(
    teacher: Teacher,
    guides: list[Guide],
    queries: list[Query],
    other_words: dict[str, str],
    base: Table | None,
    seed: int,
) -> Table:
    """Start each row as the teacher's vector for its word, or as `base` has it, and train those that queries use."""
    own = [passages(guide) for guide in guides]
    documents = embed(teacher, [text for found in own for _, text in found], "document", "sections")
    targets = embed(teacher, [query.text for query in queries], "query", "training queries")
    # As many queries as sections would weigh the two alike; twice as many leaves more room for other subjects.
    projection = projection_of(base) if base else Projection.fit(np.vstack([documents, targets[: 2 * len(documents)]]))

    rows = base.items("rows") if base else dict.fromkeys(spellings(wordlist("english.txt")), b"")
    in_use = spellings(query.text for query in queries) | guide_vocabulary(guides)
    wanted = other_words | ({} if base else general_vocabulary()) | in_use
    new = {term: spelling for term, spelling in wanted.items() if not rows.get(term)}
    fresh = dict(zip(new, projection(embed(teacher, list(new.values()), "query", "words")), strict=True)) if new else {}

    starts = np.cumsum([0] + [len(found) for found in own[:-1]])
    sections = projection(documents)
    centres = normalise(normalise(np.add.reduceat(sections, starts)) + sections[starts])
    number = {guide.id: index for index, guide in enumerate(guides)}
    labels = np.array([number.get(query.guide, -1) for query in queries])
    vocabulary = sorted(in_use)
    examples = Examples(
        term_matrix((query.text for query in queries), vocabulary), projection(targets), labels, centres
    )
    initial = np.array([fresh[term] if term in fresh else decode_row(rows[term]) for term in vocabulary])
    rows |= {term: encode_row(vector, UNTRAINED_RANGE) for term, vector in fresh.items()}
    rows |= {
        term: encode_row(row, TRAINED_RANGE)
        for term, row in zip(vocabulary, train(initial, examples, seed), strict=True)
    }
    trained_on = len(queries) + (int(base.require("about", "queries")) if base else 0)
    return word_table(rows, projection, {"teacher": teacher.name, "queries": trained_on, "seed": seed})
