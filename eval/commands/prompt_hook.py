"""How often the prompt hook names a right guide, and how often it is silent on unrelated work."""

import argparse
import json
from itertools import cycle
from pathlib import Path

import yaml

from eval import results
from eval.agents import catalog
from skill.agents.hooks.events import answer
from skill.agents.hooks.on_prompt import guides_for
from skill.ranking.search_index import SearchIndex

PROMPTS = Path(catalog.HERE, "prompts")
Cases = dict[str, list[str]]  # each prompt's right guides; none if the hook should be silent


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--tuning", action="store_true", help="the sets to tune on, with each miss")


def lines_of(name: str) -> list[str]:
    return [line for line in (PROMPTS / name).read_text("utf-8").splitlines() if not line.startswith("#")]


def unrelated(name: str) -> Cases:
    return {prompt: [] for prompt in lines_of(name)}


def prompt_sets(tuning: bool) -> dict[str, Cases]:
    if tuning:
        front_end = yaml.safe_load((PROMPTS / "tuning.yaml").read_bytes())
        asides = cycle(lines_of("tuning-asides.txt"))
        return {
            "Tuning, front end": front_end,
            "The same with an aside": {f"{prompt} {next(asides)}": guides for prompt, guides in front_end.items()},
            "Tuning, unrelated": unrelated("tuning-unrelated.txt"),
        }
    tasks = catalog.all_tasks().values()
    return {
        "The harness's tasks, as agents get them": {task.full_prompt: task.guides for task in tasks if task.guides},
        "The same without the house rules": {task.prompt: task.guides for task in tasks if task.guides},
        "The harness's unrelated tasks": {task.full_prompt: [] for task in tasks if not task.guides},
        "Unrelated prompts": unrelated("unrelated.txt"),
    }


def reply_bytes(prompt: str) -> int:
    event = {"hook_event_name": "UserPromptSubmit", "prompt": prompt}
    return len(answer("claude", json.dumps(event).encode()).encode())


def run(args: argparse.Namespace) -> int:
    index, rows = SearchIndex(), []
    for name, cases in prompt_sets(args.tuning).items():
        right = 0
        for prompt, guides in cases.items():
            named = guides_for(index, prompt)
            is_right = not set(named).isdisjoint(guides) if guides else not named
            right += is_right
            if args.tuning and not is_right:
                print(f"{prompt}\n  -> {', '.join(named) or 'silent'}")
        wanted = "A right guide" if any(cases.values()) else "Silence"
        rows.append([name, wanted, f"{right} of {len(cases)} ({right / len(cases):.0%})", max(map(reply_bytes, cases))])
    print(results.table(["Prompts", "Wanted", "Got", "Longest reply, bytes"], rows))
    return 0
