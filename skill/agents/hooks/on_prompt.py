"""Name the guides that fit a prompt. A prompt mixes topics, so it is searched a sentence or two at a time."""

from __future__ import annotations

from ...ranking.rank import coverage, rank
from ...ranking.search_index import SearchIndex
from ...ranking.tokens import terms
from ...ranking.vectors import embed
from .platforms import PAGE_TALK, SERVER_TALK, is_about_another_interface, names_the_back_end

MOST_GUIDES = 3
MAX_TEXT_BYTES = 300  # with any agent's envelope, the reply is under 400
MAX_PROMPT_CHARS = 20_000
MAX_SENTENCE_CHARS = 400
MOST_SENTENCES = 24
# Tuned on eval/agents/prompts/tuning*. Evidence is counted in BM25F points, of which a rare word gives about five.
LEAST_EVIDENCE = 5.6
MOST_KEYWORD_EVIDENCE = 10.0  # any long sentence shares words with some guide
LEAN_WEIGHT = 11.5
# "Add a toast" has too few words to gather points, so search's own rule for short queries lends it some.
SHORT_WORDS = 3
COVERAGE_WEIGHT = 0.3
BACK_END_PENALTY = 4.0
VOTE_HALVES_EVERY = 0.3  # of score behind the best guide
LEAST_SHARE = 0.25  # of the best guide's votes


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


def towards_the_page(index: SearchIndex) -> list[float]:
    """The direction from talk of servers to talk of pages. It is worked out here, so it suits any bake's vectors."""
    page, server = (embed(index.words, terms(talk)) for talk in (PAGE_TALK, SERVER_TALK))
    return [here - there for here, there in zip(page, server)]


class Match:
    """The evidence that one piece of a prompt asks for front-end work, and the guides that answer it."""

    def __init__(self, index: SearchIndex, text: str, direction: list[float]) -> None:
        self.ranking = ranking = rank(index, text)
        keywords = min(ranking.keywords.bm25[ranking.order[0]], MOST_KEYWORD_EVIDENCE)
        lean = sum(value * weight for value, weight in zip(ranking.meaning.vector, direction))
        self.evidence = keywords + LEAN_WEIGHT * lean
        if len(ranking.keywords.words) <= SHORT_WORDS:
            self.evidence += COVERAGE_WEIGHT * coverage(index, ranking)
        if names_the_back_end(text):
            self.evidence -= BACK_END_PENALTY

    def votes(self) -> dict[int, float]:
        scores, best = self.ranking.scores, self.ranking.order[:10]
        top = max(scores[guide] for guide in best)
        return {guide: max(self.evidence, 0) * 0.5 ** ((top - scores[guide]) / VOTE_HALVES_EVERY) for guide in best}


def guides_for(index: SearchIndex, prompt: str) -> list[str]:
    sentences = sentences_in(prompt)
    if is_about_another_interface(" ".join(sentences)):
        return []
    # One sentence often states the trouble, and the next asks for "it" to be mended.
    neighbours = [f"{first} {second}" for first, second in zip(sentences, sentences[1:])]
    direction = towards_the_page(index)
    matches = [Match(index, text, direction) for text in sentences + neighbours]
    if not any(match.evidence >= LEAST_EVIDENCE for match in matches):
        return []
    votes: dict[int, float] = {}
    for match in matches:
        for guide, vote in match.votes().items():
            votes[guide] = votes.get(guide, 0.0) + vote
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
