"""All the tasks, and their division into a dev split and a test split."""

import inspect
import pkgutil
import random
from collections.abc import Sequence
from functools import cache
from importlib import import_module

from skill.errors import UsageError

from . import tasks
from .projects import HERE
from .tasks.ticket import Ticket
from .visit.task import Task

SPLITS = ("dev", "test", "all", "dev-tickets", "test-tickets", "all-tickets")
TEST_SPLIT = HERE / "test-split.txt"
SEED = 17


@cache
def all_tasks() -> dict[str, type[Task]]:
    found = {}
    for module in pkgutil.walk_packages(tasks.__path__, f"{tasks.__name__}."):
        for _, member in inspect.getmembers(import_module(module.name), inspect.isclass):
            if issubclass(member, Task) and member.__module__ == module.name:
                found[member.id] = member
    return dict(sorted(found.items()))


def shuffled(*, tickets: bool) -> list[type[Task]]:
    found = [task for task in all_tasks().values() if issubclass(task, Ticket) == tickets]
    random.Random(SEED).shuffle(found)
    return found


def draw_test_split() -> list[str]:
    """Every third task, once they are shuffled within each group. TEST_SPLIT holds the result for good.

    The tickets are drawn apart, so that they don't disturb the draw of the small tasks.
    """
    small = sorted(shuffled(tickets=False), key=lambda task: (task.is_bug, task.app))
    tickets = sorted(shuffled(tickets=True), key=lambda task: task.app)
    return sorted(task.id for task in small[1::3] + tickets[1::3])


def in_split(split: str) -> list[type[Task]]:
    """With "-tickets" after its name, only the split's tickets."""
    name, _, only_tickets = split.partition("-")
    test_ids = TEST_SPLIT.read_text(encoding="utf-8").split()
    found = [task for task in all_tasks().values() if name in ("all", "test" if task.id in test_ids else "dev")]
    return [task for task in found if issubclass(task, Ticket) or not only_tickets]


def named(ids: Sequence[str]) -> list[type[Task]]:
    if unknown := [id_ for id_ in ids if id_ not in all_tasks()]:
        raise UsageError(f"No task is called {unknown[0]}. `python -m eval outcomes list` names them.")
    return [all_tasks()[id_] for id_ in ids]


def reference(task: type[Task]) -> bytes:
    return (HERE / "references" / f"{task.id}.patch").read_bytes()
