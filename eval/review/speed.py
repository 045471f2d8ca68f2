"""Time `check` from cold, in turns with ESLint's Baseline plugins and with a search."""

import os
import resource
import statistics
import subprocess
import time
from dataclasses import dataclass, field
from pathlib import Path

from skill.errors import SkillError

from . import linters

MAIN = Path(__file__).resolve().parents[2] / "skill/__main__.py"
# For each kind of file: the project that it comes from, its ending, and the plugins that it needs.
TYPICAL = [
    ("slidev", ".css", ("css",)),
    ("c8y-tutorial", ".html", ("html",)),
    ("blueprint", ".tsx", ("js",)),
    ("slidev", ".vue", linters.LANGUAGES),
    ("sveltia-ui", ".svelte", linters.LANGUAGES),
]


@dataclass
class Command:
    arguments: list[str]
    folder: Path
    environment: dict[str, str] = field(default_factory=dict)
    exit_codes: tuple[int, ...] = (0,)

    def time(self) -> tuple[float, float]:
        """CPU and wall-clock milliseconds."""
        inherited = {name: value for name, value in os.environ.items() if not name.startswith("PYTHON")}
        before, start = resource.getrusage(resource.RUSAGE_CHILDREN), time.perf_counter()
        done = subprocess.run(self.arguments, cwd=self.folder, env=inherited | self.environment, capture_output=True)
        wall, after = time.perf_counter() - start, resource.getrusage(resource.RUSAGE_CHILDREN)
        if done.returncode not in self.exit_codes:
            raise SkillError(f"{' '.join(self.arguments)[:200]} failed: {done.stderr.decode().strip()[-200:]}")
        return 1000 * (after.ru_utime + after.ru_stime - before.ru_utime - before.ru_stime), 1000 * wall


def ours(python: str, folder: Path, *args: str) -> Command:
    return Command([python, "-I", "-S", str(MAIN), *args], folder)


def eslint(project: Path, files: list[str], languages: tuple[str, ...] = linters.LANGUAGES) -> Command:
    return Command([*linters.command(), *files], project, linters.selecting(languages), exit_codes=(0, 1))


def medians(commands: list[Command], runs: int, *, cpu: bool) -> list[float]:
    """The commands take turns, so a change in load affects all alike. A first round fills the caches."""
    rounds = [[command.time()[0 if cpu else 1] for command in commands] for _ in range(runs + 1)][1:]
    return [statistics.median(times) for times in zip(*rounds, strict=True)]


def typical_file(project: Path, ending: str) -> str:
    """The one of median size."""
    files = [name for name in linters.source_files(project) if name.endswith(ending)]
    return sorted(files, key=lambda name: (project / name).stat().st_size)[len(files) // 2]
