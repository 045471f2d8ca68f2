"""One visit to a solution. Controls are found by the name that people see, so any markup can pass."""

import re
import time
from collections.abc import Callable
from operator import itemgetter
from pathlib import Path
from typing import Any, TypeVar

from selenium.common import JavascriptException, TimeoutException, WebDriverException
from selenium.webdriver.remote.webdriver import WebDriver

from eval.browser.page import Page
from eval.browser.server import Server, Site

from .backend import Backend

T = TypeVar("T")
VOCABULARY = "const {box, painted, handedOver, seen, announced, used, style, onTop, el} = __probe;"
# A wait ends once the page has had nothing to do for this many frames, so a slow machine gets longer.
QUIET_FRAMES = 10
LONGEST_WAIT = 30.0  # seconds, for a page that never goes quiet
OUTDATED = re.compile(r"\bnode\b|context|frame|navigat|layout object|content quads", re.IGNORECASE)
TEXT_ROLES = ("StaticText", "InlineTextBox", "LabelText", "heading", "cell", "columnheader", "dialog", "form", "group")


def words(text: str) -> str:
    return " ".join(re.findall(r"\w+", text.lower()))


class Visit(Page):
    """Scripts can also use the helpers of probe.js, and `el`: the element last found by `named`."""

    def __init__(self, driver: WebDriver, site: Site, server: Server, backend: Backend, downloads: Path) -> None:
        super().__init__(driver, "chromium", server.origin, downloads)
        self.site = site
        self.server = server
        self.backend = backend

    def run(self, statements: str, *args: object) -> Any:
        try:
            return super().run(VOCABULARY + statements, *args)
        except (JavascriptException, TimeoutException) as error:  # how the driver reports a navigation mid-script
            raise AssertionError(error.msg) from error

    def cdp(self, command: str, **parameters: object) -> Any:
        try:
            return super().cdp(command, **parameters)
        except WebDriverException as error:
            if OUTDATED.search(str(error.msg)):
                raise AssertionError(f"the page changed during {command}") from error
            raise

    def activity(self) -> tuple[bool, float]:
        """After the next frame: whether the page has work in hand, and its slowest repeating timer."""
        try:
            state = self.run("await new Promise(requestAnimationFrame); return __probe.activity();")
        except AssertionError:
            return True, 0
        return state["busy"], state["interval"]

    def wait(self, condition: Callable[[], T], what: str = "a condition", frames: int = QUIET_FRAMES) -> T:
        started = last_busy = time.monotonic()
        quiet = 0
        while True:
            try:
                if value := condition():
                    return value
            except AssertionError:
                pass
            busy, interval = self.activity()
            now = time.monotonic()
            quiet, last_busy = (0, now) if busy else (quiet + 1, last_busy)
            if (quiet > frames and now - last_busy > 2 * interval) or now - started > LONGEST_WAIT:
                raise AssertionError(f"expected: {what}")
            time.sleep(0.02)

    def wait_outside(self, condition: Callable[[], T], what: str) -> T:
        """For work that the page can't see the end of, such as a download or a pushed message."""
        return self.wait(condition, what, frames=6 * QUIET_FRAMES)

    def settle(self) -> None:
        """Before checking that something has not happened."""
        deadline = time.monotonic() + LONGEST_WAIT
        while self.activity()[0] and time.monotonic() < deadline:
            time.sleep(0.02)

    def expect(self, expression: str, what: str, *args: object) -> None:
        self.wait(lambda: self.js(f"Boolean({expression})", *args), what)

    def require(self, fact: object, what: str) -> None:
        if not fact:
            raise AssertionError(f"expected: {what}")

    def shows(self, text: str) -> None:
        self.expect("seen(args[0])", f"{text!r} is shown", text)

    def hides(self, text: str) -> None:
        self.expect("!seen(args[0])", f"{text!r} is not shown", text)

    def accessible_nodes(self) -> list[dict[str, Any]]:
        return [node for node in self.cdp("Accessibility.getFullAXTree")["nodes"] if not node["ignored"]]

    def best_match(self, name: str) -> dict[str, Any] | None:
        """Controls come before plain text, then whole names before names that only start this way."""
        ranked = []
        for node in self.accessible_nodes():
            label = words(str(node.get("name", {}).get("value", "")))
            role = node["role"]["value"]
            if "backendDOMNodeId" in node and role != "RootWebArea" and f"{label} ".startswith(f"{words(name)} "):
                ranked.append(((role in TEXT_ROLES, label != words(name), role != "StaticText"), node))
        return min(ranked, key=itemgetter(0))[1] if ranked else None

    def named(self, name: str) -> dict[str, Any]:
        """The accessibility node with this name. Its element becomes `el`."""

        def look() -> dict[str, Any]:
            if node := self.best_match(name):
                target = self.cdp("DOM.resolveNode", backendNodeId=node["backendDOMNodeId"])["object"]["objectId"]
                keep = "function () { __probe.el = this.nodeType === 3 ? this.parentElement : this; }"
                self.cdp("Runtime.callFunctionOn", objectId=target, functionDeclaration=keep)
            return node or {}

        return self.wait(look, f"something is named {name!r}")

    def state(self, name: str, aria_property: str) -> object:
        """What assistive technology is told, such as `expanded` or `checked`."""
        properties = self.named(name).get("properties", [])
        return next((item["value"].get("value") for item in properties if item["name"] == aria_property), None)

    def point_at(self, name: str, across: float = 0.5) -> tuple[float, float]:
        """Move the mouse onto the named thing, once it has stopped moving."""
        node = self.named(name)["backendDOMNodeId"]
        self.expect("!__probe.animating()", "animations end")  # a view transition swallows clicks
        self.cdp("DOM.scrollIntoViewIfNeeded", backendNodeId=node)

        def corners() -> list[list[float]]:
            self.frames(1)
            return list(self.cdp("DOM.getContentQuads", backendNodeId=node)["quads"])

        quad = self.wait(lambda: ((first := corners()) == corners() and first) or [], f"{name!r} is on screen")[0]
        x, y = quad[0] + (quad[4] - quad[0]) * across, (quad[1] + quad[5]) / 2
        self.cdp("Input.dispatchMouseEvent", type="mouseMoved", x=x, y=y)
        return x, y

    def tap(self, x: float, y: float) -> None:
        for kind in ("mousePressed", "mouseReleased"):
            self.cdp("Input.dispatchMouseEvent", type=kind, x=x, y=y, button="left", clickCount=1)

    def use(self, name: str, across: float = 0.5) -> None:
        self.tap(*self.point_at(name, across))

    def fill(self, name: str, text: str) -> None:
        self.named(name)
        self.run("el.focus(); el.select?.();")
        self.cdp("Input.insertText", text=text)

    def use_by_keyboard(self, name: str, key: str = "enter") -> None:
        self.named(name)
        self.expect("el.tabIndex >= 0 && (el.focus(), el.matches(':focus'))", f"the keyboard reaches {name!r}")
        self.press(key)

    def posted(self, **fields: str) -> None:
        self.wait_outside(
            lambda: any(fields.items() <= post.items() for post in self.backend.posts), f"the server receives {fields}"
        )
        self.settle()  # the answer may be a new page

    def requested(self, path: str) -> bool:
        return any(request.path.startswith(path) for request in self.server.requests)

    def clipboard(self) -> str:
        return str(self.js("await navigator.clipboard.readText()"))

    def reload(self) -> None:
        self.driver.refresh()

    def block_scripts(self) -> None:
        """Load the page again without its scripts: whatever still works is the browser's doing."""
        self.site.headers["Content-Security-Policy"] = "script-src 'none'"
        self.reload()

    def set_width(self, width: int) -> None:
        self.cdp("Emulation.setDeviceMetricsOverride", width=width, height=700, deviceScaleFactor=1, mobile=False)
        self.frames()

    def prefer(self, feature: str, value: str) -> None:
        self.cdp("Emulation.setEmulatedMedia", features=[{"name": f"prefers-{feature}", "value": value}])

    def speak(self, language: str) -> None:
        """Load the page again as a visitor with this language."""
        self.cdp("Emulation.setLocaleOverride")
        self.cdp("Emulation.setLocaleOverride", locale=language)
        self.cdp("Emulation.setUserAgentOverride", userAgent=self.js("navigator.userAgent"), acceptLanguage=language)
        self.reload()
