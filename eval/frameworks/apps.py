"""Install the locked frameworks, and type-check and build one app that holds all of a framework's cases."""

import json
import os
import re
import shutil
import subprocess
import tempfile
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass, field
from pathlib import Path

from skill.errors import SkillError

SOURCES = Path(__file__).with_name("apps")
ROOT = Path(__file__).resolve().parents[2]
# Outside the source tree, so that no linter or test walks into node_modules.
INSTALLED = ROOT / ".cache" / "frameworks"
MODULES = INSTALLED / "node_modules"
# A server is seldom in its visitor's time zone, and a date that depends on it fails hydration.
ENVIRONMENT = {"NO_COLOR": "1", "TZ": "Pacific/Chatham"}
ENVIRONMENT |= {f"{tool}_TELEMETRY_DISABLED": "1" for tool in ("NEXT", "NUXT", "ASTRO")}
CASE_IN_MESSAGE = re.compile(r"cases/([\w-]+)/")  # no word boundary: ngc puts a colour code before it


@dataclass(frozen=True)
class App:
    """`entry` is the file whose default export is shown. `type_check` is a script in node_modules, with its options."""

    entry: str
    type_check: str
    guides: tuple[str, ...] = ()  # those in data/guides/frameworks whose examples are proved in this app


APPS = {
    "react": App("Example.tsx", "typescript7/bin/tsc --pretty false", ("react", "tailwind")),
    "next": App("Example.tsx", "typescript7/bin/tsc --pretty false", ("nextjs",)),
    "vue": App("Example.vue", "vue-tsc/bin/vue-tsc.js --pretty false"),
    "svelte": App("Example.svelte", "svelte-check/bin/svelte-check --output machine --fail-on-warnings"),
    # ngc also writes the JavaScript that the build bundles, but only if no case has a type error.
    "angular": App("example.ts", "@angular/compiler-cli/bundles/src/bin/ngc.js -p .", ("angular",)),
}


@dataclass
class Build:
    assets: dict[str, str] = field(default_factory=dict)  # by URL path
    pages: dict[str, str] = field(default_factory=dict)  # each case's server-rendered HTML
    problems: dict[str, list[str]] = field(default_factory=dict)  # each case's type errors and server warnings


def run(command: list[str], folder: Path) -> subprocess.CompletedProcess[str]:
    if not shutil.which(command[0]):
        raise SkillError(f"No {command[0]} on PATH. See CONTRIBUTING.md.")
    return subprocess.run(
        command,
        cwd=folder,
        env=os.environ | ENVIRONMENT,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        encoding="utf-8",
    )


def run_tool(tool: str, folder: Path) -> subprocess.CompletedProcess[str]:
    """`tool` is a script's path within node_modules, then its options."""
    script, *options = tool.split()
    return run(["node", str(MODULES / script), *options], folder)


def install() -> None:
    """Does nothing while the installed packages are those of the lock."""
    lock, stamp = (SOURCES / "package-lock.json").read_bytes(), MODULES / ".installed-lock"
    if stamp.exists() and stamp.read_bytes() == lock:
        return
    INSTALLED.mkdir(parents=True, exist_ok=True)
    for name in ("package.json", "package-lock.json"):
        shutil.copy(SOURCES / name, INSTALLED)
    done = run(["npm", "ci", "--loglevel=error", "--no-audit", "--no-fund", "--ignore-scripts"], INSTALLED)
    if done.returncode:
        raise SkillError(f"npm couldn't install the frameworks: {' '.join(done.stdout.split())[:400]}")
    stamp.write_bytes(lock)


def write_files(folder: Path, files: Mapping[str, str]) -> None:
    for path, text in files.items():
        (folder / path).parent.mkdir(parents=True, exist_ok=True)
        (folder / path).write_text(text, encoding="utf-8")


@contextmanager
def workspace(app: str, files: Mapping[str, str]) -> Iterator[Path]:
    """A temporary copy of the app with `files` added, in a place where imports find the installed packages."""
    with tempfile.TemporaryDirectory(prefix=f"{app}-", dir=INSTALLED) as name:
        folder = Path(name)
        for source in ("shared", app):
            shutil.copytree(SOURCES / source, folder, dirs_exist_ok=True)
        shutil.copy(SOURCES / "package.json", folder)  # Vite's plugins read which libraries the app has
        write_files(folder, files)
        yield folder


def type_errors(app: str, folder: Path) -> dict[str, list[str]]:
    done = run_tool(APPS[app].type_check, folder)
    errors: dict[str, list[str]] = {}
    for line in done.stdout.splitlines():
        if case := CASE_IN_MESSAGE.search(line):
            errors.setdefault(case[1], []).append(f"type check: {line}")
    if done.returncode and not errors:
        raise SkillError(f"The {app} type check failed outside any case:\n{done.stdout}")
    return errors


def build(app: str, cases: Mapping[str, Mapping[str, str]]) -> Build:
    """`cases` holds each case's files, by its name."""
    files = {f"cases/{case}/{path}": text for case, own in cases.items() for path, text in own.items()}
    with workspace(app, files) as folder:
        built = Build(problems=type_errors(app, folder))
        done = run(["node", "build.js"], folder)
        if done.returncode:
            errors = (error for found in built.problems.values() for error in found)
            raise SkillError("\n".join([f"The {app} app didn't build:", *errors, done.stdout[-3000:]]))
        for case, warnings in json.loads((folder / "server-warnings.json").read_bytes()).items():
            built.problems.setdefault(case, []).extend(f"on the server: {warning}" for warning in warnings)
        dist = folder / "dist"
        for path in dist.rglob("*"):
            if path.suffix == ".html":
                built.pages[path.stem] = path.read_text(encoding="utf-8")
            elif path.suffix in (".js", ".css"):
                built.assets[f"/{path.relative_to(dist).as_posix()}"] = path.read_text(encoding="utf-8")
        return built
