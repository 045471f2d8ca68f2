"""Use a page with a mouse, a keyboard, a finger or an input method, and decide when its API answers."""

from contextlib import suppress
from functools import cached_property
from pathlib import Path

from playwright.sync_api import CDPSession, Error

from .backend import ORIGIN, Call
from .finding import Finder, Thing

Point = tuple[float, float]
LOAD_PATIENCE = 30_000  # milliseconds
PROCESS_KEY = 229  # the code of any key that an input method has taken


class Actor(Finder):
    @cached_property
    def devtools(self) -> CDPSession:
        return self.page.context.new_cdp_session(self.page)

    def open(self, path: str) -> None:
        self.page.goto(ORIGIN + path, wait_until="domcontentloaded", timeout=LOAD_PATIENCE)
        self.settle()

    def reload(self) -> None:
        self.page.reload(timeout=LOAD_PATIENCE)
        self.settle()

    def back(self) -> None:
        self.page.go_back(timeout=LOAD_PATIENCE)
        self.settle()

    def pause(self, seconds: float) -> None:
        """For showing that something doesn't happen, or outlasting a delay that a solution may reasonably have."""
        self.page.wait_for_timeout(seconds * 1000)

    def settle(self) -> None:
        """Wait until requests, scrolling and short animations have stopped."""
        before = None
        for _ in range(40):
            moving, scrolls = True, 0
            with suppress(Error):  # a link may be taking the page away
                moving, scrolls = self.page.evaluate("[probe.isMoving(), probe.scrolls()]")
            if not moving and before == (scrolls, len(self.api.calls)):
                return
            before = (scrolls, len(self.api.calls))
            self.pause(0.08)

    def resize(self, width: int, height: int = 700) -> None:
        self.page.set_viewport_size({"width": width, "height": height})
        self.settle()

    def point(self, thing: Thing) -> Point:
        x, y = self.until(lambda: self.read(thing, "probe.point(el)"), f"{thing.what} is covered")
        return x, y

    def hover(self, thing: Thing) -> None:
        self.page.mouse.move(*self.point(thing))
        self.settle()

    def click(self, thing: Thing | str) -> None:
        """A string is the name of a control."""
        self.click_at(self.point(self.control(thing) if isinstance(thing, str) else thing))

    def click_at(self, point: Point) -> None:
        self.page.mouse.click(*point)
        self.settle()

    def tap(self, thing: Thing) -> None:
        self.page.touchscreen.tap(*self.point(thing))
        self.settle()

    def drag(self, start: Point, end: Point) -> None:
        self.page.mouse.move(*start)
        self.page.mouse.down()
        self.page.mouse.move(*end, steps=8)
        self.pause(0.05)
        self.page.mouse.up()
        self.settle()

    def swipe(self, start: Point, end: Point, hold: float = 0) -> None:
        """Drag with a finger, after resting it for `hold` seconds."""
        for step in range(9):
            x, y = (a + (b - a) * step / 8 for a, b in zip(start, end, strict=True))
            event = {"type": "touchMove" if step else "touchStart", "touchPoints": [{"x": x, "y": y}]}
            self.devtools.send("Input.dispatchTouchEvent", event)
            self.pause(0.02 if step else hold)
        self.devtools.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
        self.settle()

    def wheel(self, point: Point, down: float, across: float = 0) -> None:
        self.page.mouse.move(*point)
        self.page.mouse.wheel(across, down)
        self.pause(0.1)
        self.settle()

    def scroll_to(self, thing: Thing, block: str = "center") -> None:
        self.read(thing, f"el.scrollIntoView({{block: {block!r}, behavior: 'instant'}})")
        self.settle()

    def reach(self, thing: Thing) -> None:
        """Focus something that Tab would get to."""
        self.page.keyboard.press("Shift")  # so that the focus counts as the keyboard's
        assert self.read(thing, "(el.focus(), el.tabIndex >= 0)"), f"the keyboard can't reach {thing.what}"
        self.settle()

    def activate(self, thing: Thing) -> None:
        self.reach(thing)
        self.press("Space" if self.read(thing, "el.matches('input, [role=checkbox], [role=switch]')") else "Enter")

    def press(self, *keys: str) -> None:
        for key in keys:
            self.page.keyboard.press(key)
            self.pause(0.03)
        self.settle()

    def type(self, text: str) -> None:
        self.page.keyboard.type(text)
        self.settle()

    def fill(self, thing: Thing | str, text: str) -> None:
        """Replace a field's text. A string is the field's label."""
        self.read(self.field(thing) if isinstance(thing, str) else thing, "el.focus()")
        self.page.keyboard.press("Control+a")
        if text:
            self.page.keyboard.insert_text(text)
        else:
            self.page.keyboard.press("Delete")
        self.settle()

    def paste(self, text: str) -> None:
        self.page.evaluate("text => navigator.clipboard.writeText(text)", text)
        self.press("Control+v")

    def compose(self, text: str) -> None:
        """Type with an input method, and leave the text unconfirmed."""
        for length in range(1, len(text) + 1):
            draft = {"text": text[:length], "selectionStart": length, "selectionEnd": length}
            self.devtools.send("Input.imeSetComposition", draft)

    def input_method_key(self, key: str) -> None:
        self.devtools.send(
            "Input.dispatchKeyEvent",
            {"type": "rawKeyDown", "key": key, "code": key, "windowsVirtualKeyCode": PROCESS_KEY},
        )

    def confirm_with_input_method(self, text: str) -> None:
        """Type two words, confirming each with Enter: one as Chromium orders the events, and one as Safari does."""
        first, second = text[: len(text) // 2], text[len(text) // 2 :]
        self.compose(first)
        self.input_method_key("Enter")
        self.page.keyboard.insert_text(first)
        self.compose(second)
        self.page.keyboard.insert_text(second)
        self.input_method_key("Enter")
        self.settle()

    def download(self, thing: Thing) -> bytes:
        with self.page.expect_download() as started:
            self.click(thing)
        return Path(started.value.path()).read_bytes()

    def skip(self, seconds: float) -> None:
        """Jump ahead as a sleeping laptop does: each timer that was due fires once. Needs `given(now=…)`."""
        self.page.clock.fast_forward(int(seconds * 1000))
        self.settle()

    def sent(self, request: str, count: int = 1) -> list[Call]:
        """Wait for requests."""
        self.until(lambda: len(self.api.sent(request)) >= count, f"expected {count} of {request}")
        return self.api.sent(request)

    def release(self, *, newest_first: bool = False) -> None:
        """Answer the held requests one by one, and stop holding."""
        self.api.holding = ""
        while self.api.held:
            self.api.reply(self.api.held.pop(-1 if newest_first else 0))
            self.settle()
