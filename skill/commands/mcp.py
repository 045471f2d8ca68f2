from __future__ import annotations

import sys
from importlib import import_module

from ..agents.mcp.protocol import Server
from ..agents.mcp.tools import Tools
from ..errors import UsageError

HELP = """usage: modern-web mcp

Serve search, retrieve, compat and check to an MCP client, on standard input and output."""


def run_command(name: str, args: list[str]) -> object:
    return import_module(f"{__package__}.{name}").run(args)


def run(args: list[str]) -> int:
    if args:
        raise UsageError(f"mcp takes no {args[0][:40]!r}. See --help.")
    if sys.stdin is None:
        raise UsageError("Standard input is closed, and that is where mcp reads its requests.")
    Server(Tools(run_command)).serve(sys.stdin.buffer, sys.stdout.buffer)
    return 0
