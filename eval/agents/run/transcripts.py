"""Read what an agent did from its CLI's stream of JSON events."""

import json
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Any


@dataclass
class Call:
    """A shell command, or the arguments of another tool."""

    tool: str
    text: str
    output: str = ""


@dataclass
class Transcript:
    calls: list[Call] = field(default_factory=list)
    tokens: int | None = None  # read and written, cached ones included
    finished: bool = False
    error: str = ""  # the latest trouble with the model that the agent didn't get past


def events(stdout: str) -> Iterator[dict[str, Any]]:
    """CLIs mix notices into the stream, and a killed one leaves half a line."""
    for line in stdout.split("\n"):
        try:
            event = json.loads(line)
        except ValueError:
            continue
        if isinstance(event, dict):
            yield event


def tool_call(name: str, arguments: dict[str, Any], shell_tool: str) -> Call:
    return Call("shell", str(arguments.get("command", ""))) if name == shell_tool else Call(name, json.dumps(arguments))


def claude_tokens(result: dict[str, Any]) -> int:
    """`modelUsage` counts every call. `usage` leaves out subagents, so it serves only where the other is missing."""
    if by_model := result.get("modelUsage"):
        kinds = ("inputTokens", "cacheCreationInputTokens", "cacheReadInputTokens", "outputTokens")
        return sum(usage.get(kind) or 0 for usage in by_model.values() for kind in kinds)
    usage = result.get("usage") or {}
    kinds = ("input_tokens", "cache_creation_input_tokens", "cache_read_input_tokens", "output_tokens")
    return sum(usage.get(kind) or 0 for kind in kinds)


def claude_error(result: dict[str, Any]) -> str:
    """A failed run lists its causes in `errors`. A run that ended on the API's refusal has the text in `result`."""
    return "; ".join(map(str, result.get("errors") or [])) or str(result.get("result") or "")


def parse_claude(stdout: str) -> Transcript:
    transcript = Transcript()
    calls: dict[str, Call] = {}
    for event in events(stdout):
        match event:
            case {"type": "assistant" | "user", "message": {"content": list(blocks)}}:
                transcript.error = ""
                for block in blocks:
                    match block:
                        case {"type": "tool_use", "id": str(key), "name": str(name), "input": dict(arguments)}:
                            calls[key] = tool_call(name, arguments, "Bash")
                        case {"type": "tool_result", "tool_use_id": str(key), "content": str(output)} if key in calls:
                            calls[key].output = output
            case {"type": "system", "subtype": "api_retry"}:
                transcript.error = f"{event.get('error_status')} {event.get('error')}"
            case {"type": "result"}:
                subtype = str(event.get("subtype"))
                transcript.tokens = claude_tokens(event)
                transcript.finished = not event.get("is_error") and not subtype.startswith("error")
                transcript.error = "" if transcript.finished else claude_error(event) or transcript.error or subtype
    transcript.calls = list(calls.values())
    return transcript


def parse_codex(stdout: str) -> Transcript:
    transcript = Transcript()
    for event in events(stdout):
        match event:
            case {"type": "item.completed", "item": {"type": "command_execution", "command": str(command)} as item}:
                transcript.calls.append(Call("shell", command, str(item.get("aggregated_output", ""))))
                transcript.error = ""
            case {"type": "turn.completed", "usage": {"input_tokens": int(read), "output_tokens": int(written)}}:
                transcript.tokens, transcript.finished, transcript.error = read + written, True, ""
            case {"type": "turn.failed", "error": {"message": str(message)}} | {
                "type": "error",
                "message": str(message),
            }:
                transcript.error = message
    return transcript


def parse_gemini(stdout: str) -> Transcript:
    transcript = Transcript()
    calls: dict[str, Call] = {}
    for event in events(stdout):
        match event:
            case {"type": "tool_use", "tool_id": str(key), "tool_name": str(name), "parameters": dict(arguments)}:
                calls[key] = tool_call(name, arguments, "run_shell_command")
                transcript.error = ""
            case {"type": "tool_result", "tool_id": str(key), "output": str(output)} if key in calls:
                calls[key].output = output
            case {"type": "error", "message": str(message)}:
                transcript.error = message
            case {"type": "result"}:
                transcript.tokens = (event.get("stats") or {}).get("total_tokens")
                transcript.finished = event.get("status") == "success"
                transcript.error = "" if transcript.finished else str((event.get("error") or {}).get("message", ""))
    transcript.calls = list(calls.values())
    return transcript
