"""Lend our written queries and situations to another library's pages on the same topics, for one benchmark row.

Most of the peer's pages have the id or alias of one of our guides. What they borrow is written to two files, which the
bake reads like any user's `--queries` and `--situations`.
"""

from collections.abc import Sequence
from pathlib import Path

from build.bake import Options
from build.corpus import training_queries
from build.corpus.guides import Guide, read_guides
from skill.atomic import write_atomically
from skill.guides.library import Library

STAND_INS = 30  # about as many as a bundled guide has situations
TextsByPage = dict[str, list[str]]


def borrowed(path: Path, pages: list[Guide]) -> TextsByPage:
    """For each page, the file's texts for the bundled guide that has the page's id as its id or alias."""
    bundled = Library().by_name
    texts = training_queries.by_guide(training_queries.read_written(path))
    return {page.id: texts.get(bundled[page.id].id, []) for page in pages if page.id in bundled}


def stand_ins(page: Guide) -> list[str]:
    """A page's own words, in place of situations, so that the second look treats it like its neighbours."""
    return [page.id.replace("-", " "), page.title, page.description, *page.keywords, *training_queries.spans(page, 0)]


def write_queries(path: Path, texts: TextsByPage) -> None:
    """As lines of `id: query`. A bar or a line break inside a text would split it, so those become spaces."""
    lines = (f"{id_}: {' '.join(text.replace('|', ' ').split())}\n" for id_, own in texts.items() for text in own)
    write_atomically(path, "".join(lines).encode())


def lend(guides: Path, scratch: Path, evaluation_files: Sequence[Path]) -> Options:
    """Write the two files in `scratch`, without any evaluation query, and return the options that bake with them."""
    pages = read_guides(guides)
    held_out = training_queries.evaluation_fingerprints(evaluation_files)

    def allowed(texts: list[str]) -> list[str]:
        return [text for text in texts if training_queries.fingerprint(text) not in held_out]

    queries = {id_: allowed(texts) for id_, texts in borrowed(training_queries.WRITTEN, pages).items()}
    situations = {id_: allowed(texts) for id_, texts in borrowed(training_queries.SITUATIONS, pages).items()}
    for page in pages:
        if not situations.get(page.id):
            situations[page.id] = allowed(stand_ins(page))[:STAND_INS]
    query_file, situation_file = scratch / "borrowed-queries.txt", scratch / "borrowed-situations.txt"
    write_queries(query_file, queries)
    write_queries(situation_file, situations)
    return Options(query_files=[query_file], situation_files=[situation_file], evaluation_files=evaluation_files)
