"""Choose the terms that get a row in the word table, and the spelling that the teacher sees for each."""

import re
from collections import Counter
from collections.abc import Iterable
from functools import cache
from pathlib import Path

from skill.folders import DATA
from skill.ranking.tokens import split, stem

WORDLISTS = Path(DATA, "vocabulary")
ENGLISH_ROWS = 7000  # rarer English is known only as correctly spelt, which keeps the table small
CHUNK = re.compile(r"[:<@]?\w[\w.-]*\w|\w")


def wordlist(name: str) -> list[str]:
    return (WORDLISTS / name).read_text(encoding="utf-8").split()


@cache
def spelt_terms(chunk: str) -> list[tuple[str, str]]:
    words, names = split(chunk)
    return [(stem(word), word) for word in words] + [(stem(name), chunk + ">" * (chunk[0] == "<")) for name in names]


def spellings(texts: Iterable[str], min_count: int = 1) -> dict[str, str]:
    """Each term that occurs `min_count` times, with its commonest spelling."""
    counts = Counter(pair for text in texts for chunk in CHUNK.findall(text) for pair in spelt_terms(chunk))
    totals: Counter[str] = Counter()
    commonest: dict[str, str] = {}
    for (term, spelling), count in counts.most_common():
        totals[term] += count
        commonest.setdefault(term, spelling)
    return {term: spelling for term, spelling in commonest.items() if totals[term] >= min_count and not term.isdigit()}


def general_vocabulary() -> dict[str, str]:
    return spellings(wordlist("api-names.txt")) | spellings(wordlist("english.txt")[:ENGLISH_ROWS])
