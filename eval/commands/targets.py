"""Compare the browserslist resolver with the real package, and time `compat` with one against a cold search."""

import argparse
import sys
from contextlib import chdir
from pathlib import Path
from tempfile import TemporaryDirectory

from eval.speed.timing import Command, cold_ms
from eval.targets.generator import Generator
from eval.targets.oracle import DEFAULT_CONFIGS, differences
from skill.folders import PACKAGE

FEATURES = ["popover", ":has()", "position-area", "text-wrap: balance", "<dialog>", "AbortSignal.any"]
SHOWN = 20


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("measure", choices=["agreement", "speed"])
    parser.add_argument("--count", type=int, default=2000, help="how many configs to generate")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--python", default=sys.executable, help="the interpreter to time")


def agreement(count: int, seed: int, folder: Path) -> int:
    generator = Generator(seed)
    generator.write_project(folder)
    sets = {"generated": [generator.config() for _ in range(count)], "default": list(DEFAULT_CONFIGS.values())}
    found = {name: differences(configs, folder) for name, configs in sets.items()}
    for name, lines in found.items():
        print(f"{len(sets[name]) - len(lines)} of {len(sets[name])} {name} configs agree.", *lines[:SHOWN], sep="\n")
    return int(any(found.values()))


def speed(python: str, folder: Path) -> int:
    skill = [python, "-I", "-S", f"{PACKAGE}/__main__.py"]
    commands: dict[str, Command] = {
        "search": lambda feature: [*skill, "search", f"how to use {feature}"],
        "compat": lambda feature: [*skill, "compat", feature],
    }
    print("| Browserslist | `search`, ms | `compat`, ms | Ratio |\n|---|--:|--:|--:|")
    for name, queries in DEFAULT_CONFIGS.items():
        (folder / ".browserslistrc").write_text("\n".join(queries))
        with chdir(folder):
            ms = cold_ms(commands, FEATURES * 3)
        print(f"| {name} | {ms['search']:.0f} | {ms['compat']:.0f} | {ms['compat'] / ms['search']:.1f} |")
    return 0


def run(args: argparse.Namespace) -> int:
    with TemporaryDirectory() as folder:
        if args.measure == "speed":
            return speed(args.python, Path(folder))
        return agreement(args.count, args.seed, Path(folder))
