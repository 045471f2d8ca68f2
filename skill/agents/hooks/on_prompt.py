"""Name the guides that fit a prompt. A prompt mixes topics, so each sentence is searched for, and so is the whole."""

from __future__ import annotations

from ...ranking.rank import coverage, rank
from ...ranking.search_index import SearchIndex
from .platforms import is_about_another_interface, names_the_back_end

MOST_GUIDES = 3
MAX_TEXT_BYTES = 300  # with any agent's envelope, the reply is under 400
MAX_PROMPT_CHARS = 20_000
MAX_SENTENCE_CHARS = 400
MOST_SENTENCES = 12
# Tuned on eval/agents/prompts/tuning*. Coverage is the log-odds that each bake fits afresh, so these outlast a bake.
LEAST_COVERAGE = 2.0
BACK_END_PENALTY = 4.0
LEAST_BM25 = 4.5  # about one rare word. "yes" and "go on" have less, whatever their coverage
VOTE_HALVES_EVERY = 0.15  # of score behind the best guide
LEAST_SHARE = 0.15  # of the best guide's votes


def sentences_in(prompt: str) -> list[str]:
    """Without fenced code. Of a long prompt, the two ends: that is where people put the request."""
    if len(prompt) > MAX_PROMPT_CHARS:
        prompt = f"{prompt[: MAX_PROMPT_CHARS // 2]}\n{prompt[-MAX_PROMPT_CHARS // 2 :]}"
    prose = "\n".join(prompt.split("```")[::2])
    for ending in ".?!":
        prose = prose.replace(f"{ending} ", f"{ending}\n")
    sentences = [line.strip()[:MAX_SENTENCE_CHARS] for line in prose.splitlines() if line.strip()]
    half = MOST_SENTENCES // 2
    return sentences if len(sentences) <= MOST_SENTENCES else sentences[:half] + sentences[-half:]


class Match:
    """How well the guides answer one piece of a prompt."""

    def __init__(self, index: SearchIndex, text: str) -> None:
        self.text = text
        self.ranking = rank(index, text)
        self.coverage = coverage(index, self.ranking) - (BACK_END_PENALTY if names_the_back_end(text) else 0)
        self.bm25 = self.ranking.keywords.bm25[self.ranking.order[0]]

    def is_convincing(self) -> bool:
        return self.coverage >= LEAST_COVERAGE and self.bm25 >= LEAST_BM25

    def votes(self) -> dict[int, float]:
        """A piece that matches more words, and more surely, has more to give."""
        scores, best = self.ranking.scores, self.ranking.order[:10]
        top = max(scores[guide] for guide in best)
        return {guide: self.coverage * self.bm25 * 0.5 ** ((top - scores[guide]) / VOTE_HALVES_EVERY) for guide in best}


def guides_for(index: SearchIndex, prompt: str) -> list[str]:
    sentences = sentences_in(prompt)
    if is_about_another_interface(" ".join(sentences)):
        return []
    matches = [Match(index, sentence) for sentence in sentences]
    matches = [match for match in matches if match.coverage > 0]
    if len(matches) > 1:
        matches.append(Match(index, " ".join(match.text for match in matches)))
    if not any(match.is_convincing() for match in matches):
        return []
    votes: dict[int, float] = {}
    for match in matches:
        for guide, vote in match.votes().items():
            votes[guide] = votes.get(guide, 0.0) + max(vote, 0.0)
    best = sorted(votes, key=votes.__getitem__, reverse=True)[:MOST_GUIDES]
    return [index.guide_id(guide) for guide in best if votes[guide] >= LEAST_SHARE * votes[best[0]]]


def advice(prompt: str) -> str:
    guides = guides_for(SearchIndex(), prompt)
    while guides:
        text = (
            f"The modern-web skill has guides that may fit: {', '.join(guides)}. "
            "Before writing front-end code for this, `retrieve` those that do."
        )
        if len(text.encode()) <= MAX_TEXT_BYTES:
            return text
        guides.pop()
    return ""
