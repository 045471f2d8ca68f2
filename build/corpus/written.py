"""Which written queries and situations a folder of guides is baked with, and what each is used for."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from zlib import crc32

from skill.errors import SkillError
from skill.folders import DATA

from . import training_queries
from .guides import Guide
from .training_queries import Query

LIBRARY = Path(DATA, "guides").resolve()
CALIBRATION_SHARE = 4  # one written query in four is kept from training, to calibrate "not covered" on


@dataclass
class Written:
    """A query's label is a guide's id, never an alias."""

    training: list[Query]
    calibration: list[Query]
    situations: list[Query]


def read_for(guides: list[Guide], files: Sequence[Path]) -> list[Query]:
    """The files' queries that are labelled with an id or alias of these guides, or have no label."""
    ids = {"": ""} | {name: guide.id for guide in guides for name in (guide.id, *guide.aliases)}
    queries = (query for file in files for query in training_queries.read_written(file))
    return [Query(query.text, ids[query.guide], query.origin) for query in queries if query.guide in ids]


def read_situations(guides: list[Guide], files: Sequence[Path]) -> list[Query]:
    """A situation describes a guide, so one without a label is of no use."""
    situations = []
    for file in files:
        labelled = [query for query in read_for(guides, [file]) if query.guide]
        if not labelled:
            raise SkillError(f"No line of {file} starts with the id of one of these pages.")
        situations += labelled
    return situations


def written_queries(
    folder: Path,
    guides: list[Guide],
    query_files: Sequence[Path],
    held_out: set[frozenset[str]],
    situation_files: Sequence[Path] = (),
) -> Written:
    """Only the bundled guides get the bundled files. Elsewhere, a page named `security` is about something else."""
    if folder.resolve() == LIBRARY:
        query_files = [training_queries.WRITTEN, *query_files]
        situation_files = [training_queries.SITUATIONS, *situation_files]
    queries, situations = read_for(guides, query_files), read_situations(guides, situation_files)
    training_queries.refuse_leaks(queries + situations, held_out)
    kept_back = {query for query in queries if query.guide and crc32(query.text.encode()) % CALIBRATION_SHARE == 0}
    return Written(
        training=[query for query in queries if query not in kept_back],
        calibration=[query for query in queries if query in kept_back],
        situations=situations,
    )
