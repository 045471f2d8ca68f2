"""An arm is one way of solving the tasks. Its folder keeps a patch for each task, the use of the skill, and grades."""

from collections.abc import Mapping
from pathlib import Path
from typing import TypeVar

from pydantic import BaseModel, TypeAdapter, ValidationError

from eval import results
from skill.atomic import write_atomically
from skill.errors import SkillError

from . import catalog, patches
from .grades import Grade

Model = TypeVar("Model", bound=BaseModel)


class SkillCall(BaseModel):
    args: list[str]
    printed: int


class SkillUse(BaseModel):
    instructions: int = 0  # the size of SKILL.md
    calls: list[SkillCall] = []

    @property
    def bytes_read(self) -> int:
        return self.instructions + sum(call.printed for call in self.calls)


def read_skill_use(folder: Path) -> SkillUse:
    log, instructions = folder / ".skill-log.jsonl", folder / "SKILL.md"
    lines = log.read_text(encoding="utf-8").replace(str(folder.resolve()), ".").splitlines() if log.exists() else []
    try:
        calls = [SkillCall.model_validate_json(line) for line in lines if line.strip()]
    except ValidationError:
        raise SkillError(f"{log} is damaged: each line should be one call of the skill.") from None
    return SkillUse(instructions=instructions.stat().st_size if instructions.exists() else 0, calls=calls)


class Arm:
    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.name = folder.name
        self.solved = self.load("solutions", SkillUse)
        self.grades = self.load("grades", Grade)

    def load(self, kind: str, model: type[Model]) -> dict[str, Model]:
        path = self.folder / f"{kind}.json"
        if not path.exists():
            return {}
        try:
            tasks = TypeAdapter(dict[str, object]).validate_python(results.load(path, f"outcome {kind}").get("tasks"))
            return {id_: model.model_validate(entry) for id_, entry in tasks.items()}
        except ValidationError as error:
            raise SkillError(f"{path} is damaged: {error.errors()[0]['msg']}.") from None

    def save(self, kind: str, entries: Mapping[str, BaseModel]) -> None:
        tasks = {id_: entries[id_].model_dump() for id_ in sorted(entries)}
        results.save(self.folder / f"{kind}.json", f"outcome {kind}", {"tasks": tasks})

    def patch(self, id_: str) -> bytes:
        return (self.folder / f"{id_}.patch").read_bytes()

    def collect(self, folder: Path) -> bytes:
        """Keep a finished task folder, in place of any earlier solution of its task. Returns its patch."""
        [task] = catalog.named([folder.name])
        patch = patches.make(task.app, folder)
        if task.id in self.grades and patch != self.patch(task.id):
            del self.grades[task.id]
            self.save("grades", self.grades)
        self.solved[task.id] = read_skill_use(folder)
        write_atomically(self.folder / f"{task.id}.patch", patch)
        self.save("solutions", self.solved)
        return patch

    def record(self, id_: str, grade: Grade) -> None:
        self.grades[id_] = grade
        self.save("grades", self.grades)


def task_folders(folder: Path) -> list[Path]:
    """The exported tasks in a folder, or the folder itself if it is one."""
    folder = folder.resolve()
    found = [path for path in [folder, *sorted(folder.iterdir())] if path.name in catalog.all_tasks() and path.is_dir()]
    if not found:
        raise SkillError(f"{folder} holds no task folders. `python -m eval outcomes export` makes them.")
    return found


def arms_in(folder: Path) -> list[Arm]:
    """The arms of a run, or the folder itself if it is one."""
    return [Arm(path) for path in [folder, *sorted(folder.iterdir())] if (path / "solutions.json").exists()]
