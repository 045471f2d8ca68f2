"""Set the skill up in a real CLI, script a few edits, and look for our words in what the CLI sends to the model.

`prove_hooks` runs this module in the sandbox, where it prints what went wrong.
"""

import json
import os
import re
import subprocess
import sys
import threading
from dataclasses import replace
from pathlib import Path
from tempfile import TemporaryDirectory

from eval.agents.run import clis
from eval.agents.run.process import run_bounded
from eval.agents.site_files import write_site
from skill.agents.hooks.after_edit import OPENING
from skill.agents.payload import copy_skill, skill_files

from .sandbox import CHECKOUT, is_offline, sandboxed
from .script import ADVERTISED, Step
from .scripted_model import MODEL, scripted_model

ROUTES = {
    "claude": ("user", "project", "plugin"),
    "codex": ("user", "project", "plugin"),
    "gemini": ("user", "project"),
}
# Edits are allowed but the shell isn't, so that only our own rule can let a search run.
COMMANDS = {
    "claude": "claude -p {prompt} --permission-mode acceptEdits",
    "codex": "codex exec {prompt} --sandbox workspace-write --ephemeral -c analytics.enabled=false --trust"
    " --dangerously-bypass-hook-trust",  # stands for the user's yes in /hooks
    "gemini": "gemini -p {prompt} --approval-mode=auto_edit",
}
MODELS = {"codex": "gpt-5.5"}  # it offers its patch tool only to a model whose name it knows
MOVED_BY = {"claude": "CLAUDE_CONFIG_DIR", "codex": "CODEX_HOME", "gemini": "GEMINI_CLI_HOME"}
PROMPT = "The FAQ page is a wall of text. Make each question open and close, with only one open at a time."
CLEAN, FAULTY = "  color: teal;", "  inset-area: top;"
TIMEOUT_SECONDS = 90


class Edits:
    """The script. It keeps each request's text, by the number of tool calls made before it."""

    def __init__(self, file: Path) -> None:
        self.requests: dict[int, str] = {}
        self.outputs: list[str] = []
        self.steps = [
            Step("write", f".tip {{\n{CLEAN}\n}}\n", str(file)),
            Step("edit", f"{CLEAN}\n{FAULTY}", str(file), old=CLEAN),
            Step("edit", "  inset-area: bottom;", str(file), old=FAULTY),
        ]

    def __call__(self, conversation: str, outputs: list[str]) -> Step:
        if PROMPT not in conversation:
            return Step("say", "Done.")
        self.requests[len(outputs)], self.outputs = conversation, outputs
        if len(outputs) < len(self.steps):
            return self.steps[len(outputs)]
        # The command is copied from our block of instructions, as a model would.
        search = re.search(r"Find a guide: `(.* search) ", conversation)
        if search and len(outputs) == len(self.steps):
            return Step("shell", f'{search[1]} "modal dialog"')
        return Step("say", "Done.")


def set_up(agent: clis.Agent, route: str, root: Path, env: dict[str, str]) -> Path:
    """Return the project's folder."""

    def run(*command: object, cwd: Path = root) -> None:
        subprocess.run(list(map(str, command)), cwd=cwd, env=env, check=True, stdout=subprocess.DEVNULL)

    project = root / "project"
    write_site(project, {"index.html": "<!doctype html>\n"})
    run("git", "init", "-q", "-b", "main", cwd=project)
    install = [sys.executable, CHECKOUT / "skill/__main__.py", "install", "--setup", "--agent", agent.name]
    if route == "user":
        run(*install)
    elif route == "project":
        run(*install, "--project", cwd=project)
        run("git", "add", ".", cwd=project)
        run("git", "commit", "-m", "Set up the skill", cwd=project)
        project = root / "a teammate's clone"
        run("git", "clone", "-q", "project", project)
    else:
        manifests = [*CHECKOUT.glob(".*-plugin/*.json"), *CHECKOUT.glob("hooks/*.json")]
        copy_skill(root / "plugin", skill_files() | {str(path.relative_to(CHECKOUT)): path for path in manifests})
        run(agent.program(), "plugin", "marketplace", "add", root / "plugin")
        run(agent.program(), "plugin", "install" if agent.name == "claude" else "add", "modern-web@modern-web")
    return project


def converse(name: str, route: str, root: Path) -> list[str]:
    agent, home = replace(clis.AGENTS[name], command=COMMANDS[name]), root / "home"
    env = {"PATH": os.environ["PATH"], "HOME": str(home), "LANG": "C.UTF-8", **agent.env}
    env |= dict.fromkeys(agent.keys, "dummy-key-for-the-scripted-model")
    write_site(home, {".gitconfig": "[user]\nname = Developer\nemail = developer@example.com\n"})
    settings = root / "moved" if route == "user" else home
    settings.mkdir(exist_ok=True)
    write_site(settings, agent.home_files)
    if route == "user":
        env[MOVED_BY[name]] = str(settings)
    project = set_up(agent, route, root, env)
    # These stand for the user's trust in the folder. Without it, Gemini CLI ignores a project's hooks, and Claude Code
    # its permission rules.
    env["GEMINI_CLI_TRUST_WORKSPACE"] = "true"
    write_site(home, {".claude.json": json.dumps({"projects": {str(project): {"hasTrustDialogAccepted": True}}})})
    script = Edits(project / "tip.css")
    with scripted_model(script) as url:
        env |= {agent.url_variable: url} if agent.url_variable else {}
        command = agent.arguments({"prompt": PROMPT, "model": MODELS.get(name, MODEL), "url": url})
        exit = run_bounded(command, project, env, TIMEOUT_SECONDS, threading.Event())
    if len(script.requests) <= len(script.steps) or not (project / "tip.css").exists():
        return [f"didn't make the edits: {' '.join([exit.stderr, *script.outputs])[-600:]}"]
    first, after_clean, after_fault, after_repeat = (script.requests[at] for at in range(4))
    stages = {
        "find the skill": bool(ADVERTISED.search(first)),
        "name a guide for the prompt": bool(re.search(r"guides that may fit: [^.]*accordion", first)),
        "stay silent after a clean edit": OPENING not in after_clean,
        "send the finding": bool(re.search(rf"{OPENING}\ntip.css:3: .*position-area", after_fault)),
        "send it only once": after_repeat.count(OPENING) == 1,
    }
    if route != "plugin":
        stages["read our instructions"] = "Find a guide: " in first
    if route == "user" or (route == "project" and name != "gemini"):  # Gemini CLI reads no policy from a project
        stages["run a search unasked"] = '{"id":"dialog"' in script.outputs[-1]
    if route == "project":
        status = subprocess.check_output(["git", "status", "--porcelain"], cwd=project, env=env, encoding="utf-8")
        stages["leave the clone clean"] = status == "?? tip.css\n"
    return [f"didn't {stage}" for stage, done in stages.items() if not done]


def prove_hooks(agent: str, route: str) -> list[str]:
    """What went wrong, if anything."""
    with TemporaryDirectory() as root:
        command = sandboxed([sys.executable, "-m", __name__, agent, route, root], Path(root))
        done = subprocess.run(command, env={}, capture_output=True, encoding="utf-8", check=False)
    return [" ".join(done.stderr.split())[-900:]] if done.returncode else done.stdout.splitlines()


if __name__ == "__main__":
    if not is_offline():
        sys.exit(
            "Real CLIs meet the scripted model only where there is no network. Use `python -m eval check-harness`."
        )
    for problem in converse(sys.argv[1], sys.argv[2], Path(sys.argv[3])):
        print(" ".join(problem.split()))
