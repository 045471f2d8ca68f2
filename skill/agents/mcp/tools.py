"""The tools. Each runs the command of its name, so that both always give the same answer."""

from __future__ import annotations

import io
import os
from collections.abc import Callable
from contextlib import redirect_stderr, redirect_stdout
from typing import Any, NamedTuple

from ...errors import SkillError, UsageError
from ..payload import reviews_code, skill_name

Json = dict[str, Any]
OPTIONS = ("limit", "framework", "target")  # the arguments that become the command's options


def text(description: str) -> Json:
    return {"type": "string", "description": description}


def texts(description: str) -> Json:
    return {"type": "array", "items": {"type": "string"}, "description": description}


class Tool(NamedTuple):
    description: str
    words: str  # the argument that becomes the command's words
    arguments: dict[str, Json]
    needs_words: bool = True


IN_PROJECT = {
    "project": text("The project's folder, for its browsers and framework"),
    "target": text("A browserslist query, in place of the project's"),
}
SEARCH = {"query": text("Two to five English words"), "limit": {"type": "integer"}}
IDS = {"ids": texts("Ids from search; id#section for one section")}
WEB_TOOLS = {
    "search": Tool(
        "Find guides to the modern way. Use before writing HTML, CSS or browser JavaScript.", "query", SEARCH
    ),
    "retrieve": Tool(
        "Read guides: a tested example, its traps and its fallback.",
        "ids",
        {**IDS, "framework": text("react, next, vue, nuxt, svelte, angular, astro or none"), **IN_PROJECT},
    ),
    "compat": Tool(
        "Say whether a web feature is safe in the project's browsers.",
        "feature",
        {"feature": text("A name or code: popover, :has(), AbortSignal.any"), **IN_PROJECT},
    ),
    "check": Tool(
        "Find unsupported, misspelt, misused and outdated front-end code. Give paths, or code and filename.",
        "paths",
        {
            "paths": texts("Files or folders"),
            "changed": {"type": "boolean", "description": "Only lines changed since the last commit"},
            "code": {"type": "string"},
            "filename": text("Gives the code's language, as in a.css"),
            **IN_PROJECT,
        },
        needs_words=False,
    ),
}
DOCS_TOOLS = {"search": Tool("Find pages in these docs.", "query", SEARCH), "retrieve": Tool("Read pages.", "ids", IDS)}
PYTHON_TYPES = {"string": str, "integer": int, "boolean": bool, "array": list}


def validated(tool: Tool, given: object) -> Json:
    """Models often send null for an argument that they don't use, and one string for a list of one."""
    if not isinstance(given, (dict, type(None))):
        raise UsageError("The arguments must be an object.")
    arguments = {name: value for name, value in (given or {}).items() if value is not None}
    for name, value in arguments.items():
        if name not in tool.arguments:
            raise UsageError(f"No argument {name[:40]!r}. There are: {', '.join(tool.arguments)}.")
        kind = tool.arguments[name]["type"]
        if kind == "array" and isinstance(value, str):
            arguments[name] = value = [value]
        items = value if isinstance(value, list) else []
        if type(value) is not PYTHON_TYPES[kind] or not all(isinstance(item, str) for item in items):
            raise UsageError(f"{name} must be of type {kind}{' of strings' if kind == 'array' else ''}.")
    if tool.needs_words and not arguments.get(tool.words):
        raise UsageError(f"Give {tool.words}.")
    return arguments


def command_line(tool: Tool, arguments: Json) -> list[str]:
    """After `--`, no word can be taken for an option."""
    options = [f"--{name}={arguments[name]}" for name in OPTIONS if arguments.get(name, "") != ""]
    words = arguments.get(tool.words, [])
    switches = ["--changed"] if arguments.get("changed") else []
    return [*options, *switches, "--", *([words] if isinstance(words, str) else words)]


def check_code(arguments: Json) -> str:
    from ...review.engine import check_text
    from ...review.output.text import as_text

    if not arguments.get("filename") or arguments.get("paths"):
        raise UsageError("With code, give a filename such as a.css, and no paths.")
    return as_text(check_text(arguments["code"], arguments["filename"], target=arguments.get("target") or None))


class Tools:
    def __init__(self, run_command: Callable[[str, list[str]], object]) -> None:
        self.run_command = run_command
        self.skill_name = skill_name()
        self.by_name = WEB_TOOLS if reviews_code() else DOCS_TOOLS

    def described(self) -> list[Json]:
        return [
            {
                "name": name,
                "description": tool.description,
                "inputSchema": {
                    "type": "object",
                    "properties": tool.arguments,
                    "required": [tool.words] if tool.needs_words else [],
                },
                "annotations": {"readOnlyHint": True, "openWorldHint": False},
            }
            for name, tool in self.by_name.items()
        ]

    def call(self, name: str, given: object) -> Json:
        """A wrong call is a result, not a protocol error, so that the model sees the cause and can try again."""
        printed, hints, is_error, start = io.StringIO(), io.StringIO(), False, os.getcwd()
        try:
            arguments = validated(self.by_name[name], given)
            os.chdir(os.path.expanduser(arguments.get("project") or "."))
            with redirect_stdout(printed), redirect_stderr(hints):
                if arguments.get("code"):
                    print(check_code(arguments))
                else:
                    self.run_command(name, command_line(self.by_name[name], arguments))
        except (SkillError, OSError, ValueError) as error:
            hints.write(str(error))
            is_error = True
        finally:
            os.chdir(start)
        answer = (printed.getvalue() + hints.getvalue()).strip().encode(errors="replace").decode()
        return {"content": [{"type": "text", "text": answer}], "isError": is_error}
