"""Find things on a page as a person or a screen reader does: by role, name and visible text."""

import re
import time
from collections.abc import Callable
from functools import reduce
from typing import Any, NamedTuple, TypeVar

from playwright.sync_api import Locator, Page

from .backend import Backend

T = TypeVar("T")
PATIENCE = 4.0  # seconds; only a failing check waits this long
CONTROLS = ("button", "link", "menuitem", "tab", "checkbox", "switch", "radio", "option")


class Box(NamedTuple):
    left: float
    top: float
    right: float
    bottom: float
    width: float
    height: float


class Thing(NamedTuple):
    """Whatever matches a description, now or later. `what` names it in a failure."""

    matches: Locator
    what: str

    def nth(self, index: int) -> "Thing":
        return Thing(self.matches.nth(index), self.what)


def pattern(text: str) -> re.Pattern[str]:
    return re.compile(text, re.IGNORECASE)


class Finder:
    """Names and texts are regular expressions, in any letter case. A script sees its thing as `el`."""

    def __init__(self, page: Page, api: Backend) -> None:
        self.page = page
        self.api = api

    def scope(self, within: Thing | None) -> Page | Locator:
        return within.matches if within else self.page

    def role(self, roles: str, name: str = "", within: Thing | None = None) -> Thing:
        """`roles` are alternatives, with spaces between them."""
        find: Callable[..., Locator] = self.scope(within).get_by_role
        matches = [find(role, name=pattern(name) if name else None) for role in roles.split()]
        return Thing(reduce(Locator.or_, matches), f"the {roles.split()[0]} “{name}”" if name else f"a {roles}")

    def control(self, name: str, within: Thing | None = None) -> Thing:
        """Anything that can be pressed, since a request seldom settles which role is right."""
        summary = self.scope(within).locator("summary", has_text=pattern(name))
        return Thing(self.role(" ".join(CONTROLS), name, within).matches.or_(summary), f"the control “{name}”")

    def field(self, label: str, within: Thing | None = None) -> Thing:
        scope = self.scope(within)
        fields = scope.locator("input, textarea, select, [role=textbox], [role=spinbutton]")
        return Thing(scope.get_by_label(pattern(label)).and_(fields), f"the field “{label}”")

    def text(self, text: str, within: Thing | None = None) -> Thing:
        return Thing(self.scope(within).get_by_text(pattern(text)), f"the text “{text}”")

    def holding(self, role: str, text: str) -> Thing:
        """The row, list item or article with this text in it."""
        return Thing(self.role(role).matches.filter(has_text=pattern(text)), f"the {role} of “{text}”")

    def dialog(self) -> Thing:
        return self.role("dialog alertdialog")

    def css(self, selector: str) -> Thing:
        """Only for what the untouched app already has."""
        return Thing(self.page.locator(selector), selector)

    def until(self, condition: Callable[[], T], failure: str) -> T:
        deadline = time.monotonic() + PATIENCE
        interval = 20.0
        while not (value := condition()):
            assert time.monotonic() < deadline, failure
            self.page.wait_for_timeout(interval)
            interval *= 1.5
        return value

    def each(self, thing: Thing, script: str) -> list[Any]:
        """The script's value for every match that is shown."""
        return list(
            thing.matches.evaluate_all(f"all => all.filter(el => probe.shown(probe.face(el))).map(el => {script})")
        )

    def peek(self, thing: Thing, script: str) -> list[Any]:
        """The script's value for the best match, in a list that is empty if there is none."""
        return list(thing.matches.evaluate_all(f"all => [probe.pick(all)].filter(Boolean).map(el => {script})"))

    def read(self, thing: Thing, script: str) -> Any:
        return self.until(lambda: self.peek(thing, script), f"can't find {thing.what}")[0]

    def box(self, thing: Thing, text: str = "") -> Box:
        """Of the thing, or of some text inside it."""
        found = self.read(thing, f"probe.textBox(el, {text!r})" if text else "el.getBoundingClientRect().toJSON()")
        assert found, f"{thing.what} doesn't show “{text}”"
        return Box(*(found[side] for side in Box._fields))

    def value(self, thing: Thing) -> str:
        return str(self.read(thing, "el.value ?? el.textContent"))

    def words(self, thing: Thing) -> str:
        return " ".join(self.read(thing, "el.innerText").split())

    def is_shown(self, thing: Thing) -> bool:
        return bool(self.each(thing, "true"))

    def is_focused(self, thing: Thing) -> bool:
        return bool(
            thing.matches.evaluate_all(
                "all => all.some(el => el.contains(probe.focused()) || el.contains(document.activeElement))"
            )
        )

    def is_off(self, thing: Thing) -> bool:
        """Disabled, or not there at all."""
        return all(self.each(thing, "el.disabled || el.getAttribute('aria-disabled') === 'true'"))

    def is_on(self, thing: Thing) -> bool:
        """Checked, pressed, selected, expanded or current."""
        states = (
            "['checked', 'pressed', 'selected', 'expanded', 'current'].map(name => el.getAttribute('aria-' + name))"
        )
        return bool(self.read(thing, f"el.checked || {states}.some(state => state && !/false|mixed/.test(state))"))

    def page_position(self) -> float:
        """Measured by the heading, since one way to lock a page resets its scroll offset."""
        return self.box(self.css("h1")).top
