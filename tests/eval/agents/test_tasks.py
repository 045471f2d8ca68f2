import re

import pytest

from eval.agents.catalog import all_tasks, select
from eval.agents.grade.graders import GRADERS
from eval.agents.grade.older_browser import misspell
from eval.agents.site_files import SIZE_LIMIT, read_site
from skill.errors import SkillError, UsageError

RELATED = [task for task in all_tasks().values() if task.guides]


def test_there_are_enough_tasks_and_each_has_a_grader():
    assert len(RELATED) >= 40
    assert len(all_tasks()) - len(RELATED) >= 20
    assert set(GRADERS) == {task.id for task in RELATED}


def test_solutions_apply_and_differ():
    for task in RELATED:
        flawed = [task.solved(task.reference, flaw) for flaw in task.flaws.values()]
        sites = [task.untouched(), task.solved(task.reference), task.solved(task.legacy), *flawed]
        assert len({str(site) for site in sites}) == len(sites), task.id


def test_prompts_give_away_neither_the_api_nor_the_skill():
    names = r"dialog|popover|<\w|\bintl\b|observer|storage|sticky|clamp|transition|autocomplete|aria|lazy|skill|guide"
    assert [task.id for task in RELATED if re.search(names, task.full_prompt, re.IGNORECASE)] == []


def test_select_ignores_case_and_suggests():
    assert [task.id for task in select(["Sign-In", "sign-in"])] == ["sign-in"]
    with pytest.raises(UsageError, match="Did you mean sign-in"):
        select(["signin"])


def test_an_older_browser_loses_a_feature_and_its_feature_test():
    source = "@supports (field-sizing: content) {} 'commandForElement' in button; showModal()"
    assert misspell(source) == "@supports (field-sizingx: content) {} 'commandForxElement' in button; showModal()"


def test_a_site_reads_the_same_however_it_was_saved(tmp_path):
    (tmp_path / "index.html").write_bytes(b"\xef\xbb\xbf<p>\r\n\xc3\xa9")
    (tmp_path / "link.txt").symlink_to(__file__)
    for hidden in (".git", "node_modules"):
        (tmp_path / hidden).mkdir()
        (tmp_path / hidden / "a.js").touch()
    assert read_site(tmp_path) == {"index.html": "<p>\né"}


def test_a_huge_site_is_refused(tmp_path):
    (tmp_path / "a.js").write_bytes(b" " * (SIZE_LIMIT + 1))
    with pytest.raises(SkillError, match="over 5 MB"):
        read_site(tmp_path)
