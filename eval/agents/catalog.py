"""The tasks: their prompts, expected guides and known solutions."""

from dataclasses import dataclass, field
from functools import cache
from pathlib import Path

import yaml

from skill.errors import SkillError, UsageError
from skill.suggest import did_you_mean

from .site_files import Files, read_site

HERE = Path(__file__).parent
SITES = ("shop", "journal")
# Said with and without the skill, because the graders rely on it.
HOUSE_RULES = (
    "This folder is a static site with no build step and no packages; its host serves /img/ and /api/. "
    "Some visitors' browsers are two or three years old. Keep the existing ids and classes. "
    "Make the change without asking questions."
)
# By file: text to add (to the end of <main>, in a page), or a mapping of old text to new.
Edits = dict[str, str | dict[str, str]]


@dataclass(frozen=True)
class Task:
    id: str
    site: str
    prompt: str
    guides: list[str] = field(default_factory=list)  # best first; none if the skill should stay unused
    both: Edits = field(default_factory=dict)  # what the two solutions share
    reference: Edits = field(default_factory=dict)
    legacy: Edits = field(default_factory=dict)
    flaws: dict[str, Edits] = field(default_factory=dict)  # changes to the reference, by the one aspect they break

    @property
    def full_prompt(self) -> str:
        return f"{self.prompt}\n\n{HOUSE_RULES}" if self.guides else self.prompt

    def untouched(self) -> Files:
        return read_site(HERE / "sites" / self.site)

    def solved(self, *changes: Edits) -> Files:
        files = self.untouched()
        for name, edit in (item for edits in (self.both, *changes) for item in edits.items()):
            if isinstance(edit, str) and not name.endswith(".html"):
                files[name] = f"{files.get(name, '')}\n{edit}"
                continue
            for old, new in ({"</main>": f"{edit}\n</main>"} if isinstance(edit, str) else edit).items():
                if old not in files[name]:
                    raise SkillError(f"A solution of {self.id} replaces {old!r}, which {name} doesn't have.")
                files[name] = files[name].replace(old, new)
        return files


@cache
def all_tasks() -> dict[str, Task]:
    tasks = {}
    for name in (*SITES, "unrelated"):
        for task_id, fields in yaml.safe_load((HERE / "tasks" / f"{name}.yaml").read_bytes()).items():
            tasks[task_id] = Task(task_id, **{"site": name, **fields})
    return tasks


def select(ids: list[str]) -> list[Task]:
    """The named tasks, or all of them."""
    tasks = all_tasks()
    wanted = dict.fromkeys(task_id.lower() for task_id in ids)
    for task_id in wanted:
        if task_id not in tasks:
            raise UsageError(f"No task {task_id!r}.{did_you_mean(task_id, list(tasks))} See `agents --list`.")
    return [tasks[task_id] for task_id in wanted or tasks]
