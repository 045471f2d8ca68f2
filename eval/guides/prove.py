"""Run one guide's check in one engine."""

import runpy
import tempfile
import threading
import traceback
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

import psutil
from selenium.common.exceptions import WebDriverException
from selenium.webdriver.remote.webdriver import WebDriver
from urllib3.exceptions import HTTPError

from build.corpus.guides import Guide
from build.corpus.markdown import CodeBlock
from eval.browser.engines import WINDOW, launch
from eval.browser.page import Page
from eval.browser.server import serve

from .assemble import assemble

CHECKS = Path(__file__).resolve().parents[2] / "tests" / "guides"
NOT_RUN = "Not run in browsers:"
DEADLINE_SECONDS = 90
BROWSER_FAILURES = (WebDriverException, HTTPError)  # the second, once its driver is gone


@dataclass
class Outcome:
    guide: str
    engine: str
    status: str  # native, flag (native behind a flag), fallback, not run or failed
    detail: str = ""


def check_path(guide: Guide) -> Path:
    return CHECKS / guide.category / f"{guide.id}.py"


def load_check(guide: Guide) -> dict[str, Any]:
    """A fresh copy, so that a check's server state starts empty in each engine."""
    return runpy.run_path(str(check_path(guide)))


class Browser:
    """One engine, kept open from guide to guide because starting it costs more than a check."""

    def __init__(self, engine: str) -> None:
        self.engine = engine
        self.stack = ExitStack()
        self.driver: WebDriver | None = None
        self.settings: object = None
        self.downloads = Path()

    def open(self, check: dict[str, Any]) -> WebDriver:
        flags = check.get("CHROMIUM_FLAGS", []) if self.engine == "chromium" else []
        prefs = check.get("FIREFOX_PREFS", {}) if self.engine == "firefox" else {}
        if self.driver is None or self.settings != (flags, prefs):
            self.close()
            self.downloads = Path(self.stack.enter_context(tempfile.TemporaryDirectory()))
            self.driver = self.stack.enter_context(launch(self.engine, flags, prefs, self.downloads))
            self.settings = (flags, prefs)
        return self.driver

    def reset(self) -> None:
        """Undo what a check may have changed. Emulation and history belong to the tab, so take a new one."""
        assert self.driver
        try:
            Page(self.driver, self.engine, "").actions().reset_actions()
            self.driver.delete_all_cookies()
            used = self.driver.window_handles
            self.driver.switch_to.new_window("tab")
            fresh = self.driver.current_window_handle
            for handle in used:
                self.driver.switch_to.window(handle)
                self.driver.close()
            self.driver.switch_to.window(fresh)
            if tuple(self.driver.get_window_size().values()) != WINDOW:
                self.driver.set_window_size(*WINDOW)
            for download in self.downloads.iterdir():
                download.unlink()
        except BROWSER_FAILURES:
            self.close()

    @contextmanager
    def deadline(self) -> Iterator[None]:
        """End the browser if a check hangs. WebKit's driver waits on a frozen page for ever, whatever its time-outs."""
        driver = psutil.Process(getattr(self.driver, "service").process.pid)  # noqa: B009

        def kill() -> None:
            for process in [*driver.children(recursive=True), driver]:
                with suppress(psutil.Error):
                    process.kill()

        timer = threading.Timer(DEADLINE_SECONDS, kill)
        timer.start()
        try:
            yield
        finally:
            timer.cancel()

    def close(self) -> None:
        self.driver = None
        with suppress(*BROWSER_FAILURES):
            self.stack.close()


def describe(error: Exception, guide: Guide) -> str:
    frames = [frame for frame in traceback.extract_tb(error.__traceback__) if frame.filename == str(check_path(guide))]
    where = f"line {frames[-1].lineno}, `{frames[-1].line}`: " if frames else ""
    message = error.msg if isinstance(error, WebDriverException) else error
    return f"{where}{type(error).__name__} {' '.join(str(message).split())[:600]}"


def drive(guide: Guide, blocks: list[CodeBlock], browser: Browser, *, audit: bool) -> Outcome:
    check = load_check(guide)
    driver = browser.open(check)
    with serve(assemble(blocks), check.get("ROUTES", ())) as server, browser.deadline():
        page = Page(driver, browser.engine, server.origin, browser.downloads)
        try:
            if "before" in check:
                check["before"](page)
            page.goto()
            page.native = bool(page.js(f"Boolean({check['NATIVE']})"))
            check["check"](page, *[server][: check["check"].__code__.co_argcount - 1])
            if audit:
                errors = [page.js("sessionStorage.__errors"), *(f"404 for {path}" for path in server.not_found)]
                if any(errors):
                    raise AssertionError("page errors: " + "; ".join(filter(None, errors)))
                page.axe()
        except Exception as error:  # whatever a check raises is its result
            return Outcome(guide.id, browser.engine, "failed", describe(error, guide))
        finally:
            browser.reset()
    flagged = browser.engine in check.get("BEHIND_FLAG", ())
    return Outcome(guide.id, browser.engine, ("flag" if flagged else "native") if page.native else "fallback")


def prove(guide: Guide, browser: Browser) -> Outcome:
    """The example loads with no error, does what the check asserts, and passes axe-core."""
    if not check_path(guide).exists():
        return Outcome(guide.id, browser.engine, "not run")
    return drive(guide, guide.code, browser, audit=True)


def prove_check_can_fail(guide: Guide, browser: Browser) -> Outcome:
    """With the key feature taken out, as the check's `BREAK` says, the behaviour check itself must fail."""
    blocks = guide.code
    for feature, substitute in load_check(guide)["BREAK"].items():
        blocks = [replace(block, text=block.text.replace(feature, substitute)) for block in blocks]
    broken = drive(guide, blocks, browser, audit=False)
    if broken.status == "failed":
        return Outcome(guide.id, browser.engine, "can fail", broken.detail)
    return Outcome(guide.id, browser.engine, "failed", "the check still passes after BREAK")
