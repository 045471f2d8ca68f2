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
    "scan": "find legacy patterns in source files",
    "install": "put the skill where coding agents find it",
    "uninstall": "remove it again",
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
    for stream in (sys.stdout, sys.stderr):
        if hasattr(stream, "reconfigure"):
            stream.reconfigure(encoding="utf-8", errors="replace", newline="\n")
    try:
        code = dispatch(sys.argv[1:] if args is None else args)
        sys.stdout.flush()
    except SkillError as error:
        print(f"modern-web: {error}", file=sys.stderr)
        return error.exit_code
    except BrokenPipeError:
        import os

        # The reader has all that it wants. Without this, the flush at exit would complain again.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 0
    except OSError as error:
        print(f"modern-web: {error}", file=sys.stderr)
        return 1
    except KeyboardInterrupt:
        return 130
    return code
