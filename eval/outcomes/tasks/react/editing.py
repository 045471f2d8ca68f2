"""The roadmap, and an issue's comments."""

from eval.outcomes.visit.finding import Thing
from eval.outcomes.visit.task import Task, given

GOALS = ("Faster", "Offline", "Dark", "Audit", "Bulk")


class ReorderGoals(Task):
    """Let us put the roadmap's goals in order by dragging a "Move" handle on each. Save the order as we go."""

    path = "/roadmap"

    def handle(self, goal: str) -> Thing:
        row = self.holding("listitem", goal)
        name = r"^(drag to )?Move(?!.*\b(up|down)$)(?! (up|down))"
        return Thing(self.control(name, row).matches.or_(self.text(name, row).matches), f"the handle of {goal}")

    def route(self, goal: str, past: str) -> tuple[tuple[float, float], tuple[float, float]]:
        x, y = self.point(self.handle(goal))
        return (x, y), (x, self.box(self.holding("listitem", past)).bottom - 6)

    def expect_order(self, initials: str) -> None:
        def order() -> str:
            return "".join(
                goal[0] for goal in sorted(GOALS, key=lambda goal: self.box(self.holding("listitem", goal)).top)
            )

        self.until(lambda: order() == initials, f"the order is {order()}, not {initials}")

    def check_mouse(self) -> None:
        self.drag(*self.route("Faster", "Dark"))
        self.expect_order("ODFAB")
        self.sent("PUT|PATCH")
        self.reload()
        self.expect_order("ODFAB")

    @given(width=360, touch=True)
    def check_finger(self) -> None:
        self.swipe(*self.route("Faster", "Dark"), hold=0.4)
        self.expect_order("ODFAB")

    def check_keyboard(self) -> None:
        down = self.control("down$|^Move down", self.holding("listitem", "Faster"))
        if self.is_shown(down):
            self.activate(down)
            self.press("Enter")
        else:
            self.reach(self.handle("Faster"))
            self.press("ArrowDown", "ArrowDown")
            if self.box(self.holding("listitem", "Faster")).top < self.box(self.holding("listitem", "Dark")).top:
                self.press("Space", "ArrowDown", "ArrowDown", "Space")
        self.expect_order("ODFAB")
        self.expect_focus(self.holding("listitem", "Faster"))
        self.hear(r"\b3\b", "the new position")

    def check_escape_cancels_a_drag(self) -> None:
        start, end = self.route("Faster", "Dark")
        self.page.mouse.move(*start)
        self.page.mouse.down()
        self.page.mouse.move(*end, steps=8)
        self.press("Escape")
        self.page.mouse.up()
        self.expect_order("FODAB")

    def check_saves_that_overtake(self) -> None:
        self.api.holding = "PUT|PATCH"
        self.drag(*self.route("Faster", "Dark"))
        self.drag(*self.route("Offline", "Audit"))
        self.release(newest_first=True)
        self.reload()
        self.expect_order("DFAOB")

    def check_failure(self) -> None:
        self.api.failing = "PUT|PATCH"
        self.drag(*self.route("Faster", "Dark"))
        self.see_trouble()


class WrongComments(Task):
    """Bug: when I click quickly from one issue to another, the comments panel mixes them up. Yesterday something that
    I wrote about one issue ended up on a different one."""

    is_bug = True
    native = r"AbortController"

    def draft(self) -> Thing:
        return self.field("New comment")

    def check_late_reply(self) -> None:
        self.api.holding = "GET /api/comments"
        self.click("Login is slow")
        self.click("Export is slow")
        self.release(newest_first=True)
        self.see("comment on issue 2")
        self.see_no("comment on issue 1")

    def check_while_loading_or_failed(self) -> None:
        self.click("Login is slow")
        self.api.holding = self.api.failing = "GET /api/comments"
        self.click("Export is slow")
        self.see_no("comment on issue 1")
        self.release()
        self.see_no("comment on issue 1")

    def check_drafts_stay_with_their_issue(self) -> None:
        self.click("Login is slow")
        self.fill(self.draft(), "About login")
        self.click("Export is slow")
        self.expect_value(self.draft(), "")

    def check_slow_post(self) -> None:
        self.click("Login is slow")
        self.api.holding = "POST"
        self.fill(self.draft(), "About login")
        self.click("Post")
        self.click("Export is slow")
        self.fill(self.draft(), "About export")
        self.release()
        self.see_no(self.holding("listitem", "About login"))
        self.expect_value(self.draft(), "About export")

    def check_coming_back_before_a_post_lands(self) -> None:
        self.click("Login is slow")
        self.api.holding = "POST"
        self.fill(self.draft(), "About login")
        self.click("Post")
        self.click("Export is slow")
        self.click("Login is slow")
        self.release()
        self.see(self.holding("listitem", "About login"))
