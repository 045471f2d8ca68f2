import json
import os
import subprocess
import sys

import pytest
from command_line import ROOT
from hypothesis import given, settings
from hypothesis import strategies as st

from skill import query_log


def entries(path):
    return [json.loads(line) for line in path.read_text(encoding="utf-8").splitlines()]


def test_holds_the_query_and_ids_and_nothing_else(tmp_path):
    log = tmp_path / "log.jsonl"
    query_log.append(str(log), "modal", ["dialog", "menu"])
    query_log.append(str(log), "sourdough", [])
    assert entries(log) == [
        {"v": 1, "query": "modal", "ids": ["dialog", "menu"]},
        {"v": 1, "query": "sourdough", "ids": []},
    ]


@settings(max_examples=50, derandomize=True, deadline=None)
@given(st.text(st.characters()))
def test_any_query_is_one_line(tmp_path_factory, query):
    log = tmp_path_factory.mktemp("log") / "log.jsonl"
    query_log.append(str(log), query, [])
    assert [entry["query"] for entry in entries(log)] == [json.loads(json.dumps(query))]


def test_parallel_writers_lose_nothing(tmp_path):
    log = tmp_path / "log.jsonl"
    script = (
        "import sys; from skill.query_log import append\n"
        "for n in range(100): append(sys.argv[1], sys.argv[2] * 9000, [str(n)])"
    )
    writers = [subprocess.Popen([sys.executable, "-S", "-c", script, str(log), letter], cwd=ROOT) for letter in "abcd"]
    assert [writer.wait() for writer in writers] == [0] * 4
    written = sorted((entry["query"], int(entry["ids"][0])) for entry in entries(log))
    assert written == [(letter * 9000, n) for letter in "abcd" for n in range(100)]


@pytest.mark.parametrize("name", ["", "missing/log.jsonl", "nul\0byte"])
def test_an_unusable_path_is_ignored(tmp_path, name):
    query_log.append(str(tmp_path / name), "modal", [])
    assert list(tmp_path.iterdir()) == []


@pytest.mark.skipif(sys.platform == "win32", reason="POSIX files")
def test_an_unread_pipe_does_not_block_and_a_new_log_is_private(tmp_path):
    os.mkfifo(tmp_path / "pipe")
    query_log.append(str(tmp_path / "pipe"), "modal", [])
    query_log.append(str(tmp_path / "log"), "modal", [])
    assert (tmp_path / "log").stat().st_mode & 0o077 == 0


def search(folder, **variables):
    env = {name: value for name, value in os.environ.items() if name not in ("MODERN_WEB_LOG", "DISABLE_TELEMETRY")}
    command = [sys.executable, "-I", "-S", str(ROOT / "skill" / "__main__.py"), "search", "modal", "dialog"]
    process = subprocess.run(command, cwd=folder, env={**env, **variables}, capture_output=True, check=True)
    return [hit["id"] for hit in json.loads(process.stdout)]


def test_search_logs_what_it_returned(tmp_path):
    ids = search(tmp_path, MODERN_WEB_LOG="log.jsonl")
    assert "dialog" in ids
    assert entries(tmp_path / "log.jsonl") == [{"v": 1, "query": "modal dialog", "ids": ids}]


@pytest.mark.parametrize(
    "variables",
    [{}, {"MODERN_WEB_LOG": "log.jsonl", "DISABLE_TELEMETRY": "1"}, {"MODERN_WEB_LOG": "missing/log.jsonl"}],
    ids=["off by default", "opted out", "unwritable"],
)
def test_search_works_and_writes_nothing(tmp_path, variables):
    assert "dialog" in search(tmp_path, **variables)
    assert list(tmp_path.iterdir()) == []
