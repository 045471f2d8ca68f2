import json
import random

import pytest

from eval.__main__ import main
from eval.agents.report.summary import Share, by_night, summarise
from eval.agents.report.tables import NOT_MEASURED, dashboard_section
from eval.agents.report.uplift import uplift, wilson
from eval.agents.results import ASPECTS, Result, load, save
from skill.errors import SkillError


def result(task="a", with_skill=True, passed=True, **changes):
    grade = dict.fromkeys(ASPECTS, "") | ({} if passed else {"native": "no"})
    fields = {"night": "2030-01-01", "agent": "x", "scripted": False, "guides": [f"guide-{task}"], "repeat": 1}
    return Result(**fields | {"task": task, "with_skill": with_skill, "status": "completed", "grade": grade} | changes)


def store(folder, results):
    for number, item in enumerate(results):
        save(folder / item.night / item.agent / str(number), item)


def test_wilson_agrees_with_scipy():
    from scipy.stats import binomtest

    below, above = wilson(7 / 20, 20)
    assert (0.35 - below, 0.35 + above) == pytest.approx(tuple(binomtest(7, 20).proportion_ci(method="wilson")))


@pytest.mark.parametrize(("tasks", "gain"), [(5, 0.3), (40, 0.3), (40, 0)])
def test_the_interval_covers_the_true_uplift_about_95_times_in_100(tasks, gain):
    rng = random.Random(0)

    def covers():
        ease = [rng.choice((0.1, 0.6)) for _ in range(tasks)]
        found = uplift([(rng.random() < p + gain, rng.random() < p) for p in ease])
        return found.low <= gain <= found.high

    assert 0.93 <= sum(covers() for _ in range(1000)) / 1000 <= 0.99


def test_one_pair_proves_nothing():
    assert uplift([(1, 0)]).low < 0


def test_only_pairs_with_both_arms_graded_count():
    summary = summarise(
        [
            *(result("a"), result("a", False, passed=False)),
            *(result("b"), result("b", False)),
            *(result("c"), result("c", False, status="rate_limited", grade={})),
        ]
    )
    assert (summary.uplift.pairs, summary.uplift.with_skill, summary.uplift.without_skill) == (2, 1, 0.5)
    assert {guide: found.change for guide, found in summary.by_guide.items()} == {"guide-a": 1, "guide-b": 0}
    assert summary.statuses["without"] == {"completed": 2, "rate_limited": 1}


def test_repeats_of_one_task_count_once_for_the_suite():
    summary = summarise([result("a", arm, arm, repeat=n) for arm in (True, False) for n in range(20)])
    assert (summary.uplift.pairs, summary.by_guide["guide-a"].pairs) == (1, 20)


def test_counts_how_the_skill_was_used():
    searches = [{"query": "p", "ids": []}, {"query": "q", "ids": ["other", "guide-a"]}, {"query": "r", "ids": None}]
    use = {"triggered": True, "searches": searches}
    summary = summarise(
        [
            result("a", use=use | {"retrieved": ["guide-a"], "listed": False}, tokens=300),
            result("b", use=use | {"retrieved": ["other"], "listed": True}, tokens=100),
            result("c"),
            result("c", False, tokens=50),
            result("d", guides=[], use={"triggered": True}, tokens=1),
            result("e", guides=[]),
        ]
    )
    assert (summary.triggered_rightly, summary.triggered_wrongly) == (Share(2, 3), Share(1, 2))
    assert (summary.guide_found, summary.guide_retrieved, summary.list_fallbacks) == (Share(1, 2),) * 3
    assert summary.empty_searches == Share(2, 4)
    assert (summary.tokens_with, summary.tokens_without, summary.tokens_in_all) == (200, 50, 451)


def test_a_scripted_model_gives_no_pass_rate_anywhere(tmp_path, capsys):
    store(tmp_path, [result(scripted=True), result("a", False, False, scripted=True)])
    assert main(["report", "--results", str(tmp_path)]) == 0
    for text in (capsys.readouterr().out, dashboard_section(tmp_path)):
        assert "No uplift is measured yet" in text
        assert not any(word in text for word in ("Pass rate by", "<svg", "passed", "failed"))
    main(["report", "--results", str(tmp_path), "--json"])
    [night] = json.loads(capsys.readouterr().out)["nights"]
    assert (night["uplift"], night["by_guide"]) == (None, {})


def test_models_are_never_pooled():
    nights = by_night([result(model="one"), result("a", False, model="two"), result("a", False, scripted=True)])
    assert [summary.uplift for summary, _ in nights] == [None] * 3


def test_the_dashboard_has_the_trend_and_keeps_searches_as_text(tmp_path):
    assert NOT_MEASURED[:25] in dashboard_section(tmp_path / "missing")
    use = {"searches": [{"query": "<dialog> & co", "ids": ["guide-a"]}]}
    nights = ("2030-01-01", "2030-01-02")
    store(tmp_path, [result("a", arm, arm, night=night, use=use) for night in nights for arm in (True, False)])
    page = dashboard_section(tmp_path)
    assert page.count("<circle") == 2
    assert "<td>+100</td>" in page
    assert "<q>&lt;dialog&gt; &amp; co</q>" in page
    assert "<b>guide-a</b>" in page
    assert NOT_MEASURED[:25] not in page


def test_results_of_format_1_still_open_and_others_are_named(tmp_path):
    path = tmp_path / "result.json"
    stored = """{"version": 1, "night": "n", "agent": "codex", "agent_version": "1", "model": "", "scripted": false,
        "task": "t", "guides": ["dialog"], "with_skill": true, "repeat": 1, "status": "completed", "detail": "",
        "seconds": 1.5, "tokens": 9, "grade": {"works": "", "native": "", "accessible": "", "fallback": ""},
        "use": {"triggered": true, "searches": [{"query": "q", "ids": []}], "retrieved": [], "listed": false}}"""
    path.write_text(stored, encoding="utf-8-sig")
    assert json.loads(stored).items() <= load(path).model_dump().items()
    for text, message in (
        (stored.replace(": 1,", ": 2,", 1), "format 2"),
        (stored[:50], "not a valid"),
        ("[]", "not a"),
    ):
        path.write_text(text)
        with pytest.raises(SkillError, match=message):
            load(path)
