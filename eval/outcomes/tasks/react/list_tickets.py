"""Tickets about working through the list of issues."""

from eval.outcomes.tasks.ticket import Ticket
from eval.outcomes.visit.finding import Thing
from eval.outcomes.visit.task import Task, given


class BulkClose(Ticket, Task):
    """Triage takes ages. Give each issue a tick box, plus "Select all". While any are ticked, a bar along the bottom of
    the screen shows how many ("2 selected") with a "Close issues" button. Afterwards, offer "Undo"."""

    native = r"indeterminate"

    def tick_box(self, issue: str) -> Thing:
        return self.role("checkbox", "", self.holding("row", issue))

    def tick(self, *issues: str) -> None:
        for issue in issues:
            self.click(self.tick_box(issue))

    def closed(self) -> set[int]:
        return {issue["id"] for issue in self.api.data["issues"] if issue["status"] == "closed"}

    def expect_closed(self, ids: set[int], failure: str) -> None:
        self.until(lambda: self.closed() == ids, failure)

    def check_closes_the_ticked_ones(self) -> None:
        before = self.closed()
        self.tick("Login is slow", "Search is slow")
        self.see("2 selected")
        self.click("Close issues")
        self.expect_closed(before | {1, 3}, "the wrong issues are closed")
        self.see(self.text("closed", self.holding("row", "Search is slow")))

    def check_select_all_means_those_shown(self) -> None:
        before = self.closed()
        self.fill("Filter", "Login")
        self.tick("Login is slow")
        is_mixed = "el.type !== 'checkbox' || el.indeterminate || el.getAttribute('aria-checked') === 'mixed'"
        everything = self.control("Select all")
        assert self.read(everything, is_mixed) or not self.is_on(everything), "“Select all” is ticked too soon"
        self.click(everything)
        self.click("Close issues")
        self.expect_closed(before | {1, 7, 13, 19, 25}, "it doesn't close just the issues that are shown")

    def check_the_count_is_true_after_filtering(self) -> None:
        before = self.closed()
        self.tick("Login is slow", "Export is slow")
        self.fill("Filter", "Export")
        self.tick("Export times out")
        count = next(count for count in (3, 2, 1, 0) if not count or self.is_shown(self.text(rf"\b{count} selected")))
        self.click("Close issues")
        self.until(lambda: count and len(self.closed() - before) == count, "it closes more or fewer than the bar said")

    def check_undo_leaves_closed_ones_closed(self) -> None:
        before = self.closed()
        self.tick("Login is slow", "Billing is slow")
        self.click("Close issues")
        self.click("Undo")
        self.expect_closed(before, "Undo doesn't put things back as they were")

    def check_undo_on_a_slow_server(self) -> None:
        before = self.closed()
        self.tick("Login is slow", "Export is slow")
        self.api.holding = "PATCH|PUT"
        self.click("Close issues")
        if self.is_off(self.control("Undo")):
            self.release()
        self.click("Undo")
        self.release(newest_first=True)
        self.expect_closed(before, "the server is left with the issues closed")

    def check_one_of_them_fails(self) -> None:
        self.api.failing = "PATCH /api/issues/1$|PUT"
        self.tick("Login is slow", "Export is slow")
        self.click("Close issues")
        self.see_trouble()
        self.see(self.text(r"^\s*open", self.holding("row", "Login is slow")))
        self.see(self.text(rf"^\s*{self.api.data['issues'][1]['status']}", self.holding("row", "Export is slow")))

    def check_keyboard_and_screen_reader(self) -> None:
        self.role("combobox", "Status").matches.select_option("open")
        self.see(self.role("checkbox", "Login is slow"))
        self.activate(self.tick_box("Login is slow"))
        self.hear("1 selected", "how many are selected")
        self.expect_accessible()
        self.activate(self.control("Close issues"))
        self.see_no(self.holding("row", "Login is slow"))
        self.expect_focus_kept()
        self.activate(self.control("Undo"))
        self.see(self.holding("row", "Login is slow"))
        self.expect_focus_kept()

    @given(height=450)
    def check_the_bar_does_not_hide_the_focus(self) -> None:
        self.activate(self.tick_box("Login is slow"))
        self.see("1 selected")
        self.expect_focus_uncovered("Tab", 24)

    @given(width=320, height=568, rtl=True)
    def check_phone(self) -> None:
        self.tick("Login is slow")
        self.see_whole(self.control("Close issues"))
        self.expect_no_sideways_scroll()
        self.click("Close issues")
        self.see_whole(self.control("Undo"))


