"""Plan a night's attempts, run those that have no result yet, and grade them."""

import threading
from collections.abc import Callable, Generator
from concurrent.futures import ThreadPoolExecutor, as_completed

from eval.agents.catalog import Task
from eval.agents.results import Grade, GradingError, Result, load, save
from eval.agents.site_files import Files, read_site
from skill.errors import SkillError

from .attempt import Attempt, Settings, make
from .clis import Agent

# A time-out is final, since trying again until an agent finishes would flatter it.
RETRIED = ("crashed", "rate_limited")


def plan(agents: list[Agent], tasks: list[Task], repeats: int, shard: tuple[int, int] = (1, 1)) -> list[Attempt]:
    """A task's two arms are neighbours in one shard, so that they meet the same conditions."""
    number, shards = shard
    return [
        Attempt(agent, task, with_skill, repeat)
        for repeat in range(1, repeats + 1)
        for task in tasks[number - 1 :: shards]
        for agent in agents
        for with_skill in ((True, False) if task.guides else (True,))
    ]


def earlier_result(attempt: Attempt, settings: Settings) -> Result | None:
    path = attempt.folder(settings) / "result.json"
    if not path.exists():
        return None
    result = load(path)
    if (result.model, result.scripted) != (settings.model, settings.scripted):
        raise SkillError(f"{path} came from another model. Give this run its own --night.")
    return None if result.status in RETRIED else result


def run(
    attempts: list[Attempt], settings: Settings, jobs: int, grade: Callable[[str, Files], Grade]
) -> Generator[tuple[Attempt, Result], None, None]:
    """Agents run `jobs` at a time. Grading stays on this thread, so there is only ever one browser."""

    def graded(attempt: Attempt, result: Result) -> tuple[Attempt, Result]:
        if result.status == "ungraded":
            folder = attempt.folder(settings)
            try:
                result.grade = grade(attempt.task.id, read_site(folder / "site"))
                result.status, result.detail = "completed", ""
            except GradingError as error:
                result.detail = str(error)
            save(folder, result)
        return attempt, result

    earlier = [(attempt, earlier_result(attempt, settings)) for attempt in attempts]
    stop = threading.Event()
    pool = ThreadPoolExecutor(jobs)
    try:
        running = {pool.submit(make, attempt, settings, stop): attempt for attempt, result in earlier if not result}
        yield from (graded(attempt, result) for attempt, result in earlier if result)
        yield from (graded(running[future], future.result()) for future in as_completed(running))
    finally:
        stop.set()
        pool.shutdown(cancel_futures=True)
