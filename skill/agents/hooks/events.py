"""From an agent's event to our reply. Most events need none, so each step imports only what it needs."""

from __future__ import annotations

from ...syntax.dialects import dialect_of
from .edits import edits_in, text_at
from .formats import FORMATS, reply
from .quick_json import loads

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

MAX_EVENT_BYTES = 20_000_000


def is_front_end(path: str) -> bool:
    return dialect_of(path) is not None or path.replace("\\", "/").rpartition("/")[2] == "package.json"


def after_edit(agent: str, event: dict[str, Any]) -> str:
    edits = [edit for edit in edits_in(event) if is_front_end(edit.path)]
    if not edits:
        return ""
    import os

    from .after_edit import advice

    folder = text_at(event, "cwd") or next(iter(event.get("workspace_roots") or []), "")
    if os.path.isdir(folder):
        os.chdir(folder)
    # A subagent has a context of its own, and so hasn't heard what its parent has.
    conversation = text_at(event, "conversation_id", "session_id", "transcript_path") or ""
    return advice(edits, conversation + (text_at(event, "agent_id") or ""), git_knows_better=agent == "cursor")


def on_prompt(event: dict[str, Any]) -> str:
    from .on_prompt import advice

    return advice(text_at(event, "prompt") or "")


def answer(agent: str, content: bytes) -> str:
    """The reply to print, or "". Cursor also runs Claude Code's hooks, with its own events, and gets no reply there."""
    event = loads(content.decode(errors="replace")) if len(content) <= MAX_EVENT_BYTES else None
    if not isinstance(event, dict):
        return ""
    name, text = text_at(event, "hook_event_name") or "", ""
    if name == FORMATS[agent].edit_event:
        text = after_edit(agent, event)
    elif name == FORMATS[agent].prompt_event:
        text = on_prompt(event)
    return reply(agent, name, text) if text else ""
