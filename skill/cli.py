"""Pick the command, and turn every failure into one line and an exit code."""

from __future__ import annotations

import sys

from . import __version__
from .errors import SkillError, UsageError

COMMANDS = {
    "search": "find guides for a task",
    "retrieve": "print guides, or sections of them",
    "list": "list guide ids by category",
    "compat": "browser support for a feature, and a verdict for your target",
    "targets": "the browsers that verdicts are given for",
    "check": "review code for its project's browsers, with a fix for each finding",
    "scan": "find legacy patterns in source files",
    "install": "put the skill where coding agents find it",
    "uninstall": "remove it again",
    "doctor": "what is installed where, and what to run to mend it",
    "hook": "answer an agent's prompt or edit event",
    "mcp": "serve search, retrieve, compat and check to an MCP client",
    "create": "turn a folder of Markdown into a skill of its own",
}


def usage() -> str:
    lines = "".join(f"  {name:<10} {summary}\n" for name, summary in COMMANDS.items())
    return f"usage: modern-web COMMAND [ARGS]\n\n{lines}\nCOMMAND --help gives its options; --version the version."


def dispatch(args: list[str]) -> int:
    if not args:
        raise UsageError(f"Give a command: {', '.join(COMMANDS)}. See --help.")
    name = args[0].lower()
    if name in ("--help", "-h", "help"):
        print(usage())
        return 0
    if name in ("--version", "-v", "version"):
        print(f"modern-web {__version__}")
        return 0
    if name not in COMMANDS:
        from .suggest import did_you_mean

        raise UsageError(f"Unknown command {args[0]!r}.{did_you_mean(name, list(COMMANDS))} See --help.")
    command = __import__(f"skill.commands.{name}", fromlist=["run"])
    if "--help" in args or args[1:] == ["-h"]:
        print(command.HELP)
        return 0
    return int(command.run(args[1:]))


def main(args: list[str] | None = None) -> int:
    args = sys.argv[1:] if args is None else args
    for stream in (sys.stdout, sys.stderr):
        if hasattr(stream, "reconfigure"):
            stream.reconfigure(encoding="utf-8", errors="replace", newline="\n")
    if sys.stdout is None:
        # A hook must never fail its agent's turn.
        return fail("Standard output is closed.", 0 if args[:1] == ["hook"] else 1)
    try:
        code = dispatch(args)
        sys.stdout.flush()
        return code
    except SkillError as error:
        return fail(str(error), error.exit_code)
    except BrokenPipeError:
        return fail("", 0)  # the reader has all that it wants
    except OSError as error:
        return fail(str(error), 1)
    except KeyboardInterrupt:
        return 130
    except MemoryError:
        pass  # leaving this block frees the frames that hold the memory, which printing may need
    return fail("Out of memory. Give it fewer or smaller files.", 1)


def fail(message: str, exit_code: int) -> int:
    from .streams import flush_or_discard

    flush_or_discard(sys.stdout)
    if message:
        flush_or_discard(sys.stderr, f"modern-web: {message}\n")
    return exit_code
