"""Runs of a fake agent: a shell script given by a command template."""

import shlex
import signal
import subprocess
import sys
import threading
import time
from dataclasses import replace
from pathlib import Path

import psutil
import pytest
from command_line import ROOT

from eval.__main__ import main
from eval.agents.catalog import all_tasks, select
from eval.agents.results import ASPECTS, GradingError, load_all
from eval.agents.run import runner
from eval.agents.run.attempt import Settings
from eval.agents.run.clis import AGENTS, from_template
from eval.agents.run.process import run_bounded
from skill.errors import SkillError

PASS = dict.fromkeys(ASPECTS, "")


def template(script):
    return f"sh -c {shlex.quote(script)} agent {{prompt}}"


def run(folder, script, task="sign-in", grade=lambda *_: PASS, keys=None, **changes):
    agent = from_template("fake", template(script), ".agents/skills", list(keys or {}))
    settings = replace(Settings("night", folder, keys or {}, timeout=60), **changes)
    results = [result for _, result in runner.run(runner.plan([agent], select([task]), 1), settings, 2, grade)]
    return sorted(results, key=lambda result: not result.with_skill)


def eventually(condition):
    deadline = time.monotonic() + 60
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.02)


def is_gone(pid):
    try:
        return psutil.Process(int(pid)).status() == psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return True


def test_each_arm_gets_a_fresh_site_and_home_and_only_one_has_the_skill(tmp_path, monkeypatch):
    monkeypatch.setenv("UNRELATED_SECRET", "private")
    sites = []
    script = """printf %s "$1" >> prompt.txt; env > env.txt; ls "$HOME"/.agents/skills/* > skill.txt
        [ -z "$MODERN_WEB_LOG" ] || echo '{"v":1,"query":"login form","ids":["forms"]}' > "$MODERN_WEB_LOG" """
    helped, alone = run(tmp_path, script, grade=lambda _, files: sites.append(files) or PASS)
    assert (helped.passed, helped.use.searches[0].query, alone.use.triggered) == (True, "login form", False)
    assert [site["prompt.txt"] for site in sites] == [all_tasks()["sign-in"].full_prompt] * 2
    assert sorted("SKILL.md" in site["skill.txt"] for site in sites) == [False, True]
    assert not any("private" in site["env.txt"] or f"HOME={Path.home()}\n" in site["env.txt"] for site in sites)


def test_a_prompt_is_one_argument_and_never_a_template():
    prompt = "say '$(date)' {home} \"; ls"
    assert AGENTS["gemini"].arguments({"prompt": prompt, "home": "/h", "model": "", "url": ""})[1:3] == ["-p", prompt]


def test_keys_reach_the_agent_but_no_result(tmp_path):
    script = """echo "$KEY"; echo "bad $KEY" >&2; echo "$KEY" > "$KEY.js"
        echo "{\\"query\\":\\"$KEY\\",\\"ids\\":[]}" > "$MODERN_WEB_LOG"; exit 1"""
    [result] = run(tmp_path, script, task="vat-sum", keys={"KEY": "s3cret-value"})
    assert (result.detail, result.use.searches[0].query) == ("exit 1: bad [KEY]", "[KEY]")
    assert not [p for p in tmp_path.rglob("*") if p.is_file() and "s3cret" in p.name + p.read_text(encoding="utf-8")]


@pytest.mark.parametrize(
    ("script", "status"), [("exit 3", "crashed"), ("echo 'HTTP 429' >&2; exit 1", "rate_limited")], ids=["crash", "429"]
)
def test_trouble_is_not_a_failed_task_and_is_tried_again(tmp_path, script, status):
    assert [(result.status, result.graded) for result in run(tmp_path, script)] == [(status, False)] * 2
    assert [result.status for result in run(tmp_path, "true")] == ["completed"] * 2


def test_a_time_out_is_final(tmp_path):
    assert run(tmp_path, "sleep 60", task="vat-sum", timeout=0.1)[0].status == "timed_out"
    assert run(tmp_path, "true", task="vat-sum")[0].status == "timed_out"


def test_a_browser_failure_costs_no_second_attempt(tmp_path):
    def broken(*_):
        raise GradingError("no browser")

    assert [result.status for result in run(tmp_path, "echo 1 > first.js", grade=broken)] == ["ungraded"] * 2
    resumed = run(tmp_path, "exit 1", grade=lambda _, files: PASS if "first.js" in files else {"works": "lost"})
    assert [result.passed for result in resumed] == [True, True]


