"""Turn a patch into the files that a browser is served, and the type checker's verdict."""

import re
import tempfile
from dataclasses import dataclass, field
from pathlib import Path

from eval.outcomes import patches, projects
from skill.errors import SkillError

INLINE_SCRIPT = re.compile(rb"<script\b[^>]*>(.*?)</script>", re.S)
# How tsgo and vue-tsc, svelte-check, and Vite each begin an error.
ERROR_LINE = re.compile(r"^.*error TS\d+.*|(?<=\d )ERROR .*|error during build:[\s\S]*", re.M)


@dataclass
class Build:
    files: dict[str, bytes] = field(default_factory=dict)
    failure: str = ""
    type_error: str = ""

    def script_bytes(self) -> int:
        in_files = sum(len(content) for name, content in self.files.items() if name.endswith((".js", ".mjs")))
        # The same script in several pages is written once.
        inline = {
            script
            for name in self.files
            if name.endswith(".html")
            for script in INLINE_SCRIPT.findall(self.files[name])
        }
        return in_files + sum(map(len, inline))


def first_error(app: str, script: str, folder: Path) -> str:
    done = projects.run_script(app, script, folder)
    if not done.returncode:
        return ""
    found = ERROR_LINE.search(done.stdout)
    return " ".join((found[0] if found else done.stdout).replace(f"{folder}/", "").split())[:300] or "failed"


def read_files(folder: Path) -> dict[str, bytes]:
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in folder.rglob("*") if path.is_file()}


def build(app: str, patch: bytes) -> Build:
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch) / app
        projects.copy_app(app, folder)
        try:
            patches.apply(patch, folder)
        except SkillError as error:
            raise SkillError(f"A patch doesn't fit the {app} app: {error}") from None
        if app == projects.WITHOUT_BUILD:
            return Build(read_files(folder))
        projects.link_packages(app, folder)
        if failure := first_error(app, "build", folder):
            return Build(failure=f"the build fails: {failure}")
        return Build(read_files(folder / "dist"), type_error=first_error(app, "check", folder))
