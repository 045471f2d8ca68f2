"""How to install and start each agent."""

import json
import os
import re
import shlex
import shutil
import subprocess
from collections.abc import Callable
from dataclasses import dataclass, field
from pathlib import Path

from skill.errors import SkillError, UsageError

from .transcripts import Transcript, parse_claude, parse_codex, parse_gemini

INSTALL_FOLDER = Path(__file__).resolve().parents[3] / ".cache" / "agents"
GEMINI_SETTINGS = {
    "security": {"auth": {"selectedType": "gemini-api-key"}},
    "privacy": {"usageStatisticsEnabled": False},
    "general": {"enableAutoUpdate": False},
}


@dataclass(frozen=True)
class Agent:
    """Templates can use {prompt}, {workspace}, {home}, {model} and {url}."""

    name: str
    command: str
    skills_folder: str = ".agents/skills"  # under the home
    keys: tuple[str, ...] = ()  # the only variables that are passed on; their values never reach a result
    parse: Callable[[str], Transcript] | None = None
    package: str = ""  # on npm
    version: str = ""
    env: dict[str, str] = field(default_factory=dict)
    home_files: dict[str, str] = field(default_factory=dict)
    model_flags: str = ""
    url_flags: str = ""  # how to point it at another model server: by flags,
    url_variable: str = ""  # or by a variable

    def arguments(self, values: dict[str, str]) -> list[str]:
        """Values go in after splitting and in one pass, so a prompt is always one argument and only ever text."""
        template = f"{self.command} {self.model_flags * bool(values['model'])} {self.url_flags * bool(values['url'])}"
        words = [re.sub(r"\{(\w+)\}", lambda m: values.get(m[1], m[0]), word) for word in shlex.split(template)]
        return [self.program(), *words[1:]]

    def program(self) -> str:
        """Built-in agents run only at their pinned version, so that nights can be compared."""
        name = shlex.split(self.command)[0]
        if self.package:
            return str(INSTALL_FOLDER / "node_modules" / ".bin" / name)
        if found := shutil.which(name):
            return os.path.abspath(found)
        raise SkillError(f"The command's program {name!r} is not on PATH.")


AGENTS = {
    agent.name: agent
    for agent in (
        Agent(
            "claude",
            "claude -p {prompt} --output-format stream-json --verbose --permission-mode acceptEdits"
            " --allowedTools Bash,Read,Edit,Write,Glob,Grep,Skill",
            skills_folder=".claude/skills",
            keys=("ANTHROPIC_API_KEY",),
            parse=parse_claude,
            package="@anthropic-ai/claude-code",
            version="2.1.358",
            # Not DISABLE_TELEMETRY, which would also turn off the query log.
            env={"CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC": "1"},
            model_flags="--model {model}",
            url_variable="ANTHROPIC_BASE_URL",
        ),
        Agent(
            "codex",
            "codex exec {prompt} --json --sandbox workspace-write --ephemeral -c analytics.enabled=false",
            keys=("CODEX_API_KEY",),
            parse=parse_codex,
            package="@openai/codex",
            version="0.177.3",
            model_flags="--model {model}",
            url_flags="-c openai_base_url={url}/v1",
        ),
        Agent(
            "gemini",
            "gemini -p {prompt} --output-format stream-json --approval-mode=yolo --skip-trust",
            skills_folder=".gemini/skills",
            keys=("GEMINI_API_KEY",),
            parse=parse_gemini,
            package="@google/gemini-cli",
            version="0.72.0",
            home_files={".gemini/settings.json": json.dumps(GEMINI_SETTINGS)},
            model_flags="--model {model}",
            url_variable="GOOGLE_GEMINI_BASE_URL",
        ),
    )
}


def from_template(name: str, command: str, skills_folder: str, keys: list[str]) -> Agent:
    try:
        shlex.split(command)
    except ValueError as error:
        raise UsageError(f"--command can't be split into words: {error}.") from error
    if "{prompt}" not in command:
        raise UsageError("--command needs {prompt} where the prompt goes.")
    if Path(skills_folder).is_absolute() or ".." in Path(skills_folder).parts or skills_folder.startswith("~"):
        raise UsageError("--skills-folder is a path within the run's home, such as .agents/skills.")
    agent = Agent(name, command, skills_folder, tuple(keys))
    agent.program()
    return agent


def is_installed(agent: Agent) -> bool:
    manifest = INSTALL_FOLDER / "node_modules" / agent.package / "package.json"
    return manifest.exists() and json.loads(manifest.read_bytes())["version"] == agent.version


def install(agents: list[Agent]) -> None:
    """Fetch whichever pinned CLIs are missing."""
    if missing := [f"{agent.package}@{agent.version}" for agent in agents if agent.package and not is_installed(agent)]:
        if not shutil.which("npm"):
            raise SkillError(f"Installing {', '.join(missing)} needs npm, with Node 22 or newer.")
        INSTALL_FOLDER.mkdir(parents=True, exist_ok=True)
        npm = ["npm", "install", "--prefix", str(INSTALL_FOLDER), "--save-exact", "--no-audit", "--no-fund"]
        if subprocess.run([*npm, *missing], check=False).returncode:
            raise SkillError(f"npm could not install {', '.join(missing)}.")
