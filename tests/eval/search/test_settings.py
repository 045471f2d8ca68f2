"""Ablations and cross-validation."""

import json

import pytest
from sample_docs import write_docs

import skill
from eval.__main__ import main
from eval.commands.ablate import ABLATIONS
from eval.search.corpus import Corpus
from eval.search.cross_validation import cross_validate
from eval.search.metrics import Answer
from eval.search.query_sets import Case
from eval.search.settings import IndexSetting, Setting, Trials, Weights
from skill.errors import SkillError
from skill.guides.library import Library
from skill.ranking import rank

EXPECTED = {"restore snapshot": "backups", "refund invoice": "billing", "pager alerts": "tokens"}


@pytest.fixture
def trials(baked, docs):
    cases = [Case(query, {guide: 2}, "test") for query, guide in EXPECTED.items()]
    return Trials(Corpus(baked, docs, Library(str(baked)), cases))


@pytest.fixture
def options(baked, docs, tmp_path):
    rows = [{"query": query, "expectedGuide": guide} for query, guide in {**EXPECTED, "pizza": None}.items()]
    (tmp_path / "set.jsonl").write_text("\n".join(map(json.dumps, rows)))
    return ["--data", str(baked), "--guides", str(docs), "--queries", str(tmp_path / "set.jsonl")]


def test_the_default_setting_is_the_product(trials, baked):
    assert trials.index_for(IndexSetting()).table.items("postings") == trials.baked.table.items("postings")
    expected = [[hit.id for hit in skill.search(query, data=baked)] for query in EXPECTED]
    assert [answer.ids for answer in trials.answers(Setting())] == expected


@pytest.mark.parametrize("change", [{"k1": 1.2}, {"b": 0.75}, {"half_df_tf": 0}, {"pair_weight": 0}], ids=str)
def test_each_constant_of_the_index_takes_effect(trials, change):
    assert trials.index_for(IndexSetting(**change)).table.items("postings") != trials.baked.table.items("postings")


@pytest.mark.parametrize("name", ["card_weight", "opening_weight", "section_weight"])
def test_each_weight_takes_effect_and_is_put_back(trials, name):
    before = getattr(rank, name.upper())
    assert trials.answers(Setting(weights=Weights(**{name: -100})))[0].ids[0] != "backups"
    assert getattr(rank, name.upper()) == before


def test_ablate_prints_a_row_for_each_change(options, capsys):
    assert main(["ablate", *options]) == 0
    rows = [[cell.strip() for cell in line.split("|")[1:4]] for line in capsys.readouterr().out.splitlines()[2:]]
    assert rows[0] == ["None", "3", "66.7"]
    assert [row[0] for row in rows] == list(ABLATIONS)


def test_tables_of_other_text_are_refused(options, docs, capsys):
    write_docs(docs, {"kiln.md": "# Kiln\n\nFire the glaze slowly."})
    assert main(["ablate", *options]) == 1
    assert "isn't a fresh bake" in capsys.readouterr().err


def test_a_setting_gets_no_credit_from_the_queries_that_chose_it():
    """Each setting is right for one guide alone, so a choice made on other guides is always wrong."""
    cases = [Case(f"query {number}", {guide: 2}, "test") for guide in "abcde" for number in range(3)]
    specialists = [[Answer([guide], 0)] * len(cases) for guide in "abcde"]
    answers = cross_validate(cases, specialists)
    assert not any(answer.ids == [case.best_guide] for case, answer in zip(cases, answers, strict=True))

    always_right = [Answer([case.best_guide], 0) for case in cases]
    assert cross_validate(cases, [*specialists, always_right]) == always_right


def test_cross_validation_needs_a_guide_for_each_fold():
    with pytest.raises(SkillError, match="5 guides or more"):
        cross_validate([Case("query", {"a": 2}, "test")], [[Answer(["a"], 0)]])


def test_cross_validate_prints_the_shipped_and_the_chosen_score(options, monkeypatch, capsys):
    monkeypatch.setattr("eval.search.cross_validation.FOLDS", 3)
    assert main(["cross-validate", *options]) == 0
    assert [line.split("|")[3].strip() for line in capsys.readouterr().out.splitlines()[2:]] == ["66.7", "66.7"]
