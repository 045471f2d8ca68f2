"""Show in a browser that a trap's page fails, and that its fix cures it."""

import asyncio
import json
import subprocess
from collections.abc import Callable
from functools import partial

from aiohttp import web
from selenium.common import WebDriverException
from selenium.webdriver.remote.webdriver import WebDriver

from eval.browser.page import Page
from eval.browser.server import Site, serve
from eval.browser.styles import emulate
from skill.errors import SkillError

from .catalog import DOCUMENT, HERE, Case, Files

FRAMEWORKS = HERE / "frameworks"
APP_PAGE = DOCUMENT.format('<div id="app"></div><script type="module" src="/bundle.js"></script>')
# What a case's `works` may call, beside `$` and `$$`.
HELPERS = """
const css = (selector, name, pseudo) => getComputedStyle($(selector), pseudo).getPropertyValue(name);
const box = selector => $(selector).getBoundingClientRect();
const shown = selector => $(selector).checkVisibility();
const frames = async (count = 2) => { while (count--) await new Promise(requestAnimationFrame); };
const succeeds = async action => { try { await action(); return true; } catch { return false; } };
const uncaught = () => sessionStorage.__errors ?? '';
"""


def npm(*args: str, stdin: str = "") -> str:
    done = subprocess.run(["npm", *args], cwd=FRAMEWORKS, input=stdin, capture_output=True, encoding="utf-8")
    if done.returncode:
        raise SkillError(f"npm {' '.join(args)} failed: {done.stderr.strip()}")
    return done.stdout


def build(cases: list[Case]) -> dict[str, list[Files]]:
    """Each rule's sites, the fixed one first. Those that use a framework are built by it, all in one run of Node."""
    sites = {case.rule: [case.fixed, case.failing, *case.edited] for case in cases}
    if sources := {case.rule: sites[case.rule] for case in cases if case.uses}:
        installed = FRAMEWORKS / "node_modules" / ".package-lock.json"
        if not installed.exists() or installed.stat().st_mtime < (FRAMEWORKS / "package-lock.json").stat().st_mtime:
            npm("ci", "--ignore-scripts", "--no-audit", "--no-fund")
        for rule, built in json.loads(npm("run", "--silent", "build", stdin=json.dumps(sources))).items():
            sites[rule] = [{"index.html": APP_PAGE} | files for files in built]
    return sites


async def echo(request: web.Request) -> web.Response:
    """An API that any origin may read with a simple request. It returns the fields of the form or JSON it was sent."""
    try:
        fields = await request.json() if request.content_type == "application/json" else dict(await request.post())
    except (ValueError, KeyError):
        raise web.HTTPBadRequest from None
    return web.json_response(fields, headers={"Access-Control-Allow-Origin": "*"})


async def library(request: web.Request) -> web.Response:
    return web.Response(
        text="loaded = true", content_type="text/javascript", headers={"Access-Control-Allow-Origin": "*"}
    )


async def never(request: web.Request) -> web.Response:
    await asyncio.Event().wait()
    raise AssertionError("unreachable")


ROUTES = [web.route("*", "/echo", echo), web.get("/library.js", library), web.get("/never", never)]


def works(case: Case, files: Files, driver: WebDriver, engine: str) -> object:
    site = Site({}, {})
    with serve(site, ROUTES) as server:
        # The same server under another name is another origin.
        other_origin = server.origin.replace("localhost", "127.0.0.1")
        for path, text in files.items():
            site.files["/" if path == "index.html" else f"/{path}"] = text.replace(
                "https://other.example", other_origin
            )
        page = Page(driver, engine, server.origin)
        page.goto()
        page.frames()
        actions: dict[str, Callable[[str], object]] = {
            "find": page.find,
            "click": page.click,
            "hover": page.hover,
            "press": page.press,
            "prefer": partial(emulate, page, "prefers-color-scheme"),
        }
        for step in case.steps:
            action, argument = step.split(" ", 1)
            actions[action](argument)
        script = case.works if "return " in case.works else f"return ({case.works});"
        return page.run(HELPERS + script)


def fault(case: Case, sites: list[Files], driver: WebDriver, engine: str) -> str:
    """Why the trap isn't proved, or "" if it is. A script that throws proves nothing."""
    for number, files in enumerate(sites):
        name, expected = ("the fixed page", True) if number == 0 else (f"failing page {number}", False)
        try:
            result = works(case, files, driver, engine)
        except (AssertionError, WebDriverException) as error:
            return f"on {name}: {str(error).strip().splitlines()[-1]}"
        if result is not expected:
            return f"{name} gave {json.dumps(result)}"
    return ""
