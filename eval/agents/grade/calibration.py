"""Prove that a grader tells a good solution from no solution and from an outdated one."""

from selenium.webdriver.remote.webdriver import WebDriver

from eval.agents.catalog import Task
from eval.agents.results import passes

from .grading import grade


def miscalibrations(driver: WebDriver, task: Task) -> list[str]:
    problems = []
    reference = grade(driver, task.id, task.solved(task.reference))
    problems += [f"the reference fails {aspect}: {why}" for aspect, why in reference.items() if why]
    if not grade(driver, task.id, task.untouched(), stop_at_fault=True)["works"]:
        problems.append("the untouched site already works")
    # A legacy solution that is merely broken would prove nothing about the other aspects.
    legacy = grade(driver, task.id, task.solved(task.legacy), stop_at_fault=True)
    if legacy["works"]:
        problems.append(f"the legacy solution doesn't work: {legacy['works']}")
    elif passes(legacy):
        problems.append("the legacy solution passes")
    for aspect, flaw in task.flaws.items():
        failed = [name for name, why in grade(driver, task.id, task.solved(task.reference, flaw)).items() if why]
        if failed != [aspect]:
            problems.append(f"a flaw in {aspect} fails {', '.join(failed) or 'nothing'}")
    return problems
