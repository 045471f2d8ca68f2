"""Each guide's situations as short Int8 vectors. Those that the last bake already holds are copied from it."""

import numpy as np

from skill.ranking.situations import DIGEST_BYTES, DIMENSIONS, PART, STEP
from skill.tables import Table

from ..corpus.training_queries import Query, by_guide
from ..distil.cache import embed
from ..distil.teachers import Teacher
from ..distil.word_table import projection_of
from .section_vectors import digest


def situation_vectors(
    teacher: Teacher, words: Table, situations: list[Query], previous: Table | None
) -> dict[str, bytes]:
    """By guide: the digest of its situations, then their values. `previous` must have the projection of `words`."""
    baked = previous.items(PART).values() if previous and PART in previous.parts else ()
    known = {value[:DIGEST_BYTES]: value for value in baked}
    texts = by_guide(situations)
    digests = {id_: digest("\n".join(own)) for id_, own in texts.items()}
    missing = {digests[id_]: own for id_, own in texts.items() if digests[id_] not in known}
    if flat := [text for own in missing.values() for text in own]:
        vectors = projection_of(words)(embed(teacher, flat, "query", "situations"))[:, :DIMENSIONS]
        rows = dict(zip(flat, np.round(vectors / STEP).astype(np.int8), strict=True))
        known |= {key: key + b"".join(rows[text].tobytes() for text in own) for key, own in missing.items()}
    return {id_: known[key] for id_, key in digests.items()}
