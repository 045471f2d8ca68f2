"""What checks expect of a page. Each failure says what a person would find wrong."""

import io
import re

from PIL import Image

from eval.browser.page import AXE, WHOLE_PAGE_RULES, axe_source

from .acting import Actor
from .finding import Thing

TROUBLE = (
    r"(could|can|did|was|were|is|has|have) ?(no|n.|.)t\b|fail|error|wrong|unable|unavailable|problem|trouble|offline"
    r"|invalid|incorrect|again|retry|sorry|not (saved|sent|accepted|loaded|copied)"
)


class Expecter(Actor):
    def see(self, thing: Thing | str) -> None:
        """A string is visible text."""
        found = self.text(thing) if isinstance(thing, str) else thing
        self.until(lambda: self.is_shown(found), f"{found.what} isn't shown")

    def see_no(self, thing: Thing | str) -> None:
        found = self.text(thing) if isinstance(thing, str) else thing
        self.until(lambda: not self.is_shown(found), f"{found.what} is shown")

    def see_whole(self, thing: Thing) -> None:
        self.see(thing)
        self.until(lambda: any(self.each(thing, "probe.inFullView(el)")), f"{thing.what} is cut off or covered")

    def see_trouble(self) -> None:
        """The page tells everyone that something failed, in any words."""
        self.until(
            lambda: self.is_shown(self.text(TROUBLE)) or self.page.evaluate("window.alerted"),
            "nothing says that it failed",
        )
        self.hear(TROUBLE, "the failure")

    def hear(self, text: str, what: str = "") -> None:
        def was_announced() -> bool:
            return any(re.search(text, said, re.I) for said in self.page.evaluate("probe.announcements"))

        self.until(was_announced, f"a screen reader isn't told of {what or repr(text)}")

    def expect_value(self, thing: Thing, value: str) -> None:
        found = self.value(thing)
        assert found == value, f"{thing.what} holds {found!r}, not {value!r}"

    def expect_focus(self, thing: Thing) -> None:
        self.until(lambda: self.is_focused(thing), f"focus isn't on {thing.what}")

    def expect_focus_kept(self) -> None:
        is_kept = "probe.focused()?.checkVisibility({visibilityProperty: true})"
        self.until(lambda: self.page.evaluate(is_kept), "keyboard focus is lost")

    def expect_focus_held_in(self, thing: Thing) -> None:
        """Focus may pass through the browser's own controls, as it does from a native dialog."""
        self.expect_focus(thing)
        for key in ["Shift+Tab"] * 3 + ["Tab"] * 10:
            self.page.keyboard.press(key)
            in_browser = self.page.evaluate("document.activeElement === document.body")
            assert in_browser or self.is_focused(thing), f"{key} leaves {thing.what} for the page behind"

    def expect_page_held_still(self) -> None:
        before = self.page_position()
        self.wheel((4, 300), 200)
        assert abs(self.page_position() - before) < 2, "the page behind scrolls"

    def expect_no_sideways_scroll(self) -> None:
        extra = self.page.evaluate("document.documentElement.scrollWidth - document.documentElement.clientWidth")
        assert extra <= 1, f"the page scrolls sideways by {extra} px"

    def expect_beside(self, thing: Thing, anchor: Thing) -> None:
        a, b = self.box(thing), self.box(anchor)
        gap = max(a.left - b.right, b.left - a.right, a.top - b.bottom, b.top - a.bottom)
        assert gap < 60, f"{thing.what} is {gap:.0f} px from {anchor.what}"

    def expect_accessible(self) -> None:
        self.page.evaluate(axe_source())
        violations = self.page.evaluate(f"async args => {{ {AXE} }}", [list(WHOLE_PAGE_RULES)])
        assert not violations, f"axe: {violations[0]}"

    def picture(self, thing: Thing, margin: int = 0) -> Image.Image:
        self.point(thing)
        box = self.box(thing)
        whole = Image.open(io.BytesIO(self.page.screenshot())).convert("RGB")
        return whole.crop((box.left - margin, box.top - margin, box.right + margin, box.bottom + margin))
