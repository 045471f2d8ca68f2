"""Install and run the ESLint plugins that serve as oracles for recall, and as peers for speed."""

import json
import os
import shutil
import subprocess
from dataclasses import dataclass
from pathlib import Path

from skill.errors import SkillError
from skill.review.context import Workspace
from skill.review.files.browser_code import MANIFEST, BrowserCode

from .corpus import SCRATCH, npm

PINNED = Path(__file__).with_name("oracles")
INSTALLED = SCRATCH / "oracles"
LANGUAGES = ("css", "html", "js")
RULES = {"css/use-baseline": "css", "html/use-baseline": "html", "baseline-js/use-baseline": "js"}


@dataclass(frozen=True)
class OracleFinding:
    oracle: str
    file: str
    line: int
    end_line: int
    message: str


def command() -> list[str]:
    """ESLint's command line, installing it first if need be."""
    lock = INSTALLED / "package-lock.json"
    is_current = lock.exists() and lock.read_bytes() == (PINNED / lock.name).read_bytes()
    shutil.copytree(PINNED, INSTALLED, dirs_exist_ok=True)
    eslint = INSTALLED / "node_modules/eslint/bin/eslint.js"
    if not (is_current and eslint.exists()):
        npm("ci", "--ignore-scripts", folder=INSTALLED)
    return ["node", str(eslint), "--config", str(INSTALLED / "eslint.config.js"), "--format", "json", "--quiet"]


def selecting(languages: tuple[str, ...], target: str = "widely") -> dict[str, str]:
    """The environment variables that tell our ESLint config which plugins to load, and their target."""
    return {"ORACLES": ",".join(languages), "BASELINE": target}


def source_files(project: Path) -> list[str]:
    """The files that `check` reads, from the project's folder, so that both sides get the same ones."""
    paths = (Path(path) for path, _ in BrowserCode(Workspace().config_for).sources([str(project)]))
    return sorted(path.relative_to(project).as_posix() for path in paths if path.name != MANIFEST)


def lint(project: Path, target: str) -> tuple[list[OracleFinding], list[str]]:
    """The oracles' findings, and the files that one of them couldn't parse."""
    arguments = [*command(), *source_files(project)]
    environment = os.environ | selecting(LANGUAGES, target)
    done = subprocess.run(arguments, cwd=project, env=environment, capture_output=True, text=True)
    if done.returncode not in (0, 1):  # 1 means that it found something
        raise SkillError(f"ESLint failed in {project.name}: {' '.join(done.stderr.split())[:300]}")
    findings, unparsed = [], []
    for result in json.loads(done.stdout):
        file = Path(result["filePath"]).relative_to(project.resolve()).as_posix()
        if result["fatalErrorCount"]:
            unparsed.append(file)
        findings += [
            OracleFinding(RULES[note["ruleId"]], file, note["line"], note.get("endLine", note["line"]), note["message"])
            for note in result["messages"]
            if note["ruleId"] in RULES
        ]
    return list(dict.fromkeys(findings)), unparsed
