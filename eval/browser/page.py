"""Drive a page as a person would, and assert what it shows."""

import io
import time
from collections.abc import Callable
from functools import cache
from pathlib import Path
from typing import Any, TypeVar

from PIL import Image
from selenium.webdriver import ActionChains, Keys
from selenium.webdriver.common.by import By
from selenium.webdriver.remote.webdriver import WebDriver
from selenium.webdriver.remote.webelement import WebElement

from build.sources.npm import package_file

T = TypeVar("T")
PATIENCE = 6.0  # seconds; only a failing check waits this long
# Examples are fragments of a page, so rules about a whole page's outline don't apply.
WHOLE_PAGE_RULES = ("region", "landmark-one-main", "page-has-heading-one", "bypass")
EVALUATE = """
const done = arguments[arguments.length - 1], args = [...arguments].slice(0, -1);
const $ = s => document.querySelector(s), $$ = s => [...document.querySelectorAll(s)];
(async () => { %s })().then(value => done({value}), error => done({thrown: String(error)}));
"""
AXE = """
const finite = document.getAnimations().filter(a => a.timeline === document.timeline && a.playState === 'running'
  && a.effect.getComputedTiming().endTime < 3000);
await Promise.allSettled(finite.map(a => a.finished));  // contrast is wrong halfway through a fade
// WebKit can call a fade finished a frame before its styles follow. The timer is for a page that gets no frames.
await new Promise(done => { requestAnimationFrame(() => requestAnimationFrame(done)); setTimeout(done, 200); });
const rules = Object.fromEntries(args[0].map(id => [id, {enabled: false}]));
const {violations} = await axe.run({rules, resultTypes: ['violations'], iframes: false, preload: false});
return violations.map(v => `${v.id} at ${v.nodes[0].target}: ${v.nodes[0].failureSummary}`);
"""


@cache
def axe_source() -> str:
    return package_file("axe-core/axe.min.js").read_text(encoding="utf-8")


class Page:
    """Selectors are CSS. Scripts can `await`, and use `$`, `$$` and `args`."""

    def __init__(self, driver: WebDriver, engine: str, origin: str, downloads: Path | None = None) -> None:
        self.driver = driver
        self.engine = engine
        self.origin = origin
        self.downloads = downloads
        self.patience = PATIENCE
        self.native = False  # whether this engine has the feature under test

    def goto(self, path: str = "/") -> None:
        self.driver.get(self.origin + path)

    def run(self, statements: str, *args: object) -> Any:
        result = self.driver.execute_async_script(EVALUATE % statements, *args)
        if result is None or "thrown" in result:
            raise AssertionError(f"{statements.strip()[:120]} threw {result['thrown'] if result else 'on unload'}")
        return result.get("value")

    def js(self, expression: str, *args: object) -> Any:
        return self.run(f"return ({expression});", *args)

    def wait(self, condition: Callable[[], T], what: str = "a condition") -> T:
        """Poll until `condition` returns something true. A script that throws counts as not yet."""
        deadline = time.monotonic() + self.patience
        while True:
            last: object
            try:
                if value := condition():
                    return value
                last = value
            except AssertionError as error:
                last = error
            if time.monotonic() > deadline:
                raise AssertionError(f"never true: {what} (last: {last!r})")
            time.sleep(0.05)

    def until(self, expression: str, *args: object) -> Any:
        return self.wait(lambda: self.js(expression, *args), f"{expression} with {args}" if args else expression)

    def frames(self, count: int = 2) -> None:
        self.run("for (let i = 0; i < args[0]; i++) await new Promise(requestAnimationFrame);", count)

    def find(self, selector: str) -> WebElement:
        return self.wait(lambda: self.driver.find_elements(By.CSS_SELECTOR, selector), f"{selector} exists")[0]

    def actions(self) -> ActionChains:
        return ActionChains(self.driver, duration=0)

    def click(self, selector: str) -> None:
        self.find(selector).click()

    def click_at(self, x: int, y: int) -> None:
        chain = self.actions()
        chain.w3c_actions.pointer_action.move_to_location(x, y).click()  # type: ignore[no-untyped-call]
        chain.perform()

    def hover(self, selector: str) -> None:
        self.actions().move_to_element(self.find(selector)).perform()

    def drag(self, selector: str, dx: int, dy: int, steps: int = 5) -> None:
        chain = self.actions().click_and_hold(self.find(selector))
        for _ in range(steps):
            chain.move_by_offset(dx // steps, dy // steps).pause(0.02)
        chain.release().perform()

    def type(self, selector: str, text: str) -> None:
        self.find(selector).send_keys(text)

    def press(self, *keys: str) -> None:
        """Send keys to whatever has focus: `press("tab", "shift+tab", "arrow_down", "control+k")`."""
        for chord in keys:
            *held, key = (getattr(Keys, name.upper(), name) for name in chord.split("+"))
            chain = self.actions()
            for modifier in held:
                chain.key_down(modifier)
            chain.send_keys(key)
            for modifier in held:
                chain.key_up(modifier)
            chain.perform()

    def read(self, selector: str, expression: str, *args: object) -> Any:
        """Evaluate `expression` on `element`, which the script looks up anew: the page may have just replaced it."""
        self.find(selector)
        return self.run(f"const element = $(args.pop()); return ({expression});", *args, selector)

    def text(self, selector: str) -> str:
        return str(self.read(selector, "element.textContent")).strip()

    def style(self, selector: str, name: str, pseudo: str | None = None) -> str:
        return str(self.read(selector, "getComputedStyle(element, args[1]).getPropertyValue(args[0])", name, pseudo))

    def rect(self, selector: str) -> dict[str, float]:
        return dict(self.read(selector, "element.getBoundingClientRect().toJSON()"))

    def visible(self, selector: str) -> bool:
        return bool(self.js("$(args[0])?.checkVisibility({opacityProperty: true, visibilityProperty: true})", selector))

    def focused(self, selector: str) -> bool:
        return bool(self.js("document.activeElement.matches(args[0])", selector))

    def resize(self, width: int, height: int = 800) -> None:
        """Browsers refuse windows narrower than about 500 pixels."""
        self.driver.set_window_size(width, height)
        self.until("Math.abs(innerWidth - args[0]) < 40", width)
        self.frames()

    def screenshot(self, selector: str | None = None) -> Image.Image:
        """The viewport or one element, for asserting on painted pixels."""
        png = self.find(selector).screenshot_as_png if selector else self.driver.get_screenshot_as_png()
        return Image.open(io.BytesIO(png)).convert("RGB")

    def cdp(self, command: str, **parameters: object) -> Any:
        """A DevTools command; Chromium only."""
        return self.driver.execute_cdp_cmd(command, parameters)

    def violations(self) -> list[str]:
        if not self.js("'axe' in window"):
            self.driver.execute_script(axe_source())
        return list(self.run(AXE, WHOLE_PAGE_RULES))

    def axe(self) -> None:
        if found := self.violations():
            raise AssertionError("axe: " + " ".join("; ".join(found).split()))
