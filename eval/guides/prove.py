"""Run one guide's check in one engine."""

import re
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
from selenium.common import exceptions
from selenium.common.exceptions import WebDriverException
from selenium.webdriver.remote.webdriver import WebDriver
from urllib3.exceptions import HTTPError

from build.corpus.guides import Guide
from eval.browser.engines import WINDOW, launch
from eval.browser.page import Page
from eval.browser.server import Site, serve

from .assemble import assemble
from .switch_off import switch_off

CHECKS = Path(__file__).resolve().parents[2] / "tests" / "guides"
DEADLINE_SECONDS = 90
UNPARSED_SCRIPT = re.compile(r"^(Uncaught )?SyntaxError(?!.*JSON)", re.M)
BROWSER_FAILURES = (WebDriverException, HTTPError)  # the second, once its driver is gone
# What a check raises when the page misbehaves. Anything else is a fault of the check, the driver or the browser.
PAGE_FAILURES = (
    AssertionError,
    exceptions.ElementClickInterceptedException,
    exceptions.ElementNotInteractableException,
)


@dataclass
class Outcome:
    guide: str
    engine: str
    status: str  # native, flag (native behind a flag), fallback, not run or failed
    detail: str = ""
    by_behaviour: bool = False  # it failed because the check saw a working script do the wrong thing
    retried_after: tuple[str, ...] = ()  # the earlier failures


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


def is_behavioural(error: Exception, page: Page, guide: Guide) -> bool:
    raised_in_check = any(f.filename == str(check_path(guide)) for f in traceback.extract_tb(error.__traceback__))
    if not (raised_in_check and isinstance(error, PAGE_FAILURES)):
        return False
    try:
        return not UNPARSED_SCRIPT.search(page.js("sessionStorage.__errors") or "")
    except AssertionError:
        return True  # the browser's own error page has no storage to read
    except BROWSER_FAILURES:
        return False


def drive(guide: Guide, site: Site, browser: Browser, *, audit: bool, function: str = "check") -> Outcome:
    """Run the check's `check`, or its `fallback`, for which the site has lost its feature."""
    check = load_check(guide)
    driver = browser.open(check)
    with serve(site, check.get("ROUTES", ())) as server, browser.deadline():
        page = Page(driver, browser.engine, server.origin, browser.downloads)
        try:
            if "before" in check:
                check["before"](page)
            page.goto()
            page.native = function == "check" and bool(page.js(f"Boolean({check['NATIVE']})"))
            check[function](page, *[server][: check[function].__code__.co_argcount - 1])
            if audit:
                errors = [page.js("sessionStorage.__errors"), *(f"404 for {path}" for path in server.not_found)]
                if any(errors):
                    raise AssertionError("page errors: " + "; ".join(filter(None, errors)))
                page.axe()
        except Exception as error:  # whatever a check raises is its result
            detail = describe(error, guide)
            return Outcome(guide.id, browser.engine, "failed", detail, is_behavioural(error, page, guide))
        finally:
            browser.reset()
    flagged = browser.engine in check.get("BEHIND_FLAG", ())
    return Outcome(guide.id, browser.engine, ("flag" if flagged else "native") if page.native else "fallback")


def prove(guide: Guide, browser: Browser) -> Outcome:
    """The example loads with no error, does what the check asserts, and passes axe-core. So does its fallback."""
    if not check_path(guide).exists():
        return Outcome(guide.id, browser.engine, "not run")
    site, check = assemble(guide.code), load_check(guide)
    outcome = drive(guide, site, browser, audit=True)
    if outcome.status == "failed" or "fallback" not in check:
        return outcome
    without = drive(guide, switch_off(site, check["WITHOUT"]), browser, audit=True, function="fallback")
    return replace(without, detail=f"fallback: {without.detail}") if without.status == "failed" else outcome


def prove_check_can_fail(guide: Guide, browser: Browser) -> Outcome:
    """With the key feature taken out, as the check's `BREAK` says, the check must see the page misbehave."""
    blocks = guide.code
    for feature, substitute in load_check(guide)["BREAK"].items():
        blocks = [replace(block, text=block.text.replace(feature, substitute)) for block in blocks]
    broken = drive(guide, assemble(blocks), browser, audit=False)
    if broken.by_behaviour:
        return Outcome(guide.id, browser.engine, "can fail", broken.detail)
    if broken.status == "failed":
        reason = "a syntax error, or no assertion"
        return Outcome(
            guide.id, browser.engine, "failed", f"BREAK fails for the wrong reason ({reason}): {broken.detail}"
        )
    return Outcome(guide.id, browser.engine, "failed", "the check still passes after BREAK")
