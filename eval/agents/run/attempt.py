"""One agent's attempt at one task, in a fresh workspace and home."""

import json
import os
import re
import shutil
import subprocess
import threading
from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryDirectory

from eval.agents.catalog import Task
from eval.agents.results import Result, Status, save
from eval.agents.site_files import read_site, write_site
from skill.agents.payload import copy_skill
from skill.atomic import write_atomically
from skill.errors import SkillError

from .clis import Agent
from .process import Exit, run_bounded
from .query_logs import read_log
from .skill_use import SKILL_NAME, skill_use
from .transcripts import Transcript

# The lookarounds skip line and column numbers in stack traces.
RATE_LIMIT = re.compile(
    r"(?<!\d:)\b[45]29\b(?!:\d)|rate.?limit|quota|overloaded|resource.exhausted|usage limit", re.IGNORECASE
)


@dataclass(frozen=True)
class Settings:
    night: str
    folder: Path  # holds all nights
    keys: dict[str, str]
    timeout: float
    model: str = ""
    scripted: bool = False
    url: str = ""  # of the scripted model


@dataclass(frozen=True)
class Attempt:
    agent: Agent
    task: Task
    with_skill: bool
    repeat: int

    @property
    def name(self) -> str:
        return f"{self.agent.name}/{self.task.id}.{'with' if self.with_skill else 'without'}.{self.repeat}"

    def folder(self, settings: Settings) -> Path:
        return settings.folder / settings.night / self.name


def redact(text: str, keys: dict[str, str]) -> str:
    for name, value in sorted(keys.items(), key=lambda item: -len(item[1])):
        for spelling in (value, json.dumps(value)[1:-1]):
            text = text.replace(spelling, f"[{name}]")
    return text


def outcome(exit: Exit, transcript: Transcript | None) -> tuple[Status, str]:
    """Only the CLI's own errors are read: a task about retries has "429" all through its transcript."""
    if exit.code == 0 and (transcript is None or transcript.finished):
        return "ungraded", ""
    error = transcript.error if transcript else ""
    limit = RATE_LIMIT.search(error or exit.stderr[-4000:])
    detail = " ".join((error or exit.stderr).split())[-300:]
    if limit:
        return "rate_limited", detail
    if exit.code is None:
        return "timed_out", detail
    return "crashed", f"exit {exit.code}: {detail}"


def prepare(attempt: Attempt, settings: Settings, root: Path) -> dict[str, str]:
    """Lay out the workspace and home, and return the agent's whole environment."""
    agent, home = attempt.agent, root / "home"
    for folder in (home, root / "tmp"):
        folder.mkdir()
    write_site(root / "site", attempt.task.untouched())
    write_site(home, {".gitconfig": "[user]\nname = Developer\nemail = developer@example.com\n", **agent.home_files})
    env = {"PATH": os.environ["PATH"], "HOME": str(home), "TMPDIR": str(root / "tmp"), "LANG": "C.UTF-8"}
    for step in (["init"], ["add", "."], ["commit", "-m", "Start the site"]):
        subprocess.run(["git", *step], cwd=root / "site", env=env, check=True, capture_output=True)
    env |= agent.env | {name: settings.keys[name] for name in agent.keys}
    if settings.url and agent.url_variable:
        env[agent.url_variable] = settings.url
    if attempt.with_skill:
        copy_skill(home / agent.skills_folder / SKILL_NAME)
        env["MODERN_WEB_LOG"] = str(root / "tmp" / "queries.jsonl")  # Codex's sandbox may write only here and the site
    return env


def make(attempt: Attempt, settings: Settings, stop: threading.Event) -> Result:
    """Run the agent and store what it did. The result is written last, so its presence means that all is there."""
    agent, task, keys = attempt.agent, attempt.task, settings.keys
    folder = attempt.folder(settings)
    with TemporaryDirectory(prefix="work-", ignore_cleanup_errors=True) as temporary:
        root = Path(temporary).resolve()
        env = prepare(attempt, settings, root)
        places = {"workspace": str(root / "site"), "home": env["HOME"]}
        command = agent.arguments({"prompt": task.full_prompt, "model": settings.model, "url": settings.url, **places})
        exit = run_bounded(command, root / "site", env, settings.timeout, stop)
        exit.stdout, exit.stderr = redact(exit.stdout, keys), redact(exit.stderr, keys)
        transcript = agent.parse(exit.stdout) if agent.parse else None
        status, detail = outcome(exit, transcript)
        log = root / "tmp" / "queries.jsonl"
        try:
            logged = read_log(log)[0] if log.exists() else []
            files = read_site(root / "site")
        except SkillError as error:
            logged, files, status, detail = [], {}, "crashed", str(error)
    for search in logged:
        search.query = redact(search.query, keys)
    shutil.rmtree(folder / "site", ignore_errors=True)
    write_site(folder / "site", {redact(name, keys): redact(text, keys) for name, text in files.items()})
    write_atomically(folder / "stdout.txt", exit.stdout.encode())
    write_atomically(folder / "stderr.txt", exit.stderr.encode())
    result = Result(
        night=settings.night,
        agent=agent.name,
        agent_version=agent.version,
        model=settings.model,
        scripted=settings.scripted,
        task=task.id,
        guides=task.guides,
        with_skill=attempt.with_skill,
        repeat=attempt.repeat,
        status="completed" if status == "ungraded" and not task.guides else status,
        detail=detail,
        seconds=round(exit.seconds, 1),
        tokens=transcript.tokens if transcript else None,
        use=skill_use(transcript, logged),
    )
    save(folder, result)
    return result
