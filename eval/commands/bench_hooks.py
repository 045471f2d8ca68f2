"""Time of each kind of hook call beside a cold search, in one run, with an installed skill in a React project."""

import argparse
import json
import os
import resource
import shutil
import statistics
import subprocess
import time
from pathlib import Path
from tempfile import TemporaryDirectory

from eval import results
from eval.agents import catalog
from eval.speed import timing
from skill.agents.installation import install_folder
from skill.errors import SkillError

PACKAGE = {"dependencies": {"react": "^19.0.0"}, "devDependencies": {"vite": "^8.0.0"}}
COMPONENT = """
export function Row{number}({{ order, onCancel }}: RowProps) {{
  const [open, setOpen] = useState(false);
  const total = order.lines.reduce((sum, line) => sum + line.price * line.count, 0);
  return (
    <li className="row">
      <button type="button" aria-expanded={{open}} onClick={{() => setOpen(!open)}}>{{order.name}}</button>
      {{open && <p style={{{{ marginInline: 8 }}}}>{{total}} <a href={{order.url}} onClick={{onCancel}}>Cancel</a></p>}}
    </li>
  );
}}
"""
SEARCH = "A cold search"


def configure(parser: argparse.ArgumentParser) -> None:
    system_python = shutil.which("python3", path=os.defpath) or "python3"
    parser.add_argument("--python", default=system_python, help="the interpreter to time (default: the system's)")
    parser.add_argument("--runs", type=int, default=40, help="calls of each kind")


def edit(project: Path, name: str, before: str, added: str) -> dict[str, object]:
    """Write the file as it is after the edit, and return Claude Code's event."""
    (project / name).write_text(f"{before}\n{added}\n")
    given = {"file_path": str(project / name), "old_string": "", "new_string": added}
    return {"hook_event_name": "PostToolUse", "tool_name": "Edit", "cwd": str(project), "tool_input": given}


def events(project: Path) -> dict[str, tuple[dict[str, object], bool]]:
    """Each kind of call, with whether it should get a reply."""
    task = catalog.all_tasks()["confirm-delete"]
    sheet = task.untouched()["styles.css"]
    components = "import { useState } from 'react';\n" + "".join(COMPONENT.format(number=at) for at in range(12))
    prompt = "The FAQ page is a wall of text. Make each question open and close. Keep the ids, and run the tests."
    (project / "package.json").write_text(json.dumps(PACKAGE))
    return {
        "An edit to a Python file": (edit(project, "app.py", "import os\n" * 100, "print(os.sep)"), False),
        "A clean edit to a style sheet": (edit(project, "a.css", sheet, ".note { display: grid; gap: 1rem }"), False),
        "The same with a finding": (edit(project, "b.css", sheet, ".tip { inset-area: top }"), True),
        "A clean edit to 145 lines of TSX": (edit(project, "Rows.tsx", components, COMPONENT.format(number=12)), False),
        "A prompt of three sentences": ({"hook_event_name": "UserPromptSubmit", "prompt": prompt}, True),
    }


def timed(argv: list[str], stdin: str, env: dict[str, str], replies: bool) -> tuple[float, float]:
    """Milliseconds on the clock, and of the processor. A hook that did nothing would look fast, so that is checked."""
    before, start = resource.getrusage(resource.RUSAGE_CHILDREN), time.perf_counter()
    done = subprocess.run(argv, input=stdin, env=env, capture_output=True, encoding="utf-8", check=True)
    wall, after = time.perf_counter() - start, resource.getrusage(resource.RUSAGE_CHILDREN)
    if done.stderr or bool(done.stdout) != replies:
        raise SkillError(f"Unexpected answer to {stdin[:200]}: {done.stdout + done.stderr!r}")
    return wall * 1000, (after.ru_utime + after.ru_stime - before.ru_utime - before.ru_stime) * 1000


def run(args: argparse.Namespace) -> int:
    with TemporaryDirectory() as scratch:
        skill, project = Path(scratch, "modern-web"), Path(scratch, "project")
        project.mkdir()
        install_folder(skill, ["claude"], for_git=False)
        program = [args.python, "-I", "-S", str(skill / "skill/__main__.py")]
        env = {**timing.environment(), "MODERN_WEB_CACHE": str(Path(scratch, "cache"))}
        kinds = events(project)
        times: dict[str, list[tuple[float, float]]] = {name: [] for name in (SEARCH, *kinds)}
        # The calls take turns, so a change in load affects all alike. The first round fills the caches.
        for number in range(max(args.runs, 1) + 1):
            times[SEARCH].append(timed([*program, "search", "animate height auto"], "", env, replies=True))
            for name, (event, replies) in kinds.items():
                stdin = json.dumps({**event, "session_id": f"conversation-{number}"})
                times[name].append(timed([*program, "hook", "--agent", "claude"], stdin, env, replies))
    medians = {name: [*map(statistics.median, zip(*found[1:], strict=True))] for name, found in times.items()}
    search_wall, search_cpu = medians[SEARCH]
    rows = [
        [name, f"{wall:.1f}", f"{wall / search_wall:.2f}x", f"{cpu:.1f}", f"{cpu / search_cpu:.2f}x"]
        for name, (wall, cpu) in medians.items()
    ]
    print(results.table(["Call", "Wall ms", "Of a search", "CPU ms", "Of a search"], rows))
    return 0
