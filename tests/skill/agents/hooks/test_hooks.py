"""Events in the shapes that the agents send. `make check-harness` has three of them send their own."""

import io
import json
import os
import subprocess
import sys
from pathlib import Path

import pytest
from command_line import ROOT
from hypothesis import given
from hypothesis import strategies as st

from skill.agents.hooks import memory, quick_json
from skill.agents.hooks.edits import Edit, Written
from skill.agents.hooks.formats import FORMATS
from skill.cli import main

OLD, NEW = "confirm('Old?');", "alert('New');"
JSON = st.recursive(
    st.none() | st.booleans() | st.integers() | st.text(),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.text(), inner, max_size=3),
    max_leaves=6,
)


@pytest.fixture
def hook(tmp_path, monkeypatch, capsys):
    """Send an event, and return the text for the model."""
    monkeypatch.chdir(tmp_path)
    (tmp_path / "package.json").write_text("{}")

    def send(event, agent="claude", limit=1500):
        content = event if isinstance(event, bytes) else json.dumps({"session_id": "one", **event}).encode()
        monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(content)))
        assert main(["hook", "--agent", agent]) == 0
        printed, complaint = capsys.readouterr()
        assert len(printed.encode()) < limit
        assert len(complaint.splitlines()) <= 1
        if not printed:
            return ""
        if agent == "cursor":
            return json.loads(printed)["additional_context"]
        (output,) = json.loads(printed).values()
        assert output["hookEventName"] == json.loads(content)["hook_event_name"]
        return output["additionalContext"]

    return send


def edited(old, new, name="a.js", agent="claude"):
    """Make an edit, and return the agent's event for it."""
    path = Path(name).absolute()
    before = path.read_text() if path.exists() else ""
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(before.replace(old, new) if old else new)
    given = {"file_path": str(path), **({"old_string": old, "new_string": new} if old else {"content": new})}
    if agent == "codex":
        lines = [*(f"-{line}" for line in old.splitlines()), *(f"+{line}" for line in new.splitlines())]
        head = f"*** Update File: {name}\n@@" if old else f"*** Add File: {name}"
        given = {"command": "\n".join(["*** Begin Patch", head, *lines, "*** End Patch"])}
    return {"hook_event_name": FORMATS[agent].edit_event, "cwd": os.getcwd(), "tool_input": given}


@pytest.mark.parametrize("agent", FORMATS)
def test_only_the_lines_just_written_are_reported(hook, agent):
    Path("a.js").write_text(f"{OLD}\nstart();\n")
    assert hook(edited(OLD, f"{OLD}\nlog(1);", agent=agent), agent) == ""
    text = hook(edited("log(1);", f"log(1);\n{NEW}", agent=agent), agent)
    assert "\na.js:3: legacy/" in text
    assert "a.js:1" not in text and "Also at" not in text


@pytest.mark.parametrize("agent", FORMATS)
def test_a_name_that_no_browser_has_comes_with_its_fix(hook, agent):
    assert "position-area" in hook(edited("", ".tip { inset-area: top }", name="a.css", agent=agent), agent)


def test_a_finding_is_told_once_in_a_conversation(hook):
    event = edited("", f"{NEW}\n")
    assert hook(event)
    assert not hook(event)
    assert hook({**event, "session_id": "two"})
    assert hook({**event, "agent_id": "a subagent"})
    assert not hook(edited("", f"// moved down\n  {NEW}\n"))
    assert not hook(edited("New", "Reworded"))
    assert not hook(edited("", "alert('Reworded');\n"))
    assert hook(edited("alert('Reworded');", "alert('Reworded');\nalert('Another');"))
    assert hook(edited("", f"{NEW}\n", name="b.js"))


def test_many_findings_fit_and_those_left_out_are_not_counted_as_told(hook):
    calls = [NEW, "document.execCommand('copy');", "new XMLHttpRequest();", "JSON.parse(JSON.stringify(a));"]
    calls += ["e.keyCode === 13;", "addEventListener('unload', f);", "document.write(a);", "a.postMessage(b, '*');"]
    event = edited("", "\n".join(calls), name="é" * 100 + ".js")
    first, second = hook(event), hook(event)
    assert "There are more" in first
    assert second and set(first.splitlines()[1:-2]).isdisjoint(second.splitlines())


def test_a_patch_may_add_move_and_delete_several_files(hook):
    Path("new.js").write_text(f"{NEW}\n")
    Path("moved.js").write_text(f"{OLD}\n{NEW}\n")
    patch = f"""*** Begin Patch\n*** Delete File: gone.js\n*** Add File: new.js\n+{NEW}\n*** Add File: a.py\n+x
*** Update File: was.js\n*** Move to: moved.js\n@@\n {OLD}\n+{NEW}\n*** End of File\n*** End Patch"""
    text = hook({"hook_event_name": "PostToolUse", "tool_input": {"command": patch}}, "codex")
    assert "new.js:1" in text and "moved.js:2" in text and "moved.js:1" not in text


