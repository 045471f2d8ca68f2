"""The stored result of one run: RESULTS/NIGHT/AGENT/TASK.ARM.REPEAT/result.json."""

import json
from pathlib import Path
from typing import Literal

from pydantic import BaseModel

from skill.atomic import write_atomically
from skill.errors import SkillError

VERSION = 1
DEFAULT_FOLDER = Path("out/agents")
ASPECTS = ("works", "native", "accessible", "fallback")
Grade = dict[str, str]  # why each aspect failed; "" if it passed
Status = Literal["completed", "ungraded", "timed_out", "rate_limited", "crashed"]


class GradingError(SkillError):
    """The browser failed, which says nothing about the solution."""


def passes(grade: Grade) -> bool:
    return all(grade.get(aspect) == "" for aspect in ASPECTS)


class Search(BaseModel):
    query: str
    ids: list[str] | None  # None if the output wasn't seen


class SkillUse(BaseModel):
    """None means that this agent's output doesn't say."""

    triggered: bool = False
    searches: list[Search] = []
    retrieved: list[str] | None = None
    listed: bool | None = None


class Result(BaseModel):
    version: int = VERSION
    night: str
    agent: str
    agent_version: str = ""
    model: str = ""
    scripted: bool
    task: str
    guides: list[str]
    with_skill: bool
    repeat: int
    status: Status
    detail: str = ""
    seconds: float = 0
    tokens: int | None = None
    use: SkillUse = SkillUse()
    grade: Grade = {}

    @property
    def graded(self) -> bool:
        return self.status == "completed" and bool(self.guides)

    @property
    def passed(self) -> bool:
        return passes(self.grade)

    @property
    def verdict(self) -> str:
        if not self.graded:
            return f"{self.status} {self.detail}".strip()
        return next((f"failed {aspect}: {why}" for aspect, why in self.grade.items() if why), "passed")


def save(folder: Path, result: Result) -> None:
    write_atomically(folder / "result.json", result.model_dump_json(indent=1).encode() + b"\n")


def load(path: Path) -> Result:
    try:
        fields = json.loads(path.read_bytes())
        if fields["version"] > VERSION:
            raise SkillError(f"{path} has format {fields['version']}, and this release reads {VERSION}. Upgrade.")
        return Result.model_validate(fields)
    except (ValueError, KeyError, TypeError) as error:
        raise SkillError(f"{path} is not a valid result. Delete it, and resume the run to make it again.") from error


def load_all(results_dir: Path) -> list[Result]:
    return [load(path) for path in sorted(results_dir.glob("*/*/*/result.json"))]
