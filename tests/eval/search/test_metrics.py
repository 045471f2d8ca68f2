import random

import ir_measures
import pytest
from ir_measures import RR, Success, nDCG

from eval.search.metrics import Answer, paired_interval, summarise
from eval.search.query_sets import Case, read_cases, resolve
from skill.errors import SkillError


def test_metrics_agree_with_ir_measures():
    chance, ids = random.Random(0), [f"guide{number}" for number in range(25)]
    grades = [
        dict(zip(chance.sample(ids, 4), [chance.randint(1, 2), *chance.choices(range(3), k=3)])) for _ in range(200)
    ]
    answers = [Answer(chance.sample(ids, chance.randint(0, 12)), 0) for _ in grades]
    ours = summarise([Case("query", labels, "test") for labels in grades], answers)
    qrels = {str(number): labels for number, labels in enumerate(grades)}
    run = {str(n): {id_: -float(rank) for rank, id_ in enumerate(answer.ids)} for n, answer in enumerate(answers)}
    measures = {"MRR": RR @ 10, "nDCG": nDCG @ 10, **{f"Hit@{k}": Success @ k for k in (1, 3, 5, 10)}}
    theirs = ir_measures.calc_aggregate(measures.values(), qrels, run)
    for name, measure in measures.items():
        assert ours[name] == pytest.approx(theirs[measure] * (100 if name.startswith("Hit") else 1))


def test_an_empty_answer_is_right_only_off_topic():
    cases = [Case("a", {"x": 2}, "")] * 4 + [Case("b", {}, "")] * 2
    empty, found = Answer([], 3), Answer(["x"], 43)
    metrics = summarise(cases, [empty, found, found, found, empty, found])
    assert (metrics["False empty"], metrics["Rejected"], metrics["Hit@1"], metrics["Bytes"]) == (25, 50, 75, 33)


def test_the_interval_widens_when_queries_share_a_guide():
    before, after = [0.0] * 100, [1.0] * 50 + [0.0] * 50
    change, low, high = paired_interval(before, after, [str(number) for number in range(100)])
    assert (change, low, high) == pytest.approx((0.5, 0.4, 0.6), abs=0.015)
    assert paired_interval(before, after, [str(number // 25) for number in range(100)])[1] < 0.3


def test_a_query_set_is_read_however_it_was_saved(tmp_path):
    lines = ['{"Query": "a", "expectedGuide": "OLD"}', "", '{"query": "b", "expectedGuide": null}']
    lines += [
        '{"query": "c", "labels": {"old": 1, "new": 2}, "source": "x"}',
        '{"query": "d", "expectedGuide": "gone"}',
    ]
    (tmp_path / "set.jsonl").write_bytes(("\ufeff" + "\r\n".join(lines)).encode())
    cases = resolve(read_cases([tmp_path / "set.jsonl"]), {"old": "new", "new": "new"})
    assert cases == [Case("a", {"new": 2}, "set"), Case("b", {}, "set"), Case("c", {"new": 2}, "x")]


@pytest.mark.parametrize("line", ["{", "[]", '{"query": "a"}', '{"query": "a", "labels": {"x": 3}}'])
def test_a_bad_line_is_named(tmp_path, line):
    (tmp_path / "set.jsonl").write_text(f"\n{line}\n")
    with pytest.raises(SkillError, match=r"set\.jsonl:2: "):
        read_cases([tmp_path / "set.jsonl"])
