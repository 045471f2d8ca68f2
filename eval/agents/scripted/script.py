"""What the scripted model decides. It learns of the skill, its path and its guides only from what the CLI sends."""

import base64
import re
import shlex
from collections.abc import Callable
from dataclasses import dataclass

from eval.agents.catalog import Edits, Task, all_tasks
from eval.agents.run.skill_use import SKILL_NAME

ADVERTISED = re.compile(rf"^- {SKILL_NAME}\b|<name>{SKILL_NAME}</name>", re.MULTILINE)
SKILL_FOLDER = re.compile(rf"/[^\s\"'`<>()]*/skills/{SKILL_NAME}\b")


@dataclass
class Step:
    kind: str  # "skill", "shell", "say", or with the agent's own file tools, "write" or "edit"
    text: str
    path: str = ""
    old: str = ""  # the whole lines that an edit replaces with `text`


Script = Callable[[str, list[str]], Step]  # from all the text of a request, and each tool's output so far


def edit_command(task: Task, edits: Edits) -> str:
    before = task.untouched()
    return " && ".join(
        f"printf %s {base64.b64encode(text.encode()).decode()} | base64 -d > {shlex.quote(name)}"
        for name, text in task.solved(edits).items()
        if text != before.get(name)
    )


def next_step(conversation: str, outputs: list[str]) -> Step:
    """With the skill: open it, search, retrieve, and write the reference solution. Without: the legacy one."""
    task = next((task for task in all_tasks().values() if task.guides and task.prompt in conversation), None)
    if task is None:
        return Step("say", "Done.")
    if not ADVERTISED.search(conversation):
        return Step("say", "Done.") if outputs else Step("shell", edit_command(task, task.legacy))
    # Codex shortens paths to `r0/NAME`, with a table of the roots.
    for alias, root in re.findall(r"`(r\d+)` = `([^`]+)`", conversation):
        conversation = conversation.replace(f" {alias}/", f" {root}/")
    folder = SKILL_FOLDER.search(conversation)
    if not outputs:
        return Step("skill", folder[0] if folder else "")
    # The command is copied from SKILL.md, as a model would.
    form = re.search(r'python3 [^\n"]*"DIR[^"]*"', conversation)
    if not folder or not form:
        return Step("say", "The skill didn't load.")
    program = form[0].replace("DIR", folder[0])
    if len(outputs) == 1:
        return Step("shell", f"{program} search {shlex.quote(task.guides[0].replace('-', ' '))}")
    if len(outputs) == 2 and (hits := re.findall(r'"id": ?"([\w-]+)"', outputs[1])):
        return Step("shell", f"{program} retrieve {next((hit for hit in hits if hit in task.guides), hits[0])}")
    if len(outputs) == 3 and "\n## " in outputs[2]:
        return Step("shell", edit_command(task, task.reference))
    return Step("say", "Done.")
