"""Measure how often code that is generated from a CSS or HTML key resolves to that key."""

import argparse

from eval.compat.score import score
from eval.compat.snippets import generate
from skill.compat.store import Store


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--misses", action="store_true", help="list each miss")
    parser.add_argument("--left-out", action="store_true", help="list the keys for which no code is generated")


def run(args: argparse.Namespace) -> int:
    snippets = generate()
    result = score(snippets, Store())
    for key, miss in result.misses.items() if args.misses else ():
        print(f"{key}: {miss}")
    if args.left_out:
        print("\n".join(key for key, snippet in snippets.items() if not snippet))
    for key, target in result.false_passes.items():
        print(f'False "use it" for {target}: {key}: {result.misses[key]}')
    print(f"{len(snippets):,} keys, {result.asked:,} with a snippet.")
    print(f"{result.share:.1%} resolve to their key, or to one with the same support.")
    print(f'{len(result.misses)} misses, of which {len(result.false_passes)} can give a false "use it".')
    return int(bool(result.false_passes))
