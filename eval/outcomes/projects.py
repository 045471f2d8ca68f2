"""The apps that tasks are set in, and the one node_modules that they share."""

import fcntl
import hashlib
import json
import os
import shutil
import subprocess
from collections.abc import Iterable
from functools import cache
from pathlib import Path

from skill.errors import SkillError

HERE = Path(__file__).resolve().parent
APPS = HERE / "apps"
# Outside `eval`, so that tools which walk the source tree don't walk the packages too.
CACHE = HERE.parents[1] / ".cache" / "outcomes"
LONGEST_SCRIPT = 240  # seconds; a timer started while prerendering keeps a build alive for good
WITHOUT_BUILD = "plain"
GENERATED = ("node_modules", "dist", ".svelte-kit", ".svelte-check")


def digest(paths: Iterable[Path]) -> str:
    return hashlib.sha256(b"\0".join(path.read_bytes() for path in sorted(paths) if path.is_file())).hexdigest()[:16]


def install(manifests: Iterable[Path]) -> None:
    if not shutil.which("npm"):
        raise SkillError("The apps need Node 22 or newer, with npm, on PATH.")
    for manifest in manifests:
        shutil.copy(manifest, CACHE)
    command = ["npm", "ci", "--loglevel=error", "--no-audit", "--no-fund", "--ignore-scripts"]
    if subprocess.run(command, cwd=CACHE, stdout=subprocess.DEVNULL).returncode:
        raise SkillError(f"npm couldn't install the apps' packages in {CACHE}.")


@cache
def node_modules() -> Path:
    """The shared packages, installed from the lock on first use."""
    manifests = [APPS / "package.json", APPS / "package-lock.json"]
    stamp = CACHE / "node_modules" / f".installed-{digest(manifests)}"
    CACHE.mkdir(parents=True, exist_ok=True)
    with (CACHE / "install.lock").open("w") as lock:
        fcntl.flock(lock, fcntl.LOCK_EX)  # two installs at once would each delete the other's files
        if not stamp.exists():
            install(manifests)
            stamp.touch()
    return stamp.parent


def copy_app(app: str, folder: Path) -> None:
    shutil.copytree(APPS / app, folder, ignore=shutil.ignore_patterns(*GENERATED))


def link_packages(app: str, folder: Path) -> None:
    if app != WITHOUT_BUILD:
        (folder / "node_modules").symlink_to(node_modules())


def run_script(app: str, name: str, folder: Path) -> subprocess.CompletedProcess[str]:
    """Run a script as the untouched app's package.json has it, so that a solution can't swap in a laxer one."""
    script = json.loads((APPS / app / "package.json").read_bytes())["scripts"][name]
    environment = {
        **os.environ,
        "PATH": os.pathsep.join([str(folder / "node_modules" / ".bin"), os.environ["PATH"]]),
        "NODE_COMPILE_CACHE": str(CACHE / "bytecode"),
        "NO_COLOR": "1",
    }
    command = ["timeout", "--verbose", str(LONGEST_SCRIPT), "sh", "-c", script]
    return subprocess.run(
        command, cwd=folder, env=environment, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True
    )


@cache
def browsers(app: str) -> tuple[str, ...]:
    """The app's browserslist."""
    return tuple(json.loads((APPS / app / "package.json").read_bytes())["browserslist"])
