"""The figures for one agent on one night."""

from collections import Counter, defaultdict
from collections.abc import Iterable
from dataclasses import dataclass
from statistics import fmean

from eval.agents.results import Result

from .uplift import Uplift, uplift


@dataclass(frozen=True)
class Share:
    count: int
    total: int

    def __str__(self) -> str:
        return f"{self.count / self.total:.0%} ({self.count}/{self.total})" if self.total else "–"


@dataclass(frozen=True)
class Summary:
    night: str
    agent: str
    model: str
    scripted: bool
    statuses: dict[str, dict[str, int]]  # by arm, since losing more runs from one arm would bias the rest
    uplift: Uplift | None
    by_guide: dict[str, Uplift]
    triggered_rightly: Share
    triggered_wrongly: Share
    guide_found: Share
    guide_retrieved: Share
    empty_searches: Share
    list_fallbacks: Share
    tokens_with: float | None
    tokens_without: float | None
    tokens_in_all: int

    @property
    def label(self) -> str:
        return f"{self.agent} ({self.model})" if self.model else self.agent


def share(facts: Iterable[bool]) -> Share:
    counts = Counter(facts)
    return Share(counts[True], counts.total())


def pairs_by_task(results: list[Result]) -> dict[str, list[tuple[float, float]]]:
    """A run counts only if its twin in the other arm was graded too."""
    passed = {(r.task, r.repeat, r.with_skill): r.passed for r in results if r.graded and not r.scripted}
    pairs: dict[str, list[tuple[float, float]]] = defaultdict(list)
    for task, repeat, with_skill in passed:
        if with_skill and (task, repeat, False) in passed:
            pairs[task].append((passed[task, repeat, True], passed[task, repeat, False]))
    return pairs


def mean_tokens(results: list[Result], with_skill: bool) -> float | None:
    spent = [r.tokens for r in results if r.graded and r.with_skill == with_skill and r.tokens is not None]
    return fmean(spent) if spent else None


def summarise(results: list[Result]) -> Summary:
    pairs = pairs_by_task(results)
    guide_of = {r.task: r.guides[0] for r in results if r.guides}
    guide_pairs: dict[str, list[tuple[float, float]]] = defaultdict(list)
    for task, runs in pairs.items():
        guide_pairs[guide_of[task]] += runs
    offered = [r for r in results if r.with_skill and r.status == "completed"]
    related = [r for r in offered if r.guides]
    triggered = [r for r in related if r.use.triggered]
    hits = [(r, [search.ids for search in r.use.searches if search.ids is not None]) for r in related]
    return Summary(
        night=results[0].night,
        agent=results[0].agent,
        model=results[0].model,
        scripted=results[0].scripted,
        statuses={
            arm: dict(Counter(r.status for r in results if r.with_skill == (arm == "with")))
            for arm in ("with", "without")
        },
        # Repeats of a task aren't independent, so for the whole suite each task counts once.
        uplift=uplift([(fmean(a for a, _ in runs), fmean(b for _, b in runs)) for runs in pairs.values()]),
        by_guide={guide: found for guide, runs in sorted(guide_pairs.items()) if (found := uplift(runs))},
        triggered_rightly=share(r.use.triggered for r in related),
        triggered_wrongly=share(r.use.triggered for r in offered if not r.guides),
        guide_found=share(any(set(ids) & set(r.guides) for ids in lists) for r, lists in hits if lists),
        guide_retrieved=share(
            bool(set(r.use.retrieved) & set(r.guides)) for r in triggered if r.use.retrieved is not None
        ),
        empty_searches=share(not ids for _, lists in hits for ids in lists),
        list_fallbacks=share(r.use.listed for r in triggered if r.use.listed is not None),
        tokens_with=mean_tokens(results, True),
        tokens_without=mean_tokens(results, False),
        tokens_in_all=sum(r.tokens or 0 for r in results),
    )


def by_night(results: list[Result]) -> list[tuple[Summary, list[Result]]]:
    """Oldest first. Models are never pooled, and a scripted one never with a real one."""
    groups = defaultdict(list)
    for result in results:
        groups[result.night, result.agent, result.model, result.scripted].append(result)
    return [(summarise(group), group) for _, group in sorted(groups.items())]
