import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from build.corpus.training_queries import fingerprint, read_written
from eval.__main__ import main
from eval.agents.report import mining
from eval.agents.report.mining import Sighting
from eval.agents.results import Result, Search, save
from eval.agents.run.query_logs import read_log
from eval.search.query_sets import read_cases
from skill import query_log

QUERIES = [f"widget{n} layout" for n in range(60)]


def seen(query, label="dialog", ids=("dialog",)):
    return Sighting(Search(query=query, ids=list(ids)), label, "agent")


def mine(sightings, trained=(), evaluated=()):
    return mining.mine(sightings, set(map(fingerprint, trained)), set(map(fingerprint, evaluated)))


def test_spellings_of_one_query_merge_and_the_commonest_label_wins():
    sightings = [seen("modal dialog"), seen("modal  dialog"), seen("Dialogs, modal", "menu"), seen("MODAL dialog", "?")]
    [item] = mine(sightings)
    assert (item.query, item.label, item.seen) == ("modal dialog", "dialog", 4)
    assert mine(reversed(sightings)) == [item]


def test_splits_are_stable():
    released = ["train", "train", "train", "train", "test", "train", "train", "test"]
    assert [mining.split_of(fingerprint(query)) for query in QUERIES[:8]] == released
    few, many = ({item.query: item.split for item in mine(map(seen, QUERIES[:n]))} for n in (20, 60))
    assert few.items() <= many.items()


def test_the_benchmark_and_trainer_read_disjoint_sets(tmp_path):
    mining.write_sets(mine(map(seen, QUERIES)), tmp_path)
    dev, test = ([case.query for case in read_cases([tmp_path / f"{split}.jsonl"])] for split in ("dev", "test"))
    train = read_written(tmp_path / "train.txt")
    assert sorted(dev + test + [query.text for query in train]) == sorted(QUERIES)
    assert {query.guide for query in train} == {"dialog"}


def test_a_query_trained_on_without_a_label_is_never_evaluated_once_it_has_one(tmp_path):
    counts = mining.write_sets(mine(seen(query, "?") for query in QUERIES), tmp_path)
    trained = {query.text for query in read_written(tmp_path / "train.txt")}
    assert (counts["dev.jsonl"], counts["test.jsonl"], counts["unlabelled.txt"]) == (0, 0, 60 - len(trained))
    assert trained == {item.query for item in mine(map(seen, QUERIES)) if item.split == "train"}


def test_nothing_leaks_to_or_from_the_projects_own_sets():
    assert {item.split for item in mine(map(seen, QUERIES), evaluated=QUERIES)} == {"known"}
    assert {item.split for item in mine(map(seen, QUERIES), trained=QUERIES)} == {"known", "train"}


def test_off_topic_queries_are_evaluated_but_are_neither_trained_on_nor_gaps(tmp_path):
    counts = mining.write_sets(mine(seen(query, None, ids=()) for query in QUERIES), tmp_path)
    assert (counts["train.txt"], counts["empty-searches.tsv"]) == (0, 0)
    assert {case.on_topic for case in read_cases([tmp_path / "dev.jsonl"])} == {False}


@settings(max_examples=40, derandomize=True, deadline=None)
@given(st.text('ab |#:\n\r\t\x1b\u2028"é', max_size=12))
def test_any_query_stays_one_training_query(tmp_path_factory, text):
    folder = tmp_path_factory.mktemp("mined")
    query = mining.one_line(f"word {text}")
    mining.write_sets([mining.Mined(query, "dialog", "x", "train", 1, 0)], folder)
    assert [(item.guide, item.text) for item in read_written(folder / "train.txt")] == [("dialog", query)]


def test_a_log_reads_the_same_however_it_was_saved(tmp_path):
    log = tmp_path / "log"
    for query in ("café", "bad \udcff byte"):
        query_log.append(str(log), query, ["a"])
    clean = read_log(log)
    assert clean == ([Search(query="café", ids=["a"]), Search(query="bad ? byte", ids=["a"])], 0)
    log.write_bytes(b"\xef\xbb\xbf" + log.read_bytes().replace(b"\n", b"\r\n\r\n") + b'{"v": 1, "que')
    assert read_log(log) == (clean[0], 1)


def test_mines_logs_and_real_runs_and_lists_empty_searches(tmp_path, capsys):
    for query in ("rare gizmo", "common gizmo", "Common gizmos"):
        query_log.append(str(tmp_path / "log"), query, [])
    for scripted in (True, False):
        use = {"searches": [{"query": "scripted gizmo" if scripted else "agent gizmo", "ids": ["tabs"]}]}
        fields = {"night": "n", "agent": "a", "task": "t", "with_skill": True, "repeat": 1, "status": "completed"}
        save(tmp_path / "n" / "a" / str(scripted), Result(**fields, guides=["menu"], scripted=scripted, use=use))
    assert main(["mine", str(tmp_path / "log"), "--results", str(tmp_path), "--out", str(tmp_path / "out")]) == 0
    assert capsys.readouterr().out.endswith("     2  Common gizmos\n     1  rare gizmo\n")
    lines = [line for path in (tmp_path / "out").iterdir() for line in path.read_text().splitlines()]
    assert ["menu" in line for line in lines if "agent gizmo" in line] == [True]
    assert not any("scripted" in line for line in lines)


@pytest.mark.parametrize(("text", "message"), [("hello", "isn't a UTF-8 query log"), ('{"v": 2}', "format 2")])
def test_a_file_that_is_no_log_gets_one_line(tmp_path, capsys, text, message):
    (tmp_path / "log").write_text(text)
    assert main(["mine", str(tmp_path / "log"), "--out", str(tmp_path / "out")]) == 1
    assert message in capsys.readouterr().err
    assert not (tmp_path / "out").exists()
