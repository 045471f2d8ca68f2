"""The tasks are what the docs say, and their graders tell right from wrong."""

import re
from collections import Counter

import pytest

from eval.__main__ import main
from eval.outcomes import catalog, patches, projects
from eval.outcomes.grade.grading import Grader
from eval.outcomes.grade.visiting import chromium
from eval.outcomes.grades import CLEAN

TASKS = catalog.all_tasks()
API_NAMES = r"<dialog|popover|aria-|Intl\b|Observer|localStorage|clipboard|AbortController|anchor|sticky|container quer"


def test_the_mix_of_tasks():
    assert Counter(task.app for task in TASKS.values()) == {"plain": 30, "react": 14, "svelte": 14, "vue": 14}
    assert sum(task.is_bug for task in TASKS.values()) == 18


def test_the_mix_of_tickets():
    tickets = catalog.in_split("all-tickets")
    assert Counter(task.app for task in tickets) == {"react": 4, "svelte": 4, "vue": 4}
    assert sum(task.is_bug for task in tickets) == 3
    assert all(7 <= len(task.checks()) <= 10 for task in tickets)


def test_the_test_split_is_the_seeded_third():
    test = catalog.in_split("test")
    assert [task.id for task in test] == catalog.draw_test_split()
    small = set(test) - set(catalog.in_split("all-tickets"))
    assert (len(small), sum(task.is_bug for task in small), sum(task.app == "plain" for task in small)) == (20, 5, 10)
    assert set(catalog.in_split("dev")) == set(TASKS.values()) - set(test)


def test_a_third_of_the_tickets_are_held_out_from_every_app():
    test, dev = catalog.in_split("test-tickets"), catalog.in_split("dev-tickets")
    assert (len(test), len(dev)) == (4, 8)
    assert {task.app for task in test} == {"react", "svelte", "vue"}
    assert set(dev) <= set(catalog.in_split("dev"))


def test_no_request_names_an_api():
    assert [id_ for id_, task in TASKS.items() if re.search(API_NAMES, task.request(), re.I)] == []


def test_every_kept_patch_still_fits_its_app(tmp_path):
    references = sorted(projects.HERE.glob("references/*.patch"))
    assert {path.stem for path in references} == set(TASKS)
    for app in {task.app for task in TASKS.values()}:
        projects.copy_app(app, tmp_path / app)
    for path in [*references, *projects.HERE.glob("solutions/*/*/*.patch")]:
        patches.git("apply", "--check", "--allow-empty", str(path), folder=tmp_path / TASKS[path.stem].app)


@pytest.mark.slow
def test_a_sample_of_the_graders_is_sound():
    sample = ["plain-wrong-results", "react-stray-shortcuts", "svelte-jumping-ticks", "vue-blank-report"]
    assert main(["outcomes", "prove", "--task", *sample]) == 0


@pytest.mark.slow
def test_a_feature_that_the_app_lacks_fails_only_in_older_browsers():
    task = TASKS["plain-wrong-results"]
    patch = catalog.reference(task).replace(b"(books ?? [])", b"(books ?? []).toSorted()")
    with chromium() as browser:
        grade = Grader(browser).grade(task, patch, first_check_only=True)
    assert grade.older_only == ["late_reply"]
    assert "toSorted" in grade.faults[CLEAN]
    assert grade.script_bytes > 100


@pytest.mark.slow
def test_a_type_error_counts():
    task = TASKS["react-stray-shortcuts"]
    with chromium() as browser:
        grade = Grader(browser).grade(task, catalog.reference(task).replace(b" as Element", b""), first_check_only=True)
    assert list(grade.failed) == [CLEAN]
    assert "error TS" in grade.faults[CLEAN]
