"""`python -m eval COMMAND`. Each command is a module in eval/commands; with none, the search benchmark runs."""

import argparse
import pkgutil
import sys
from importlib import import_module

from skill.errors import SkillError

from . import commands

DEFAULT_COMMAND = "search"


def main(args: list[str]) -> int:
    names = [module.name.replace("_", "-") for module in pkgutil.iter_modules(commands.__path__)]
    if not args or (args[0].startswith("-") and args[0] not in ("-h", "--help")):
        args = [DEFAULT_COMMAND, *args]
    chooser = argparse.ArgumentParser(prog="python -m eval", description=__doc__)
    chooser.add_argument("command", choices=names)
    name = chooser.parse_args(args[:1]).command
    command = import_module(f"eval.commands.{name.replace('-', '_')}")
    parser = argparse.ArgumentParser(prog=f"python -m eval {name}", description=command.__doc__)
    command.configure(parser)
    try:
        return int(command.run(parser.parse_args(args[1:])))
    except (SkillError, OSError) as error:
        print(f"eval: {error}", file=sys.stderr)
        return getattr(error, "exit_code", 1)
    except KeyboardInterrupt:
        return 130


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
