"""The benchmark's commands."""

import json
import shutil
import subprocess
from collections import Counter

import pytest
from command_line import ROOT
from fake_teacher import FakeTeacher

import skill
from build.corpus.training_queries import EVALUATION_SETS
from eval.__main__ import main
from eval.search import baselines, rankers
from eval.search.query_sets import read_cases
from eval.speed import timing

EXPECTED = {"restore snapshot": "snapshots", "refund invoice": "billing", "pager alerts": "tokens", "pizza": None}


def write_jsonl(path, rows):
    path.write_text("".join(json.dumps(row) + "\n" for row in rows))
    return str(path)


@pytest.fixture
def corpus(baked, docs, tmp_path):
    rows = [{"query": query, "expectedGuide": guide} for query, guide in EXPECTED.items()]
    return ["--data", str(baked), "--guides", str(docs), "--queries", write_jsonl(tmp_path / "set.jsonl", rows)]


def test_search_quality_is_at_the_floor_or_above():
    assert main(["search", "--split", "test", "--floor", str(EVALUATION_SETS / "floor.json")]) == 0


def test_every_guide_has_five_evaluation_queries():
    by_name = {name: guide.id for guide in skill.list_guides() for name in (guide.id, *guide.aliases)}
    cases = read_cases([EVALUATION_SETS / "dev.jsonl", EVALUATION_SETS / "test.jsonl"])
    counts = Counter(by_name[name] for case in cases for name in case.grades)
    assert [id_ for id_ in by_name.values() if counts[id_] < 5] == []


def test_every_baseline_runs_and_the_misses_are_listed(corpus, tmp_path, monkeypatch):
    monkeypatch.setattr(baselines, "make_teacher", lambda spec: FakeTeacher())
    names = ["ours", *baselines.BASELINES]
    assert main(["search", *corpus, "--rankers", *names, "--out", str(tmp_path / "search.json")]) == 0
    scored = json.loads((tmp_path / "search.json").read_text())["rankers"]
    assert {name: round(found["all"]["metrics"]["Hit@1"]) for name, found in scored.items()} == dict.fromkeys(names, 67)
    assert [miss["query"] for miss in scored["ours"]["misses"]] == ["pager alerts"]
    assert scored["ours"]["all"]["metrics"]["Rejected"] == 100


def test_a_drop_below_the_floor_fails(corpus, tmp_path, capsys):
    floor = tmp_path / "floor.json"
    assert main(["search", *corpus, "--set-floor", str(floor)]) == 0
    assert main(["search", *corpus, "--floor", str(floor)]) == 0
    floor.write_text(floor.read_text().replace('"Hit@1": 66.667', '"Hit@1": 70'))
    assert main(["search", *corpus, "--floor", str(floor)]) == 1
    assert "Hit@1 went from 70.0 to 66.7" in capsys.readouterr().err


def test_replay_and_compare_find_the_commit_that_broke_ranking(corpus, baked, tmp_path, monkeypatch, capsys):
    repo = tmp_path / "repo"
    shutil.copytree(ROOT / "skill", repo / "skill", ignore=shutil.ignore_patterns("__pycache__"))
    shutil.copytree(baked, repo / "data")
    ranking = repo / "skill" / "ranking" / "rank.py"
    source = ranking.read_text()
    git = ["git", "-C", str(repo), "-c", "user.name=Test", "-c", "user.email=test@example.com"]
    subprocess.run([*git, "init", "-q"], check=True)
    for message, text in {"Start": source, "Tidy": source + "\n", "Break": source.replace("reverse=True", "")}.items():
        ranking.write_text(text)
        subprocess.run([*git, "add", "-f", "."], check=True)
        subprocess.run([*git, "commit", "-qm", message], check=True)
    monkeypatch.setattr(rankers, "ROOT", repo)
    assert main(["replay", "HEAD~2..HEAD", "--metric", "Hit@1", *corpus]) == 0
    assert capsys.readouterr().out.endswith(" Break\n")
    assert main(["compare", "rev:HEAD", str(baked), *corpus]) == 0
    row = next(line for line in capsys.readouterr().out.splitlines() if "Hit@1 " in line)
    assert [cell.strip() for cell in row.split("|")[2:5]] == ["0.0", "66.7", "+66.7"]


def test_the_judge_grades_unlabelled_hits_once_and_reports_kappa(gemini, corpus, tmp_path, capsys):
    gemini.judge = lambda asked: json.dumps({"grade": 2 * (asked["query"].split()[0] in asked["guide"].lower())})
    labels = [{"query": "refund invoice", "labels": {"billing": 2, "alerts": 0, "tokens": 0, "backups": 2}}]
    options = ["judge", *corpus, "--out", str(tmp_path / "judged.jsonl")]
    assert main([*options, "--labels", write_jsonl(tmp_path / "labels.jsonl", labels)]) == 0
    assert ": 0.500 over 4 labels" in capsys.readouterr().out
    judged = {case.query: case.grades for case in read_cases([tmp_path / "judged.jsonl"])}
    assert judged["pager alerts"] == {"tokens": 2, "alerts": 2, "backups": 0, "billing": 0}
    gemini.calls.clear()
    assert main(options) == 0
    assert gemini.calls == []


def test_each_label_keeps_the_model_that_answered(gemini, corpus, tmp_path, capsys):
    gemini.judge = lambda asked: '{"grade": 1}'
    out = tmp_path / "judged.jsonl"
    write_jsonl(out, [{"query": "older", "labels": {"billing": 2}, "source": "mine"}])
    for model, depth in (("first-model", "1"), ("second-model", "4")):
        gemini.answering_model = model
        assert main(["judge", *corpus, "--out", str(out), "--rankers", "ours", "bm25", "--depth", depth]) == 0
        if model == "first-model":
            assert "model-labelled by first-model" in capsys.readouterr().out
            first = {row["query"]: row["judges"] for row in map(json.loads, out.read_text().splitlines())}
    rows = {row["query"]: row for row in map(json.loads, out.read_text().splitlines())}
    assert (rows["older"]["labels"], rows["older"]["judges"]) == ({"billing": 2}, {})
    assert all(judges.items() <= rows[query]["judges"].items() for query, judges in first.items())
    assert {model for row in rows.values() for model in row["judges"].values()} == {"first-model", "second-model"}


def test_a_judge_that_gives_no_grade_is_an_error(gemini, corpus, tmp_path, capsys):
    gemini.judge = lambda asked: '{"grade": 7}'
    assert main(["judge", *corpus, "--out", str(tmp_path / "judged.jsonl")]) == 1
    assert "no grade from 0 to 2" in capsys.readouterr().err


def test_multiplied_sections_give_the_same_answers(baked, tmp_path):
    timing.multiply(skill.Searcher(baked), 10, tmp_path / "x10")
    small, large = skill.Searcher(baked), skill.Searcher(tmp_path / "x10")
    assert len(large.index.scales) == 10 * len(small.index.scales)
    assert [vars(hit) for hit in large.search("partial refund")] == [
        vars(hit) for hit in small.search("partial refund")
    ]
