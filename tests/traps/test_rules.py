"""Each rule fires on its failing page and its other spellings, and on neither its fixed page nor its near misses."""

import pytest

from eval.review.traps.catalog import read_cases
from skill.review.engine import check_paths

CASES = read_cases()


def examples(kind):
    return [
        pytest.param(case.rule, files, id=f"{case.rule}-{number}")
        for case in CASES
        for number, files in enumerate(kind(case))
    ]


def rules_found(folder, files):
    for path, text in files.items():
        (folder / path).parent.mkdir(parents=True, exist_ok=True)
        (folder / path).write_text(text, encoding="utf-8")
    return {finding.rule for finding in check_paths([str(folder)], kinds=["trap"]).findings}


@pytest.mark.parametrize(("rule", "files"), examples(lambda case: [case.failing, *case.also]))
def test_a_mistake_is_found(rule, files, tmp_path):
    assert rule in rules_found(tmp_path, files)


@pytest.mark.parametrize(("rule", "files"), examples(lambda case: [case.fixed]))
def test_a_fixed_page_has_no_trap_at_all(rule, files, tmp_path):
    assert rules_found(tmp_path, files) == set()


@pytest.mark.parametrize(("rule", "files"), examples(lambda case: case.quiet))
def test_a_near_miss_is_passed_over(rule, files, tmp_path):
    assert rule not in rules_found(tmp_path, files)
