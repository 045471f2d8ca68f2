"""Write a task as a folder that any agent or person can work in. It holds nothing of the graders."""

import json
import shutil
import textwrap
from collections.abc import Sequence
from pathlib import Path

from . import projects
from .visit.task import Task

HOW_TO_WORK = """\
Make the change in this folder, which is the whole project. Add no dependency. Words in quotation marks are to be used
as they are.
"""
WITH_INSTRUCTIONS = "A skill is installed. Its instructions are in `SKILL.md`.\n"
WITH_COMMAND = (
    "Run the skill's commands as `./run-skill ARGUMENTS`, in place of the program that its instructions name.\n"
)


def export(task: type[Task], folder: Path, skill_command: Sequence[str] = (), skill_file: Path | None = None) -> None:
    projects.copy_app(task.app, folder)
    projects.link_packages(task.app, folder)
    paragraphs = ["# Task\n", textwrap.fill(task.request(), 120, break_on_hyphens=False) + "\n", HOW_TO_WORK]
    if skill_file:
        shutil.copy(skill_file, folder / "SKILL.md")
        paragraphs.append(WITH_INSTRUCTIONS)
    if skill_command:
        shutil.copy(projects.HERE / "skill_wrapper.py", folder / "run-skill")
        (folder / "run-skill").chmod(0o755)
        (folder / ".skill-command.json").write_text(json.dumps(list(skill_command)), encoding="utf-8")
        paragraphs.append(WITH_COMMAND)
    (folder / "TASK.md").write_text("\n".join(paragraphs), encoding="utf-8")
