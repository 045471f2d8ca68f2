"""Run one check, in a browser profile of its own, under the conditions that it names."""

import json
import shutil
import threading
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import NamedTuple

import psutil
from playwright.sync_api import Browser, BrowserContext, ConsoleMessage, Error, sync_playwright

from eval.browser.engines import CHROMIUM_FLAGS
from eval.outcomes import projects, visit
from eval.outcomes.visit.backend import Backend
from eval.outcomes.visit.finding import PATIENCE
from eval.outcomes.visit.task import Conditions, Task
from skill.errors import SkillError

PROBE = Path(visit.__file__).with_name("probe.js").read_text(encoding="utf-8")
LONGEST_CHECK = 90  # seconds
HARMLESS_ERRORS = (
    "Failed to load resource",
    "Failed to fetch dynamically imported module",  # a check left the page while it was loading
    "Transition was",
    "ResizeObserver loop",
)
# The rest of CHROMIUM_FLAGS is set by Playwright, or would give a touch screen a mouse.
FLAGS = [flag for flag in CHROMIUM_FLAGS if flag.startswith("--host-resolver")]


class Outcome(NamedTuple):
    fault: str  # why the check failed, or "" if it passed
    uncaught: list[str]
    logged: list[str]


@contextmanager
def chromium() -> Iterator[Browser]:
    """The headless shell, since a new profile costs it a third of what it costs the full browser."""
    program = shutil.which("chromium-headless-shell")
    if not program:
        raise SkillError("No chromium-headless-shell on PATH. See docs/outcomes.md.")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=program, args=[*FLAGS, "--disable-gpu"])


@contextmanager
def deadline() -> Iterator[None]:
    """An endless loop in a page blocks every call to it, and only ending the page's process frees them."""

    def end_pages() -> None:
        for process in psutil.Process().children(recursive=True):
            with suppress(psutil.Error):
                if "--type=renderer" in " ".join(process.cmdline()):
                    process.kill()

    timer = threading.Timer(LONGEST_CHECK, end_pages)
    timer.start()
    try:
        yield
    finally:
        timer.cancel()


def new_profile(browser: Browser, conditions: Conditions) -> BrowserContext:
    profile = browser.new_context(
        viewport={"width": conditions.width, "height": conditions.height},
        has_touch=conditions.touch,
        locale=conditions.locale,
        timezone_id=conditions.zone,
        color_scheme=conditions.scheme,
        reduced_motion=conditions.motion,
        forced_colors=conditions.forced_colours,
        permissions=["clipboard-read", "clipboard-write"],
    )
    profile.set_default_timeout(PATIENCE * 2000)
    if conditions.now:
        profile.clock.install(time=conditions.now)
        profile.add_init_script("delete window.Temporal;")  # it would tell the real time
    return profile


def run_check(
    browser: Browser, task: type[Task], check: Callable[..., None], files: Mapping[str, bytes], start_up: str = ""
) -> Outcome:
    conditions: Conditions = getattr(check, "conditions", Conditions())
    if conditions.rtl:
        pages = (name for name in files if name.endswith(".html"))
        files = {**files, **{name: files[name].replace(b"<html", b'<html dir="rtl"', 1) for name in pages}}
    backend = Backend(files, json.loads((projects.APPS / task.app / "db.json").read_bytes()))
    backend.holding = conditions.hold
    uncaught: list[str] = []
    logged: list[str] = []

    def note(errors: list[str], text: str) -> None:
        if not any(harmless in text for harmless in HARMLESS_ERRORS):
            errors.append(text)

    def on_console(message: ConsoleMessage) -> None:
        if message.type == "error":
            note(logged, message.text)

    fault = ""
    with new_profile(browser, conditions) as profile, deadline():
        profile.add_init_script(PROBE + start_up + conditions.script)
        profile.route("**/*", lambda route: backend.receive(route))
        page = profile.new_page()
        page.on("pageerror", lambda error: note(uncaught, error.message))
        page.on("console", on_console)
        visitor = task(page, backend)
        try:
            visitor.open(task.path)
            check(visitor)
        except (AssertionError, Error) as error:
            if not browser.is_connected():
                raise
            fault = " ".join(str(error).split())[:300]
            if cause := next(iter(uncaught + logged), ""):
                fault += f" (the page reported: {' '.join(cause.split())[:150]})"
        for call in backend.held:
            with suppress(Error):
                call.route.abort()
    return Outcome(fault, uncaught, logged)
