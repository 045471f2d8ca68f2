"""The parts of index.bin that follow from the text alone, with no teacher."""

import json
import struct
from collections import Counter
from itertools import accumulate, pairwise
from pathlib import Path

from skill.guides.library import EXAMPLE_KEYS_PART, FRAMEWORK_PART
from skill.ranking import steering
from skill.ranking.search_index import POSTING
from skill.ranking.tokens import fold, split, stem

from ..corpus.frameworks import framework_variants, sections_of
from ..corpus.guides import Guide
from ..corpus.markdown import split_sections
from ..corpus.passages import passages
from ..corpus.support import example_entries, with_support
from ..corpus.training_queries import by_guide
from ..corpus.written import Written
from ..distil.vocabulary import CHUNK
from . import bm25
from .section_vectors import digest

Parts = dict[str, dict[str, bytes]]
TOPIC_FIELDS = ("names", "title", "description", "features", "keywords", "queries", "headings")
MIN_TOPIC_WORD_CHARS = 4
FLAGS = ("origin-trial", "keep-fallback")


def catalogue_line(guide: Guide, folder: Path) -> str:
    source = " ".join(guide.path.relative_to(folder).with_suffix("").as_posix().lower().split())
    flags = [flag for flag in FLAGS if str(guide.front_matter.get(flag)).lower() == "true"]
    lists = (guide.aliases, guide.features, guide.compat_keys, flags)
    return "\t".join(
        [guide.id, guide.category, guide.description, *(" ".join(" ".join(i).split()) for i in lists), source]
    )


def hit_line(guide: Guide) -> str:
    printed = json.dumps({"id": guide.id, "description": guide.description}, ensure_ascii=False, separators=(",", ":"))
    return "\t".join([guide.id, guide.description, printed, " ".join(slug for slug, _ in passages(guide))])


def outline(text: str) -> str:
    return "\n".join(f"{s.slug}\t{s.level}\t{s.line}\t{s.heading}" for s in split_sections(text) if s.level)


def topic_words(documents: list[dict[str, list[str]]]) -> list[str]:
    """What a typo may be corrected to, the most used first."""
    texts = (text for document in documents for field in TOPIC_FIELDS for text in document[field])
    counts = Counter(word for text in texts for word in split(text)[0])
    return [word for word, _ in counts.most_common() if len(word) >= MIN_TOPIC_WORD_CHARS and word.isalpha()]


def compounds(documents: list[dict[str, list[str]]]) -> dict[str, bytes]:
    """The parts of names that are mostly written apart (`dark-mode`, `showModal`), by their joined spelling."""
    texts = (text for document in documents for field, texts in document.items() if field != "code" for text in texts)
    lead: Counter[str] = Counter()
    parts = {}
    for chunk, count in Counter(chunk for text in texts for chunk in CHUNK.findall(fold(text))).items():
        words, names = split(chunk)
        if len(words) > 1 and names:
            lead[stem(names[0])] += count
            parts[stem(names[0])] = " ".join(words).encode()
        lead.subtract({stem(word): count for word in words})
    return {name: words for name, words in parts.items() if lead[name] > 0}


def steering_part(guides: list[Guide]) -> Parts:
    """The names by which a query points to a framework's guide. Most folders have none, and get no such part."""
    names = [
        f"{steering.plain(name)} {number}"
        for number, guide in enumerate(guides)
        for name in guide.front_matter.get("named-by", [])
        if steering.plain(name)
    ]
    return {steering.PART: {"names": " ".join(names).encode()}} if names else {}


def framework_part(folder: Path) -> Parts:
    sections = {name: text.encode() for name, text in sections_of(folder).items()}
    return {FRAMEWORK_PART: sections} if sections else {}


def example_keys_part(guides: list[Guide]) -> Parts:
    """Only guides with `compat-keys` get advice on fallbacks, so most folders have no such part."""
    keys = {guide.id: " ".join(entry.id for entry in example_entries(guide)).encode() for guide in guides}
    return {EXAMPLE_KEYS_PART: {id_: text for id_, text in keys.items() if text}} if any(keys.values()) else {}


def text_parts(guides: list[Guide], folder: Path, written: Written) -> Parts:
    queries = by_guide(written.training + written.situations)
    documents = [bm25.fields(guide, queries.get(guide.id, [])) for guide in guides]
    texts = {guide.id: with_support(guide) for guide in guides}
    own = [passages(guide) for guide in guides]
    return {
        "catalogue": {"guides": "\n".join(catalogue_line(guide, folder) for guide in guides).encode()},
        "texts": {id_: text.encode() for id_, text in texts.items()},
        "outlines": {id_: outline(text).encode() for id_, text in texts.items()},
        "hits": {"lines": "\n".join(map(hit_line, guides)).encode()},
        "postings": {
            term: b"".join(struct.pack(POSTING, *posting) for posting in weights.items())
            for term, weights in bm25.postings(documents).items()
            if len(term.encode()) < 256
        },
        "compounds": compounds(documents),
        "topic-words": {"all": " ".join(topic_words(documents)).encode()},
        "passages": {"digests": b"".join(digest(text) for found in own for _, text in found)},
        "search": {"spans": b"".join(struct.pack("<II", *s) for s in pairwise(accumulate(map(len, own), initial=0)))},
        **steering_part(guides),
        **example_keys_part(guides + framework_variants(guides, folder)),
        **framework_part(folder),
    }
