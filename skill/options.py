"""Command-line options, parsed here because importing argparse takes longer than a search."""

from __future__ import annotations

from .errors import UsageError


def parse(
    args: list[str], valued: tuple[str, ...] = (), switches: tuple[str, ...] = (), *, dashed_words: bool = False
) -> tuple[list[str], dict[str, str]]:
    """Split `args` into words and options. A switch that is present has the value "".

    With `dashed_words`, `-webkit-line-clamp` and `--brand-color` are words, not unknown options.
    Everything after `--` is a word.
    """
    words: list[str] = []
    options: dict[str, str] = {}
    rest = iter(args)
    for arg in rest:
        name, equals, value = arg.partition("=")
        if arg == "--":
            words.extend(rest)
        elif name in valued:
            options[name] = value if equals else next(rest, "")
            if not options[name]:
                raise UsageError(f"{name} needs a value.")
        elif arg in switches:
            options[arg] = ""
        elif arg.startswith("-") and not dashed_words:
            from .suggest import did_you_mean

            raise UsageError(f"Unknown option {arg!r}.{did_you_mean(name, [*valued, *switches])} See --help.")
        else:
            words.append(arg)
    return words, options
