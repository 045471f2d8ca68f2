"""Rewrite a query's words to the spellings that the guides use."""

from __future__ import annotations

from ..tables import Table
from .tokens import split, stem

MIN_TYPO_CHARS = 5  # shorter unknown words are usually acronyms
TWO_TYPOS_CHARS = 10
MAX_CORRECTIONS = 8  # a query with more unknown words isn't misspelt English


def is_within_edits(edits: int, typed: str, word: str) -> bool:
    """Whether that many insertions, deletions, substitutions or swaps of neighbours turn one into the other."""
    while typed and word and typed[0] == word[0]:
        typed, word = typed[1:], word[1:]
    if not (typed and word and edits):
        return len(typed) + len(word) <= edits
    rests = [(typed[1:], word[1:]), (typed[1:], word), (typed, word[1:])]
    if typed[:2] == word[1::-1]:
        rests.append((typed[2:], word[2:]))
    return any(is_within_edits(edits - 1, *rest) for rest in rests)


class Speller:
    """Joins, splits and corrects words, by what the index and the word table hold."""

    def __init__(self, index: Table, words: Table) -> None:
        self.index = index
        self.words = words

    def in_guides(self, term: str) -> bool:
        return self.index.get("postings", term) is not None

    def is_word(self, word: str) -> bool:
        """A real word stays as typed even if no guide has it: `pizza` mustn't become a hit."""
        return self.in_guides(stem(word)) or self.words.get("rows", stem(word)) is not None

    def correct(self, typed: str) -> list[str]:
        """Split an unknown word in two, or correct it: darkmode -> dark, mode; accordian -> accordion."""
        for at in range(2, len(typed) - 1):
            if self.in_guides(f"{stem(typed[:at])} {stem(typed[at:])}"):
                return [typed[:at], typed[at:]]
        if len(typed) >= MIN_TYPO_CHARS and typed.isalpha():
            letters = set(typed)
            for edits in (1, 2) if len(typed) >= TWO_TYPOS_CHARS else (1,):
                # Only the words that name topics are candidates, the most used first.
                for word in self.index.require("topic-words", "all").decode().split():
                    near = abs(len(word) - len(typed)) <= edits and len(letters.symmetric_difference(word)) <= 2 * edits
                    if near and is_within_edits(edits, typed, word):
                        return [word]
        return [typed]

    def respell(self, query: str) -> tuple[list[str], list[str]]:
        """The stems of the query's words in order, and of the whole names among them."""
        typed, names = split(query)
        words: list[str] = []
        corrections = 0
        for word in typed:
            if words and self.in_guides(stem(joined := words[-1] + word)):
                if not self.in_guides(f"{stem(words[-1])} {stem(word)}"):
                    words[-1] = joined  # tool tip -> tooltip
                    continue
                names.append(joined)  # show modal -> also showmodal
            if parts := self.index.get("compounds", stem(word)):
                names.append(word)  # showmodal -> also show, modal
                words += parts.decode().split()
            elif corrections == MAX_CORRECTIONS or self.is_word(word):
                words.append(word)
            else:
                corrections += 1
                words += self.correct(word)
        return [stem(word) for word in words], [stem(name) for name in names]
