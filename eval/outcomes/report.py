"""Compare arms on the tasks that all of them solved, with 95% intervals from a paired bootstrap over tasks."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from eval.results import table
from skill.errors import SkillError

from .arms import Arm, SkillUse
from .grades import Grade

RESAMPLES = 10_000
SEED = 0


class Measure(NamedTuple):
    """A ratio of two sums over tasks. `parts` gives one task's share of each."""

    name: str
    parts: Callable[[Grade, SkillUse], tuple[float, float]]
    is_percent: bool = True


def passed_in_current(grade: Grade) -> int:
    return len(grade.faults) - len(grade.failed) + len(grade.older_only)


MEASURES = (
    Measure("Checks passed", lambda grade, _: (len(grade.faults) - len(grade.failed), len(grade.faults))),
    Measure("Checks passed in a current browser", lambda grade, _: (passed_in_current(grade), len(grade.faults))),
    Measure("Tasks fully right", lambda grade, _: (not grade.failed, 1)),
    Measure("Native use", lambda grade, _: (bool(grade.native), grade.native is not None)),
    Measure("JavaScript bytes added, a task", lambda grade, _: (grade.script_bytes, 1), is_percent=False),
    Measure("Bytes read from the skill, a task", lambda _, use: (use.bytes_read, 1), is_percent=False),
)


def estimates(measure: Measure, arm: Arm, ids: Sequence[str]) -> NDArray[np.float64]:
    """The measure on the real tasks, then on each resample. The fixed seed gives all arms the same resamples."""
    parts = np.array([measure.parts(arm.grades[id_], arm.solved[id_]) for id_ in ids], dtype=float)
    draws = np.random.default_rng(SEED).integers(len(ids), size=(RESAMPLES, len(ids)))
    sums = parts[np.vstack([np.arange(len(ids)), draws])].sum(axis=1)
    with np.errstate(invalid="ignore"):
        return np.asarray(sums[:, 0] / sums[:, 1] * (100 if measure.is_percent else 1))


def with_interval(measure: Measure, values: NDArray[np.float64], *, is_change: bool = False) -> str:
    if np.isnan(values[0]):
        return "n/a"
    low, high = np.nanpercentile(values[1:], [2.5, 97.5])
    style = ("+" if is_change else "") + (".1f" if measure.is_percent else ",.0f")
    unit = (" points" if is_change else "%") if measure.is_percent else ""
    return f"{values[0]:{style}}{unit} ({low:{style}} to {high:{style}})"


def shared_tasks(arms: Sequence[Arm], wanted: Sequence[str]) -> list[str]:
    for arm in arms:
        if ungraded := [id_ for id_ in wanted if id_ in arm.solved and id_ not in arm.grades]:
            raise SkillError(f"{ungraded[0]} in {arm.folder} has no grade. Run `python -m eval outcomes grade` on it.")
    ids = [id_ for id_ in wanted if all(id_ in arm.solved for arm in arms)]
    if not ids:
        raise SkillError("No task of that split was solved in every arm.")
    return ids


def summary(arms: Sequence[Arm], ids: Sequence[str]) -> str:
    """Each arm, then each later arm's difference from each earlier one."""
    values = [[estimates(measure, arm, ids) for measure in MEASURES] for arm in arms]
    rows = [[arm.name, *map(with_interval, MEASURES, row)] for arm, row in zip(arms, values, strict=True)]
    for later in range(len(arms)):
        for earlier in range(later):
            changes = zip(MEASURES, values[later], values[earlier], strict=True)
            cells = [with_interval(measure, new - old, is_change=True) for measure, new, old in changes]
            rows.append([f"{arms[later].name} − {arms[earlier].name}", *cells])
    heading = f"{len(ids)} tasks, {sum(len(arms[0].grades[id_].faults) for id_ in ids)} checks, 95% intervals"
    return f"{heading}\n\n{table(['Arm', *(measure.name for measure in MEASURES)], rows)}"


def describe(id_: str, grade: Grade) -> str:
    lines = [f"{id_}: {len(grade.faults) - len(grade.failed)} of {len(grade.faults)}"]
    for check, fault in grade.failed.items():
        lines.append(f"  {check}{' (older browsers only)' * (check in grade.older_only)}: {fault}")
    return "\n".join(lines)


def failures(arm: Arm, ids: Sequence[str]) -> str:
    failed = [describe(id_, arm.grades[id_]) for id_ in ids if arm.grades[id_].failed]
    return "\n".join([f"Failed checks in {arm.name}:", *(failed or ["none"])])
