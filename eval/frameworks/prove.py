"""Run one built case in one engine: hydrated, mounted again under Tailwind's reset, and without its key features."""

import re
import traceback
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

from eval.browser.page import PATIENCE, Page
from eval.browser.server import Site, serve
from eval.guides.prove import Browser

from .apps import MODULES, Build
from .cases import TESTS, Case
from .instance import Instance

HELPERS = {
    "/roles.js": MODULES / "@testing-library/dom/dist/@testing-library/dom.umd.min.js",
    "/watch.js": Path(__file__).with_name("watch.js"),
}
# Away from the corner, where a popup that lost its anchor would pass for one that kept it.
HEAD = "".join(f'<script src="{path}"></script>' for path in HELPERS) + (
    "<style>#first, #second { margin: 2rem 0 0 6rem; inline-size: 36rem; }</style>"
)
PREFLIGHT = MODULES / "tailwindcss" / "preflight.css"
PATIENCE_WITH_NAIVE = 1.0  # seconds; these checks are meant to fail, so they always use all of it
KEPT_SERVER_NODES = "serverNodes.length && serverNodes.every(node => node.isConnected)"
ADD_STYLE = "document.head.prepend(Object.assign(document.createElement('style'), {textContent: args[0]}))"
LEFT_BEHIND = "$$('#first > *, #second > *, dialog, [popover], [role]').length"
REPEATED_IDS = "$$('[id]').map(element => element.id).filter((id, index, ids) => ids.indexOf(id) !== index)"


@dataclass
class Result:
    app: str
    case: Case
    engine: str
    failure: str  # empty if the whole proof held

    @property
    def as_expected(self) -> bool:
        """A section must pass, and a naive adaptation must fail with its symptom."""
        return bool(re.search(self.case.symptom, self.failure)) if self.case.symptom else not self.failure


def misspell(text: str, features: list[str]) -> str:
    """Rename the features in markup, CSS and script alike, so that the engine neither acts on them nor reports them."""
    names = "|".join(re.escape(feature).replace(r"\-", "-?") for feature in features)
    return re.sub(names, r"\g<0>x", text, flags=re.I) if features else text


def assert_no_warning(page: Page) -> None:
    said = page.js("(sessionStorage.__errors ?? '') + (sessionStorage.__warnings ?? '')")
    assert not said, f"the console says: {said}"


@contextmanager
def hydrated_page(case: Case, built: Build, browser: Browser, absent: list[str]) -> Iterator[Page]:
    """The case's page once it has hydrated. Neither that nor what the caller does with it may raise a warning."""
    check = case.load_check()
    files = {"/": built.pages[case.name].replace("<head>", f"<head>{HEAD}", 1), **built.assets}
    files = {path: misspell(text, absent) for path, text in files.items()}
    files |= {path: source.read_text(encoding="utf-8") for path, source in HELPERS.items()}
    driver = browser.open({})
    with serve(Site(files, {}), check.get("ROUTES", ())) as server, browser.deadline():
        page = Page(driver, browser.engine, server.origin)
        page.goto()
        page.until("'setMounted' in window || sessionStorage.__errors || sessionStorage.__warnings")
        page.frames()
        assert_no_warning(page)
        assert page.js(KEPT_SERVER_NODES), "hydration threw the server's nodes away"
        repeated = page.js(REPEATED_IDS)
        assert not repeated, f"the two instances share the ids {repeated}"
        page.native = not absent and bool(page.js(f"Boolean({check.get('NATIVE', 'true')})"))
        yield page
        assert_no_warning(page)
        assert not server.not_found, f"404 for {server.not_found}"


def remount(page: Page) -> None:
    """Twice, since a framework may add a listener of its own for good, and only a leak grows each time."""
    listeners = []
    for _ in range(2):
        page.run("await setMounted(false);")
        page.wait(lambda: not page.js(LEFT_BEHIND), "unmounting leaves no element behind")
        listeners.append(Counter(page.js("pageListeners()")))
        page.run("await setMounted(true);")
        page.frames()
    leaked = listeners[1] - listeners[0]
    assert not leaked, f"unmounting leaves listeners for {', '.join(leaked)}"


def describe(error: Exception) -> str:
    frames = [frame for frame in traceback.extract_tb(error.__traceback__) if frame.filename.startswith(str(TESTS))]
    where = "".join(f"line {frame.lineno}, `{frame.line}`: " for frame in frames)
    message = getattr(error, "msg", error)  # Selenium's errors add a native stack trace to theirs
    return f"{where}{' '.join(str(message).split())[:700]}"


def first_failure(case: Case, built: Build, browser: Browser, patience: float) -> str:
    if problems := built.problems.get(case.name):
        return " ".join(" ".join(problems).split())[:900]
    check = case.load_check()
    stage = "hydrating"
    try:
        # A repeated id harms the second instance, and a repeated anchor name the first. So each gets a turn.
        with hydrated_page(case, built, browser, []) as page:
            stage, page.patience = "hydrated", patience
            check["check"](page, Instance(page, "#second"))
            if not case.own_check:
                assert_no_warning(page)
                page.axe()
                stage = "mounted again, under Tailwind's reset"
                remount(page)
                page.run(ADD_STYLE, f"@layer base {{ {PREFLIGHT.read_text(encoding='utf-8')} }}")
                check["check"](page, Instance(page, "#first"))
        if absent := check.get("ABSENT"):
            stage = f"without {', '.join(absent)}"
            with hydrated_page(case, built, browser, absent) as page:
                page.patience = patience
                check["check"](page, Instance(page, "#second"))
    except Exception as error:  # whatever a check raises is its result
        return f"{stage}: {describe(error)}"
    finally:
        browser.reset()
    return ""


def prove(app: str, case: Case, built: Build, browser: Browser) -> Result:
    """A busy machine can fail a check, so a surprise must repeat in a fresh browser."""
    patience = PATIENCE_WITH_NAIVE if case.symptom else PATIENCE
    result = Result(app, case, browser.engine, first_failure(case, built, browser, patience))
    if result.as_expected or built.problems.get(case.name):
        return result
    print(f"{browser.engine:9} {app}/{case.name}: trying again after {result.failure or 'a pass'}", flush=True)
    browser.close()
    return Result(app, case, browser.engine, first_failure(case, built, browser, PATIENCE))