@pytest.mark.parametrize(
    ("agent", "result"), [("claude", {"originalFile": OLD}), ("gemini", {"returnDisplay": {"originalContent": OLD}})]
)
def test_a_rewritten_file_is_compared_with_its_original(hook, agent, result):
    assert hook({**edited("", f"start();\n{OLD}\n", agent=agent), "tool_response": result}, agent) == ""


def test_cursors_whole_file_writes_are_narrowed_by_git(hook):
    Path("a.js").write_text(f"{OLD}\n")
    for step in ("init", "add .", "-c user.name=A -c user.email=a@example.com commit -m Start"):
        subprocess.run(["git", *step.split()], check=True, capture_output=True)
    text = hook(edited("", f"{OLD}\n{NEW}\n", agent="cursor"), "cursor")
    assert "a.js:2" in text and "a.js:1" not in text


@pytest.mark.parametrize("saved", ["\ufeff{}\r\n{}\r\n", "{}\n\t {}  \n"])
def test_a_file_saved_or_formatted_otherwise_gives_the_same_finding(hook, saved):
    event = edited("start();", f"start();\n{NEW}")
    Path("a.js").write_bytes(saved.format("start();", NEW).encode())
    assert "a.js:2" in hook(event)


@pytest.mark.parametrize("name", ["a.py", "a.test.js", "node_modules/x/a.js", "notes.md"])
def test_code_that_no_visitor_gets_is_left_alone(hook, name):
    assert hook(edited("", NEW, name=name)) == ""


def test_the_agents_own_line_numbers_tell_two_like_lines_apart():
    edit = Edit("a.js")
    edit.replacements = [("x", NEW)]
    assert Written(edit, f"{NEW}\n\n{NEW}").numbers == {1, 3}
    edit.line_ranges = [range(2, 4)]
    assert Written(edit, f"{NEW}\n\n{NEW}").numbers == {3}


def test_no_event_fails_the_agent(hook):
    good = edited("", NEW)
    events = [b"", b"{", b"\xff\0", b"[]", b"[" * 100_000, b'{"a": "\\x"}', {**good, "hook_event_name": "postToolUse"}]
    for value in (None, 1, [], [1], "", "/", "\0.js", "gone.js", {"edits": 1, "file_path": "a.js"}):
        events += [{**good, "tool_input": value}, {**good, "tool_input": {"file_path": value, "content": NEW}}]
    assert [event for event in events if hook(event)] == []
    assert hook(b"\xef\xbb\xbf" + json.dumps(good).encode())
    Path(".mwgrc").write_text("{")
    assert hook(good) == ""
    assert hook(good, agent="nobody") == ""


def test_without_a_cache_folder_it_remembers_in_the_temporary_one(hook, monkeypatch, tmp_path):
    monkeypatch.setenv("MODERN_WEB_CACHE", str(tmp_path / "package.json"))
    monkeypatch.setattr("tempfile.tempdir", str(tmp_path))
    event = edited("", NEW)
    assert [bool(hook(event)) for _ in range(2)] == [True, False]


def test_old_conversations_are_forgotten():
    old, recent = memory.Memory("old").folder, memory.Memory("recent").folder
    os.utime(old, (0, 0))
    memory.Memory("new")
    assert (os.path.exists(old), os.path.exists(recent)) == (False, True)


def test_an_edit_to_other_code_loads_nothing_slow():
    content = json.dumps({"hook_event_name": "PostToolUse", "tool_input": {"file_path": "a.py", "content": "x"}})
    command = [sys.executable, "-I", "-S", "-X", "importtime", ROOT / "skill/__main__.py", "hook", "--agent", "claude"]
    done = subprocess.run(command, input=content, capture_output=True, text=True)
    loaded = {line.rpartition("|")[2].strip() for line in done.stderr.splitlines()}
    assert (done.returncode, done.stdout) == (0, "")
    assert "skill.agents.hooks.events" in loaded
    assert loaded.isdisjoint({"json", "re", "os", "typing", "skill.tables"})


@given(JSON, st.text())
def test_the_quick_json_agrees_with_the_standard_one(value, text):
    assert quick_json.loads(json.dumps(value)) == value
    assert json.loads(quick_json.quoted(text)) == text


@pytest.mark.parametrize("agent", FORMATS)
def test_a_prompt_gets_its_guides(hook, agent):
    prompt = (
        "Add a flag to the CLI.\n```\n" + "SELECT 1;\n" * 50 + "```\nThen let users reorder the tasks by dragging them."
    )
    assert "drag-and-drop" in hook({"hook_event_name": FORMATS[agent].prompt_event, "prompt": prompt}, agent, limit=400)


@pytest.mark.parametrize(
    "prompt",
    ["", "yes", "Add a modal dialog with tabs to the Flutter app", "Tune the Postgres vacuum. " * 50_000, "你好", None],
    ids=lambda prompt: str(prompt)[:20],
)
def test_other_prompts_get_nothing(hook, prompt):
    assert hook({"hook_event_name": "UserPromptSubmit", "prompt": prompt}) == ""
