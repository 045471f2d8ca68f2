"""A stand-in model server that speaks enough of three vendors' streaming APIs to drive their CLIs."""

import json
from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from typing import Any

from aiohttp import web

from eval.agents.run.skill_use import SKILL_NAME
from eval.browser.server import Site, serve

from .script import Script, Step, next_step

MODEL = "scripted"
LIMITED_MODEL = "scripted-rate-limit"  # always answers 429
READ, WRITTEN = 100, 10  # the tokens that each reply claims
Json = dict[str, Any]


def text_of(value: object) -> str:
    if isinstance(value, dict | list):
        return "\n".join(map(text_of, value.values() if isinstance(value, dict) else value))
    return str(value)


def stream(*events: Json) -> web.Response:
    lines = ((f"event: {e['type']}\n" if "type" in e else "") + f"data: {json.dumps(e)}\n\n" for e in events)
    return web.Response(text="".join(lines), content_type="text/event-stream")


def decide(script: Script, body: Json, model: str, outputs: list[object]) -> Step:
    if model == LIMITED_MODEL:
        error = {"error": {"code": 429, "type": "rate_limit_error", "message": "Rate limit reached"}}
        raise web.HTTPTooManyRequests(
            text=json.dumps(error), content_type="application/json", headers={"x-should-retry": "false"}
        )
    return script(text_of(body), [text_of(output) for output in outputs])


async def anthropic(script: Script, request: web.Request) -> web.Response:
    body = await request.json()
    blocks = [block for turn in body["messages"] if isinstance(turn["content"], list) for block in turn["content"]]
    outputs = [block for block in blocks if block["type"] == "tool_result"]
    step = decide(script, body, body["model"], outputs) if body.get("tools") else Step("say", "Done.")
    block: Json = {"type": "text", "text": ""}
    delta = {"type": "text_delta", "text": step.text}
    if step.kind != "say":
        name, arguments = {
            "skill": ("Skill", {"skill": SKILL_NAME}),
            "shell": ("Bash", {"command": step.text}),
            "write": ("Write", {"file_path": step.path, "content": step.text}),
            "edit": ("Edit", {"file_path": step.path, "old_string": step.old, "new_string": step.text}),
        }[step.kind]
        block = {"type": "tool_use", "id": f"toolu_{len(outputs)}", "name": name, "input": {}}
        delta = {"type": "input_json_delta", "partial_json": json.dumps(arguments)}
    message = {"id": f"msg_{len(outputs)}", "type": "message", "role": "assistant", "model": body["model"]}
    ending = {"stop_reason": "end_turn" if step.kind == "say" else "tool_use"}
    return stream(
        {"type": "message_start", "message": {**message, "content": [], "usage": {"input_tokens": READ}}},
        {"type": "content_block_start", "index": 0, "content_block": block},
        {"type": "content_block_delta", "index": 0, "delta": delta},
        {"type": "content_block_stop", "index": 0},
        {"type": "message_delta", "delta": ending, "usage": {"output_tokens": WRITTEN}},
        {"type": "message_stop"},
    )


def as_patch(step: Step) -> str:
    head = f"*** Add File: {step.path}" if step.kind == "write" else f"*** Update File: {step.path}\n@@"
    lines = [*(f"-{line}" for line in step.old.splitlines()), *(f"+{line}" for line in step.text.splitlines())]
    return "\n".join(["*** Begin Patch", head, *lines, "*** End Patch\n"])


async def openai(script: Script, request: web.Request) -> web.Response:
    if request.method == "GET":
        raise web.HTTPUpgradeRequired  # Codex tries a WebSocket first, and takes this as the cue to use HTTP
    body = await request.json()
    outputs = [item["output"] for item in body["input"] if item.get("type", "").endswith("_call_output")]
    step = decide(script, body, body["model"], outputs)
    item: Json = {"type": "message", "role": "assistant", "content": [{"type": "output_text", "text": step.text}]}
    if step.kind in ("write", "edit"):
        item = {
            "type": "custom_tool_call",
            "call_id": f"c{len(outputs)}",
            "name": "apply_patch",
            "input": as_patch(step),
        }
    elif step.kind != "say":
        command = f"cat {step.text}/SKILL.md" if step.kind == "skill" else step.text
        arguments = json.dumps({"cmd": command, "login": False, "yield_time_ms": 30_000})
        item = {"type": "function_call", "call_id": f"c{len(outputs)}", "name": "exec_command", "arguments": arguments}
    usage = {"input_tokens": READ, "output_tokens": WRITTEN, "total_tokens": READ + WRITTEN}
    return stream(
        {"type": "response.created", "response": {"id": "scripted"}},
        {"type": "response.output_item.done", "item": item},
        {"type": "response.completed", "response": {"id": "scripted", "usage": usage}},
    )


async def google(script: Script, request: web.Request) -> web.Response:
    body = await request.json()
    outputs = [part for turn in body["contents"] for part in turn["parts"] if "functionResponse" in part]
    step = decide(script, body, request.match_info["model"], outputs)
    change = {"file_path": step.path, "old_string": step.old, "new_string": step.text, "instruction": "Edit it."}
    parts = {
        "write": {"functionCall": {"name": "write_file", "args": {"file_path": step.path, "content": step.text}}},
        "edit": {"functionCall": {"name": "replace", "args": change}},
        "say": {"text": step.text},
        "skill": {"functionCall": {"name": "activate_skill", "args": {"name": SKILL_NAME}}},
        "shell": {"functionCall": {"name": "run_shell_command", "args": {"command": step.text}}},
    }
    candidate = {"content": {"role": "model", "parts": [parts[step.kind]]}, "finishReason": "STOP"}
    usage = {"promptTokenCount": READ, "candidatesTokenCount": WRITTEN, "totalTokenCount": READ + WRITTEN}
    return stream({"candidates": [candidate], "usageMetadata": usage})


@contextmanager
def scripted_model(script: Script = next_step) -> Iterator[str]:
    """Serve on loopback, and give the address."""
    routes = [
        web.post("/v1/messages", partial(anthropic, script)),
        web.route("*", "/v1/responses", partial(openai, script)),
        web.post("/v1beta/models/{model}:streamGenerateContent", partial(google, script)),
    ]
    with serve(Site({}, {}), routes) as server:
        yield server.origin.replace("localhost", "127.0.0.1")