def test_a_night_keeps_to_one_model(tmp_path):
    run(tmp_path, "true", task="vat-sum", scripted=True)
    with pytest.raises(SkillError, match="came from another model"):
        run(tmp_path, "true", task="vat-sum")


def test_a_time_out_ends_children_even_in_other_groups(tmp_path, monkeypatch):
    # The clock jumps only once both children exist, so the test doesn't depend on the machine's speed.
    ticks = []
    monkeypatch.setattr(
        "eval.agents.run.process.monotonic", lambda: ticks.append((tmp_path / "ready").exists()) or 10 * sum(ticks)
    )
    script = "sleep 60 & echo $! > pids; set -m; sleep 60 & echo $! >> pids; touch ready; wait"
    assert run_bounded(["bash", "-c", script], tmp_path, {"PATH": "/bin:/usr/bin"}, 25, threading.Event()).code is None
    first, second = (tmp_path / "pids").read_text().split()
    eventually(lambda: is_gone(first) and is_gone(second))


def test_no_more_than_the_given_jobs_run_at_once(tmp_path, monkeypatch):
    running, peaks, pair = [], [], threading.Barrier(2, timeout=60)
    [finished] = run(tmp_path / "one", "true", task="vat-sum")

    def make(*_):
        running.append(1)
        pair.wait()
        time.sleep(0.01)
        peaks.append(len(running))
        running.pop()
        return finished

    monkeypatch.setattr(runner, "make", make)
    attempts = runner.plan([AGENTS["codex"]], select(["vat-sum"]), 8)
    assert len(list(runner.run(attempts, Settings("night", tmp_path, {}, 1), 2, None))) == 8
    assert max(peaks) == 2


def test_shards_cover_every_attempt_once_and_keep_arms_together():
    def names(shard):
        return [attempt.name for attempt in runner.plan(list(AGENTS.values()), select([]), 2, shard)]

    shards = [names((number, 4)) for number in (1, 2, 3, 4)]
    assert sorted(name for shard in shards for name in shard) == sorted(set(names((1, 1))))
    assert all(name.replace(".without.", ".with.") in shard for shard in shards for name in shard)


def test_killing_a_run_loses_no_finished_result_and_leaves_no_agent(tmp_path):
    calls, stuck, results = tmp_path / "calls", tmp_path / "stuck", tmp_path / "results"
    script = f'echo >> "{calls}"; [ $(wc -l < "{calls}") -ne 3 ] || (sleep 60 & echo $! > "{stuck}"; wait)'
    args = ["agents", "--agent", "fake", "--command", template(script), "--task", "vat-sum", "--repeats", "4"]
    args += ["--jobs", "1", "--night", "one", "--results", str(results)]
    harness = subprocess.Popen([sys.executable, "-m", "eval", *args], cwd=ROOT, stdout=subprocess.DEVNULL)
    eventually(lambda: stuck.exists() and stuck.read_text())
    harness.send_signal(signal.SIGKILL)
    harness.wait()
    eventually(lambda: is_gone(stuck.read_text()))
    finished = load_all(results)
    assert [result.repeat for result in finished] == [1, 2]

    assert main(args) == 0
    assert load_all(results)[:2] == finished
    assert [result.status for result in load_all(results)] == ["completed"] * 4
    assert calls.read_text().count("\n") == 5


@pytest.mark.parametrize(
    ("args", "message"),
    [
        ("agents", "No agent has a key"),
        ("agents --agent Codex", "CODEX_API_KEY is not set"),
        ("agents --agent other", "No agent 'other'"),
        ("agents --agent other --command sh", "needs {prompt}"),
        ("agents --agent other --command 'no-such-program {prompt}'", "not on PATH"),
        ("agents --agent other --command 'sh {prompt}' --skills-folder ../x", "within the run's home"),
        ("grade vat-sum .", "has no grader"),
        ("grade sign-in nowhere", "nowhere has no account.html"),
        ("report --results nowhere", "has no results"),
    ],
)
def test_bad_input_gets_one_line(args, message, capsys, monkeypatch):
    for agent in AGENTS.values():
        monkeypatch.delenv(agent.keys[0], raising=False)
    assert main(shlex.split(args)) in (1, 2)
    [line] = capsys.readouterr().err.splitlines()
    assert message in line
