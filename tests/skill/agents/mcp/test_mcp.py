"""The server, through the official SDK's client, and with lines that no good client would send."""

import asyncio
import io
import json
import sys

import pytest
from command_line import ROOT

from skill.agents.mcp import protocol, tools
from skill.commands.mcp import run_command

META = {"io.modelcontextprotocol/protocolVersion": "2026-07-28", "io.modelcontextprotocol/clientCapabilities": {}}


@pytest.mark.parametrize(("mode", "version"), [("auto", "2026-07-28"), ("legacy", "2025-11-25")])
def test_the_official_client_can_use_every_tool(mode, version, tmp_path):
    mcp = pytest.importorskip("mcp")  # it needs Python 3.11
    (tmp_path / "a.js").write_text("confirm('Sure?');\n")
    server = mcp.StdioServerParameters(command=sys.executable, args=["-I", "-S", f"{ROOT}/skill/__main__.py", "mcp"])

    async def converse():
        async with mcp.Client(server, mode=mode) as client:

            async def call(name, fails=False, **arguments):
                result = await client.call_tool(name, arguments)
                assert result.is_error == fails
                return result.content[0].text

            assert client.protocol_version == version
            assert [tool.name for tool in (await client.list_tools()).tools] == [
                "search",
                "retrieve",
                "compat",
                "check",
            ]
            assert [hit["id"] for hit in json.loads(await call("search", query="modal dialog", limit=1))] == ["dialog"]
            assert "<dialog" in await call("retrieve", ids=["dialog"], framework="none")
            assert "Did you mean dialog" in await call("retrieve", fails=True, ids=["dialgo"])
            assert "a.js:1" in await call("check", paths=["a.js"], project=str(tmp_path))
            assert "b.ts:2" in await call("check", code="\nconfirm('?')", filename="b.ts")
            for floor in ("15", "16"):  # a long-lived server must see the project's settings change
                (tmp_path / ".browserslistrc").write_text(f"safari >= {floor}")
                assert f"Safari {floor}" in await call("compat", feature="popover", project=str(tmp_path))

    asyncio.run(converse())


def exchange(*messages):
    lines = b"\r\n".join(line if isinstance(line, bytes) else json.dumps(line).encode() for line in messages)
    written = io.BytesIO()
    protocol.Server(tools.Tools(run_command)).serve(io.BytesIO(lines), written)
    return [json.loads(line) for line in written.getvalue().splitlines()]


def request(method, **params):
    return {"jsonrpc": "2.0", "id": 7, "method": method, "params": params}


@pytest.mark.parametrize(
    ("message", "code"),
    [
        (b"{", -32700),
        (b"\xff", -32700),
        (b"[" * 900, -32700),
        (b'"' + b"x" * 5000 + b'"', -32600),
        ([], -32600),
        ({"id": 7, "method": "ping"}, -32600),
        ({**request("ping"), "id": None}, -32600),
        ({**request("ping"), "params": [1]}, -32602),
        (request("resources/list"), -32601),
        (request("ping", _meta=META), -32601),
        (request("server/discover"), -32602),
        (request("tools/list", _meta=dict([*META.items()][:1])), -32602),
        (request("tools/list", _meta={**META, "io.modelcontextprotocol/protocolVersion": "2099-01-01"}), -32022),
        (request("tools/call", name="install"), -32602),
    ],
    ids=lambda value: str(value)[-30:],
)
def test_a_bad_message_gets_its_error_and_the_next_an_answer(message, code, monkeypatch):
    monkeypatch.setattr(protocol, "MAX_MESSAGE_BYTES", 1000)
    refusal, pong = exchange(message, request("ping"))
    assert refusal["error"]["code"] == code
    assert pong == {"jsonrpc": "2.0", "id": 7, "result": {}}


def test_notifications_responses_and_blank_lines_get_no_answer():
    notification = {"jsonrpc": "2.0", "method": "notifications/initialized"}
    assert exchange(notification, b"", {"jsonrpc": "2.0", "id": 1, "result": {}}, [notification]) == []
    assert exchange([notification, request("ping")]) == [exchange(request("ping"))]


@pytest.mark.parametrize(("asked", "agreed"), [("2024-11-05", "2024-11-05"), ("1999-01-01", "2025-11-25")])
def test_the_handshake_agrees_a_version(asked, agreed):
    assert exchange(request("initialize", protocolVersion=asked))[0]["result"]["protocolVersion"] == agreed


@pytest.mark.parametrize(
    ("name", "arguments", "cause"),
    [
        ("search", {}, "Give query"),
        ("search", [1], "must be an object"),
        ("search", {"query": "tabs", "limit": "3"}, "limit must be of type integer"),
        ("search", {"query": "tabs", "data": "/"}, "No argument 'data'"),
        ("retrieve", {"ids": [1]}, "array of strings"),
        ("check", {"paths": "--sarif"}, "No file or folder '--sarif'"),
        ("check", {"code": "a {}"}, "filename"),
        ("compat", {"feature": "popover", "project": "/no/such/folder"}, "/no/such/folder"),
    ],
)
def test_a_wrong_call_tells_the_model_why(name, arguments, cause):
    result = exchange(request("tools/call", name=name, arguments=arguments))[0]["result"]
    assert result["isError"]
    assert cause in result["content"][0]["text"]


def test_a_skill_made_from_other_docs_offers_only_what_it_can_do(monkeypatch):
    monkeypatch.setattr(tools, "reviews_code", lambda: False)
    assert [tool["name"] for tool in exchange(request("tools/list"))[0]["result"]["tools"]] == ["search", "retrieve"]
