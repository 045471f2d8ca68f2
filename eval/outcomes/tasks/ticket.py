"""Tickets are the larger tasks, whose parts interact. This marks them, and has the steps that only they need."""

from typing import Self

from eval.outcomes.visit.acting import LOAD_PATIENCE
from eval.outcomes.visit.backend import ORIGIN
from eval.outcomes.visit.expecting import Expecter
from eval.outcomes.visit.finding import Thing

SVELTE_SCRIPTS = r"GET /_app/.*\.js"  # holding these leaves a page as it was prerendered


class Ticket(Expecter):
    def forward(self) -> None:
        self.page.go_forward(timeout=LOAD_PATIENCE)
        self.settle()

    def in_new_tab(self) -> Self:
        """A visit to the same address, with no history behind it."""
        other = type(self)(self.page.context.new_page(), self.api)
        other.open(self.page.url.removeprefix(ORIGIN))
        return other

    def press_until_on(self, thing: Thing, key: str, most: int = 6) -> None:
        for _ in range(most):
            if not self.is_focused(thing):
                self.press(key)
        assert self.is_focused(thing), f"{key} doesn't get to {thing.what}"

    def is_in_view(self, thing: Thing) -> bool:
        return any(self.each(thing, "probe.inFullView(el)"))

    def expect_focus_uncovered(self, key: str, presses: int) -> None:
        """WCAG 2.2 AA asks only that some of the focused control can be seen."""
        is_uncovered = """() => {
          const el = probe.face(document.activeElement);
          const {left, width, top, height} = el.getBoundingClientRect();
          const hits = [0.1, 0.5, 0.9].map(part => document.elementFromPoint(left + width / 2, top + height * part));
          return el === document.body || hits.some(hit => el.contains(hit) || hit?.control === el);
        }"""
        for _ in range(presses):
            self.page.keyboard.press(key)
            self.until(lambda: self.page.evaluate(is_uncovered), f"{key} goes to something that can't be seen")

    def forget_announcements(self) -> None:
        self.page.evaluate("probe.announcements.length = 0")
