"""Grade a solution in Chromium: it works, it is native, it is accessible, and it falls back."""

import tempfile
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

import psutil
from selenium import common
from selenium.webdriver import Chrome
from selenium.webdriver.remote.webdriver import WebDriver

from eval.agents.results import ASPECTS, Grade, GradingError
from eval.agents.site_files import Files
from eval.browser.engines import launch
from eval.browser.server import Site, serve

from .backend import Backend
from .graders import GRADERS
from .older_browser import REMOVE_APIS, without_recent_features
from .visit import Visit

PROBE = Path(__file__).with_name("probe.js").read_text(encoding="utf-8")
# What a bad page can cause. Any other error is the browser's, and must not count against the solution.
PAGE_FAULTS = (
    AssertionError,
    common.ElementClickInterceptedException,
    common.ElementNotInteractableException,
    common.MoveTargetOutOfBoundsException,
    common.StaleElementReferenceException,
    common.TimeoutException,
    common.UnexpectedAlertPresentException,
)
LONGEST_GRADE = 110  # seconds: a grade takes about 3, and Selenium gives up on its driver at 120
HARMLESS_ERRORS = ("Transition was", "ResizeObserver loop")


@contextmanager
def visit(driver: WebDriver, files: Files, *, older: bool = False) -> Iterator[Visit]:
    """A new tab and origin, so that nothing carries over from the last solution."""
    by_url = {"/" if name == "index.html" else f"/{name}": text for name, text in files.items()}
    by_url.setdefault("/", "")
    site = Site(without_recent_features(by_url) if older else by_url, {})
    backend = Backend()
    first_tab = driver.current_window_handle
    with serve(site, backend.routes()) as server, tempfile.TemporaryDirectory() as downloads:
        driver.switch_to.new_window("tab")
        page = Visit(driver, site, server, backend, Path(downloads))
        page.cdp("Storage.clearDataForOrigin", origin=server.origin, storageTypes="all")
        page.cdp("Browser.setDownloadBehavior", behavior="allow", downloadPath=downloads)
        permissions = ["clipboardReadWrite", "clipboardSanitizedWrite"]
        page.cdp("Browser.grantPermissions", origin=server.origin, permissions=permissions)
        page.cdp("Emulation.setFocusEmulationEnabled", enabled=True)
        page.cdp("Emulation.setLocaleOverride", locale="en-US")
        page.cdp("Page.addScriptToEvaluateOnNewDocument", source=PROBE + REMOVE_APIS * older)
        try:
            yield page
        finally:
            driver.close()
            driver.switch_to.window(first_tab)


def fault(check: Callable[[Visit], None], page: Visit) -> str:
    """Why the check failed, or "" if it passed."""
    try:
        check(page)
    except PAGE_FAULTS as error:
        return " ".join(str(getattr(error, "msg", None) or error or type(error).__name__).split())[:300] or "failed"
    return ""


def from_the_start(path: str, check: Callable[[Visit], None]) -> Callable[[Visit], None]:
    def whole(page: Visit) -> None:
        page.goto(path)
        check(page)
        for error in page.js("sessionStorage.__errors ?? ''").splitlines():
            page.require(any(known in error for known in HARMLESS_ERRORS), f"no uncaught error, but got {error}")

    return whole


def grade(driver: WebDriver, task_id: str, files: Files, *, stop_at_fault: bool = False) -> Grade:
    """Aspects that weren't reached are left out: nothing else is judged on a page that doesn't work."""
    grader = GRADERS[task_id]
    faults: Grade = {}
    with visit(driver, files) as page:
        faults["works"] = fault(from_the_start(grader.path, grader.works), page)
        if faults["works"]:
            return faults
        violations = fault(Visit.axe, page)
        faults["native"] = fault(grader.native, page)
        if stop_at_fault and faults["native"]:
            return faults
        faults["accessible"] = violations or fault(grader.accessible, page)
    with visit(driver, files, older=True) as page:
        faults["fallback"] = fault(from_the_start(grader.path, grader.fallback), page)
    return {aspect: faults[aspect] for aspect in ASPECTS}


@contextmanager
def deadline(driver: WebDriver, hung: threading.Event) -> Iterator[None]:
    """An endless loop in a click handler blocks the driver for good, and only ending the browser frees it."""

    def end_browser() -> None:
        hung.set()
        assert isinstance(driver, Chrome)
        for process in psutil.Process(driver.service.process.pid).children(recursive=True):
            with suppress(psutil.Error):
                process.kill()

    timer = threading.Timer(LONGEST_GRADE, end_browser)
    timer.start()
    try:
        yield
    finally:
        timer.cancel()


def grade_in_new_browser(task_id: str, files: Files) -> Grade:
    """A page that hangs or crashes its browser then can't spoil the next grade."""
    hung = threading.Event()
    try:
        with launch("chromium") as driver, deadline(driver, hung):
            faults = grade(driver, task_id, files)
    except common.WebDriverException as error:
        if not hung.is_set():
            raise GradingError(f"Chromium failed on {task_id}: {' '.join(str(error.msg).split())}") from error
    return {"works": "the page stopped responding"} if hung.is_set() else faults