class LostPlace(Ticket, Task):
    """Bug: every time I pop over to the roadmap, the whole app reloads, and when I come back to the issues I've lost my
    place and whatever I was in the middle of. It should all be just as I left it."""

    is_bug = True
    native = r"pushState|navigation\."

    def go_to(self, section: str) -> None:
        self.click(self.role("link", f"^{section}"))
        self.expect_page(section)

    def expect_page(self, section: str) -> None:
        self.see(self.role("heading", f"^{section}"))
        self.see_no(self.role("heading", "^Roadmap" if section == "Issues" else "^Issues"))

    def check_filters_stay_with_no_reload(self) -> None:
        self.page.evaluate("window.isFirstLoad = true")
        self.fill("Filter", "Export")
        self.role("combobox", "Status").matches.select_option("closed")
        self.go_to("Roadmap")
        self.see("Offline mode")
        self.go_to("Issues")
        assert self.page.evaluate("window.isFirstLoad"), "the app reloads"
        self.expect_value(self.field("Filter"), "Export")
        self.expect_value(self.role("combobox", "Status"), "closed")

    def check_a_half_written_comment(self) -> None:
        self.click("^Export is slow")
        self.fill("New comment", "Half a thought")
        self.go_to("Roadmap")
        self.back()
        self.see("First comment on issue 2")
        self.expect_value(self.field("New comment"), "Half a thought")

    def check_how_far_down_the_list(self) -> None:
        row = self.holding("row", "Upload loses data")
        self.scroll_to(row)
        self.page.evaluate("scrollTo(0, 0)")
        before = self.box(row).top
        self.go_to("Roadmap")
        self.go_to("Issues")
        self.until(lambda: abs(self.box(row).top - before) < 10, "the list has lost its place")

    def check_how_far_down_the_page(self) -> None:
        self.go_to("Roadmap")
        self.go_to("Issues")
        self.click("^Login is slow")
        self.page.evaluate("scrollTo(0, 400)")
        self.settle()
        before = self.page.evaluate("scrollY")
        self.back()
        self.expect_page("Roadmap")
        self.forward()
        self.until(lambda: abs(self.page.evaluate("scrollY") - before) < 10, "the page has lost its place")

    def check_addresses_and_history(self) -> None:
        self.go_to("Roadmap")
        self.go_to("Roadmap")
        self.reload()
        self.expect_page("Roadmap")
        self.back()
        self.expect_page("Issues")
        self.see("Login is slow")

    def check_opening_in_a_new_tab(self) -> None:
        self.page.keyboard.down("Control")
        self.click(self.role("link", "^Roadmap"))
        self.page.keyboard.up("Control")
        self.until(lambda: len(self.page.context.pages) > 1, "Ctrl+click no longer opens a tab")
        self.expect_page("Issues")

    def check_shortcuts_stay_on_their_page(self) -> None:
        self.click("^Login is slow")
        self.go_to("Roadmap")
        self.press("c")
        assert not self.api.sent("PATCH"), "a key pressed on the roadmap closes an issue"
        self.go_to("Issues")
        self.activate(self.control("^Login is slow"))
        self.press("c")
        assert len(self.sent("PATCH")) == 1, "the shortcut fires twice"

    def check_a_screen_reader_notices(self) -> None:
        self.reach(self.role("link", "^Roadmap"))
        self.forget_announcements()
        self.press("Enter")
        self.expect_page("Roadmap")
        if "roadmap" not in self.page.title().lower():
            self.hear("Roadmap", "the new page")
        self.expect_focus_kept()
        self.expect_accessible()
