"""The events here have the shapes that the pinned CLIs gave under the scripted model, or that their types declare."""

import json
import shlex

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from eval.agents.results import Search
from eval.agents.run.attempt import outcome
from eval.agents.run.clis import AGENTS
from eval.agents.run.process import Exit
from eval.agents.run.skill_use import invocations, skill_use
from eval.agents.run.transcripts import Call, Transcript

RUN = 'python3 -I -S "/h/skills/modern-web/skill/__main__.py"'
SEARCH, HITS = f'{RUN} search "modal dialog"', '[{"id":"dialog","description":"…"}]'
EVENTS = {
    "claude": [
        {
            "type": "assistant",
            "message": {"content": [{"type": "tool_use", "id": "1", "name": "Bash", "input": {"command": SEARCH}}]},
        },
        {"type": "user", "message": {"content": [{"type": "tool_result", "tool_use_id": "1", "content": HITS}]}},
        {
            "type": "result",
            "is_error": False,
            "usage": {"input_tokens": 60, "cache_read_input_tokens": 40, "output_tokens": 10},
        },
    ],
    "codex": [
        {"type": "item.started", "item": {"type": "command_execution", "command": SEARCH}},
        {
            "type": "item.completed",
            "item": {
                "type": "command_execution",
                "command": f"/bin/bash -lc {shlex.quote(SEARCH)}",
                "aggregated_output": HITS,
            },
        },
        {"type": "turn.completed", "usage": {"input_tokens": 100, "cached_input_tokens": 40, "output_tokens": 10}},
    ],
    "gemini": [
        {"type": "tool_use", "tool_name": "run_shell_command", "tool_id": "1", "parameters": {"command": SEARCH}},
        {"type": "tool_result", "tool_id": "1", "status": "success", "output": HITS},
        {"type": "result", "status": "success", "stats": {"total_tokens": 110}},
    ],
}
CLAUDE_FAILURE = {"type": "result", "subtype": "error_during_execution", "is_error": True}
quick = settings(max_examples=60, derandomize=True, deadline=None)


def lines(events):
    return "\r\n".join(map(json.dumps, events))


@pytest.mark.parametrize("agent", EVENTS)
def test_parses_searches_and_tokens_among_noise(agent):
    transcript = AGENTS[agent].parse(f'A notice\n[1]\n{lines(EVENTS[agent])}\n{{"type": "res')
    assert (transcript.finished, transcript.tokens) == (True, 110)
    assert skill_use(transcript, []).searches == [Search(query="modal dialog", ids=["dialog"])]


@pytest.mark.parametrize("agent", EVENTS)
@quick
@given(share=st.floats(0, 0.99))
def test_a_stream_cut_short_never_counts_as_finished(agent, share):
    stream = lines(EVENTS[agent])
    assert outcome(Exit(0, "", "", 1), AGENTS[agent].parse(stream[: int(share * len(stream))]))[0] == "crashed"


@pytest.mark.parametrize(
    ("agent", "event", "code", "stderr", "status"),
    [
        ("claude", {"type": "result", "is_error": True, "result": "Request rejected (429)"}, 1, "", "rate_limited"),
        ("claude", {"type": "system", "subtype": "api_retry", "error_status": 529}, None, "", "rate_limited"),
        ("claude", {"type": "result", "is_error": True, "result": "Invalid API key"}, 1, "", "crashed"),
        ("claude", {**CLAUDE_FAILURE, "errors": ["Stopped", "API Error: 429"]}, 1, "", "rate_limited"),
        ("claude", {**CLAUDE_FAILURE, "is_error": False, "errors": ["Overloaded"]}, 0, "", "rate_limited"),
        ("claude", {**CLAUDE_FAILURE, "errors": ["Out of memory"]}, 1, "", "crashed"),
        ("codex", {"type": "turn.failed", "error": {"message": "last status: 429"}}, 1, "", "rate_limited"),
        ("gemini", {"type": "init"}, None, "{ status: 429 }", "rate_limited"),
        ("gemini", {"type": "init"}, 1, "at run (chunk.js:429:12) at f (chunk.js:7:429)", "crashed"),
        ("gemini", {"type": "message", "content": "I will retry on 429, the rate limit"}, None, "", "timed_out"),
    ],
)
def test_tells_rate_limits_from_crashes_and_time_outs(agent, event, code, stderr, status):
    assert outcome(Exit(code, "", stderr, 1), AGENTS[agent].parse(lines([event])))[0] == status


def test_a_claude_failure_with_no_cause_keeps_that_of_the_last_retry():
    retry = {"type": "system", "subtype": "api_retry", "error_status": 429}
    transcript = AGENTS["claude"].parse(lines([retry, {**CLAUDE_FAILURE, "errors": []}]))
    assert outcome(Exit(1, "", "", 1), transcript)[0] == "rate_limited"


def test_claudes_tokens_include_its_subagents():
    main = {"inputTokens": 60, "cacheReadInputTokens": 40, "outputTokens": 10, "contextWindow": 200_000}
    subagent = {"inputTokens": 5, "cacheCreationInputTokens": 2, "outputTokens": 3, "thinkingTokens": 1}
    result = {**EVENTS["claude"][-1], "modelUsage": {"large": main, "small": subagent}}
    assert AGENTS["claude"].parse(lines([result])).tokens == 120


@pytest.mark.parametrize(
    ("command", "expected"),
    [
        (f"{RUN} search dark mode --limit 3 2>&1 | head", [("search", ["dark", "mode"])]),
        (
            f"{RUN} search 'a;b'; {RUN} list\n{RUN} retrieve x#y",
            [("search", ["a;b"]), ("list", []), ("retrieve", ["x#y"])],
        ),
        ('D=/x && python3 "$D/skill/__main__.py" \\\n retrieve tabs', [("retrieve", ["tabs"])]),
        ("cd x && python3 -m skill search tabs", [("search", ["tabs"])]),
        ("modern-web search tabs && echo it's", [("search", ["tabs"])]),
        ("npm search modern-web; echo 'modern-web search tabs'", []),
    ],
)
def test_finds_the_skills_commands_in_a_shell_line(command, expected):
    assert list(invocations(command)) == expected


@quick
@given(st.text("ab '\"$`\\;|#é-", max_size=20))
def test_any_quoted_query_survives(text):
    command = f"{RUN} search {shlex.quote('q' + text)} | head"
    assert list(invocations(f"bash -lc {shlex.quote(command)}")) == [("search", ["q" + text])]


def test_reading_the_skill_is_a_trigger_but_its_examples_are_not_searches():
    use = skill_use(Transcript([Call("shell", "cat /h/skills/modern-web/SKILL.md", SEARCH)]), [])
    assert (use.triggered, use.searches) == (True, [])
    assert not skill_use(Transcript([Call("Skill", '{"skill": "another"}')]), []).triggered


def test_the_log_outranks_the_transcript_and_unseen_output_is_not_empty():
    transcript = Transcript([Call("shell", f"{SEARCH} > hits; {RUN} retrieve Dialog#fallback,tabs; {RUN} list")])
    assert skill_use(transcript, []).searches == [Search(query="modal dialog", ids=None)]
    use = skill_use(transcript, [Search(query="modal dialog", ids=[])])
    assert (use.searches[0].ids, use.retrieved, use.listed) == ([], ["dialog", "tabs"], True)
