"""Which written queries a folder of guides gets, and what each is for."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from zlib import crc32

from skill.folders import DATA
from skill.guides.library import Library

from . import training_queries
from .guides import Guide
from .training_queries import Query

LIBRARY = Path(DATA, "guides").resolve()
CALIBRATION_SHARE = 4  # one written query in four is kept from training, to calibrate "not covered" on
STAND_INS = 30  # about as many as a bundled guide has situations


@dataclass
class Written:
    """A query's label is a guide's id, never an alias."""

    training: list[Query]
    calibration: list[Query]
    situations: list[Query]


def counterparts(guides: list[Guide]) -> dict[str, str]:
    """Each page's bundled guide, if most pages have one. In other docs a page named `security` is a coincidence."""
    bundled = Library().by_name
    found = {guide.id: bundled[guide.id].id for guide in guides if guide.id in bundled}
    return found if 2 * len(found) > len(guides) else {}


def own(path: Path, guides: list[Guide]) -> list[Query]:
    ids = {"": ""} | {name: guide.id for guide in guides for name in (guide.id, *guide.aliases)}
    return [Query(q.text, ids[q.guide], q.origin) for q in training_queries.read_written(path) if q.guide in ids]


def borrowed(path: Path, pages: dict[str, str], held_out: set[frozenset[str]]) -> list[Query]:
    """One that matches an evaluation query is left out, not refused: the bundled files aren't the user's to edit."""
    read = training_queries.read_written(path) if pages else []
    texts = training_queries.by_guide(
        query for query in read if training_queries.fingerprint(query.text) not in held_out
    )
    return [Query(text, page) for page, bundled in pages.items() for text in texts.get(bundled, [])]


def stand_ins(guide: Guide, held_out: set[frozenset[str]]) -> list[Query]:
    """A page's own words for its situations. With none, it reaches the top ten less often than its neighbours."""
    texts = [
        guide.id.replace("-", " "),
        guide.title,
        guide.description,
        *guide.keywords,
        *training_queries.spans(guide, 0),
    ]
    return [Query(text, guide.id) for text in texts if training_queries.fingerprint(text) not in held_out][:STAND_INS]


def written_queries(folder: Path, guides: list[Guide], files: Sequence[Path], held_out: set[frozenset[str]]) -> Written:
    bundled = (training_queries.WRITTEN, training_queries.SITUATIONS)
    if folder.resolve() == LIBRARY:
        direct, situations = (own(path, guides) for path in bundled)
    else:
        pages = counterparts(guides)
        direct, situations = (borrowed(path, pages, held_out) for path in bundled)
    direct += [query for file in files for query in own(file, guides)]
    training_queries.refuse_leaks(direct + situations, held_out)
    if described := {query.guide for query in situations}:
        situations += [query for guide in guides if guide.id not in described for query in stand_ins(guide, held_out)]
    kept_back = {query for query in direct if query.guide and crc32(query.text.encode()) % CALIBRATION_SHARE == 0}
    return Written([q for q in direct if q not in kept_back], [q for q in direct if q in kept_back], situations)
