"""MCP over standard input and output: one JSON-RPC message a line.

A request in the stateless protocol states its version in `_meta`. Any other belongs to the older one, with its
handshake. Nothing that we do depends on the handshake, so the server keeps no state for either.
"""

from __future__ import annotations

import json
from collections.abc import Iterator
from typing import Any, BinaryIO

from ... import __version__
from .tools import Json, Tools

STATELESS_VERSIONS = ["2026-07-28"]
HANDSHAKE_VERSIONS = ["2025-11-25", "2025-06-18", "2025-03-26", "2024-11-05"]
META = "io.modelcontextprotocol/"
CAPABILITIES: Json = {"tools": {}}
CACHING = {"ttlMs": 3_600_000, "cacheScope": "public"}  # the tools change only with a new release
MAX_MESSAGE_BYTES = 10_000_000
PARSE_ERROR, INVALID_REQUEST, NO_SUCH_METHOD, INVALID_PARAMS, INTERNAL_ERROR = -32700, -32600, -32601, -32602, -32603
UNSUPPORTED_VERSION = -32022


class ProtocolError(Exception):
    def __init__(self, code: int, message: str, data: Json | None = None) -> None:
        self.fields = {"code": code, "message": message, **({"data": data} if data else {})}


def failure(request_id: object, error: ProtocolError) -> Json:
    return {"jsonrpc": "2.0", "id": request_id, "error": error.fields}


def is_stateless(method: str, params: Json) -> bool:
    """Raises ProtocolError for a stateless request that lacks a field or has a version that we don't speak."""
    meta = params["_meta"] if isinstance(params.get("_meta"), dict) else {}
    version, capabilities = meta.get(f"{META}protocolVersion"), meta.get(f"{META}clientCapabilities")
    if method == "initialize" or (method != "server/discover" and version is None and capabilities is None):
        return False
    if not isinstance(version, str) or not isinstance(capabilities, dict):
        raise ProtocolError(INVALID_PARAMS, f"_meta needs {META}protocolVersion and {META}clientCapabilities.")
    if version not in STATELESS_VERSIONS:
        data = {"supported": STATELESS_VERSIONS, "requested": version}
        raise ProtocolError(UNSUPPORTED_VERSION, "Unsupported protocol version.", data)
    return True


class Server:
    def __init__(self, tools: Tools) -> None:
        self.tools = tools
        self.about = {"name": tools.skill_name, "version": __version__}

    def result(self, method: str, params: Json) -> Json:
        stateless = is_stateless(method, params)
        if method == "tools/call":
            if not isinstance(name := params.get("name"), str) or name not in self.tools.by_name:
                raise ProtocolError(INVALID_PARAMS, f"No such tool. There are: {', '.join(self.tools.by_name)}.")
            result = self.tools.call(name, params.get("arguments"))
        elif method == "tools/list":
            result = {"tools": self.tools.described(), **(CACHING if stateless else {})}
        elif method == "server/discover":
            result = {"supportedVersions": STATELESS_VERSIONS, "capabilities": CAPABILITIES, **CACHING}
        elif method == "initialize":
            asked = params.get("protocolVersion")
            version = asked if asked in HANDSHAKE_VERSIONS else HANDSHAKE_VERSIONS[0]
            result = {"protocolVersion": version, "capabilities": CAPABILITIES, "serverInfo": self.about}
        elif method == "ping" and not stateless:
            result = {}
        else:
            raise ProtocolError(NO_SUCH_METHOD, f"No method {method[:80]!r}.")
        return {**result, "resultType": "complete", "_meta": {f"{META}serverInfo": self.about}} if stateless else result

    def respond(self, message: Any) -> Json | None:
        """None for a notification, and for a response, which we never ask for."""
        fields = message if isinstance(message, dict) else {}
        request_id, method, params = fields.get("id"), fields.get("method"), fields.get("params")
        if (isinstance(method, str) and "id" not in fields) or (
            not method and ("result" in fields or "error" in fields)
        ):
            return None
        if type(request_id) not in (str, int):
            return failure(None, ProtocolError(INVALID_REQUEST, "A request is an object with an id and a method."))
        try:
            if fields.get("jsonrpc") != "2.0" or not isinstance(method, str):
                raise ProtocolError(INVALID_REQUEST, 'A request needs "jsonrpc": "2.0" and a method.')
            if not isinstance(params, (dict, type(None))):
                raise ProtocolError(INVALID_PARAMS, "params must be an object.")
            return {"jsonrpc": "2.0", "id": request_id, "result": self.result(method, params or {})}
        except ProtocolError as error:
            return failure(request_id, error)
        except Exception as error:  # one request's fault mustn't end the client's session
            return failure(request_id, ProtocolError(INTERNAL_ERROR, f"{type(error).__name__}: {error}"[:300]))

    def answer(self, line: bytes) -> Json | list[Json] | None:
        if len(line) > MAX_MESSAGE_BYTES:
            return failure(None, ProtocolError(INVALID_REQUEST, f"The message is over {MAX_MESSAGE_BYTES:,} bytes."))
        try:
            message = json.loads(line)
        except (ValueError, RecursionError):
            return failure(None, ProtocolError(PARSE_ERROR, "The line isn't JSON."))
        if isinstance(message, list) and message:  # a batch, which version 2025-03-26 allows
            return [response for response in map(self.respond, message) if response] or None
        return self.respond(message)

    def serve(self, requests: BinaryIO, responses: BinaryIO) -> None:
        for line in lines_of(requests):
            if line.strip() and (answer := self.answer(line)):
                responses.write(json.dumps(answer, separators=(",", ":")).encode() + b"\n")
                responses.flush()


def lines_of(stream: BinaryIO) -> Iterator[bytes]:
    """A line past the limit is cut just after it, and its rest is never held in memory."""
    while line := stream.readline(MAX_MESSAGE_BYTES + 1):
        rest = line
        while len(rest) > MAX_MESSAGE_BYTES and not rest.endswith(b"\n"):
            rest = stream.readline(MAX_MESSAGE_BYTES + 1)
        yield line
