"""Build a whole site with a meta-framework's own commands, and visit it, so that its real router runs."""

import json
import sys
from collections.abc import Iterator, Mapping
from contextlib import closing, contextmanager
from pathlib import Path

from eval.browser.page import Page
from eval.browser.server import Site, serve
from eval.guides.prove import Browser
from skill.errors import SkillError

from .apps import ROOT, run, run_tool
from .cases import code_files
from .prove import HELPERS, assert_no_warning

NOTE_WARNINGS = "console.warn = console.error = (...args) => { sessionStorage.__warnings = args.join(' '); };"
SERVED = (".html", ".js", ".css", ".json")


def manifest(*dependencies: str) -> dict[str, str]:
    """The `package.json` of a project with only these, which is what `retrieve` and the framework read."""
    return {"package.json": json.dumps({"type": "module", "devDependencies": dict.fromkeys(dependencies, "*")})}


def inside(folder: str, files: Mapping[str, str]) -> dict[str, str]:
    return {f"{folder}/{path}": text for path, text in files.items()}


def retrieved(guide: str, folder: Path) -> dict[str, str]:
    """The files in the code blocks that `retrieve` prints for the project in `folder`."""
    done = run([sys.executable, str(ROOT / "skill"), "retrieve", guide], folder)
    if done.returncode:
        raise SkillError(f"retrieve {guide} failed: {done.stdout}")
    return code_files(done.stdout)


def build_site(folder: Path, *tools: str) -> dict[str, str]:
    """Runs each tool in a workspace. Gives what they wrote to `dist`, by URL path."""
    for tool in tools:
        done = run_tool(tool, folder)
        if done.returncode:
            raise SkillError(f"{tool} failed:\n{done.stdout[-3000:]}")
    dist = folder / "dist"
    built = (path for path in dist.rglob("*") if path.suffix in SERVED)
    site = {f"/{path.relative_to(dist).as_posix()}": path.read_text(encoding="utf-8") for path in built}
    return {"/" if path == "/index.html" else path: text for path, text in site.items()}


@contextmanager
def visit(site: dict[str, str]) -> Iterator[Page]:
    """A Chromium tab on the site's origin. Nothing that is done there may raise a warning."""
    prelude = NOTE_WARNINGS + HELPERS["/roles.js"].read_text(encoding="utf-8")
    with closing(Browser("chromium")) as browser, serve(Site(site, {}, prelude)) as server:
        page = Page(browser.open({}), browser.engine, server.origin)
        yield page
        assert_no_warning(page)
