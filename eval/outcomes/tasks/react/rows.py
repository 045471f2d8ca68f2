"""Things to do to one row of the issue table, which scrolls inside a transformed box."""

from eval.outcomes.visit.finding import Thing
from eval.outcomes.visit.task import Task, given, on_a_phone


def in_row(task: Task, name: str, issue: str = "Login is slow") -> Thing:
    return task.control(name, task.holding("row", issue))


class RowMenu(Task):
    """Give each issue an "Actions" button at the end of its row, which opens a small menu with "Mark as open" and
    "Mark as closed"."""

    native = r"popover|anchor-name"

    def item(self, state: str = "closed") -> Thing:
        return self.control(f"Mark as {state}")

    def check_acts_on_its_row(self) -> None:
        self.click(in_row(self, "Actions"))
        self.click(in_row(self, "Actions", "Upload crashes"))
        if not self.is_shown(self.item()):  # the first click outside may only close the other menu
            self.click(in_row(self, "Actions", "Upload crashes"))
        assert len(self.each(self.item(), "true")) == 1, "two menus are open"
        self.click(self.item())
        assert self.sent("PATCH")[0].line.endswith("/11"), "it changes the wrong issue"
        self.see_no(self.item())

    def check_keyboard(self) -> None:
        self.activate(in_row(self, "Actions"))
        self.expect_accessible()
        onward = "ArrowDown" if self.is_shown(self.role("menu")) else "Tab"
        for _ in range(2):
            if not self.is_focused(self.item()):
                self.press(onward)
        self.expect_focus(self.item())
        self.press("Escape")
        self.see_no(self.item())
        self.expect_focus(in_row(self, "Actions"))

    @given(width=320, height=568, rtl=True)
    def check_last_row_on_a_phone_in_arabic(self) -> None:
        button = in_row(self, "Actions", "Résumé looks odd")
        self.scroll_to(button, "end")
        self.click(button)
        self.see_whole(self.item("open"))
        self.see_whole(self.item())
        self.expect_beside(self.item("open"), button)

    def check_follows_or_closes_on_scroll(self) -> None:
        button = in_row(self, "Actions", "Upload is slow")
        self.click(button)
        self.see(self.item())
        self.wheel(self.point(self.text("Export is slow")), 400)
        if self.is_shown(self.item()):
            self.expect_beside(self.item("open"), button)
            assert self.read(button, "probe.inFullView(el)") or not self.read(self.item(), "probe.inFullView(el)"), (
                "the menu floats on after its row has scrolled away"
            )

    def check_row_leaves_the_filter(self) -> None:
        self.role("combobox", "Status").matches.select_option("open")
        self.activate(in_row(self, "Actions"))
        self.read(self.item(), "el.focus()")
        self.press("Enter")
        self.see_no("Login is slow")
        self.expect_focus_kept()


class Rename(Task):
    """Let people rename an issue right in the table. A "Rename" button turns the title into a text box; Enter or
    clicking away saves it, and Escape cancels."""

    def editor(self) -> Thing:
        return self.role("textbox", "", self.role("table"))

    def start(self, text: str) -> None:
        self.activate(in_row(self, "Rename"))
        self.expect_focus(self.editor())
        self.fill(self.editor(), text)

    def check_enter_saves_once(self) -> None:
        self.start("Sign-in is slow")
        self.press("Enter")
        self.see(self.holding("row", "Sign-in is slow"))
        self.see_no(self.editor())
        assert len(self.api.sent("PATCH")) == 1, "it saves twice, or not at all"
        self.expect_focus_kept()

    def check_escape_cancels(self) -> None:
        self.start("Oops")
        self.press("Escape")
        self.expect_focus(self.holding("row", "Login is slow"))
        assert not self.api.sent("PATCH"), "Escape saves"

    def check_input_method(self) -> None:
        self.start("")
        self.confirm_with_input_method("動作遅延")
        assert self.is_shown(self.editor()) and not self.api.sent("PATCH"), "confirming a Japanese word saves"
        self.compose("あ")
        self.input_method_key("Escape")
        self.settle()
        assert self.is_shown(self.editor()), "cancelling a Japanese word cancels the edit"

    def check_typing_is_not_a_shortcut(self) -> None:
        self.click("Export crashes")
        self.start("")
        self.type("a/c")
        self.expect_value(self.editor(), "a/c")
        self.click(self.field("Filter"))
        assert [call.body for call in self.sent("PATCH")] == [{"title": "a/c"}], "typing set off a shortcut"
        self.expect_focus(self.field("Filter"))

    def check_failure_keeps_the_text(self) -> None:
        self.api.failing = "PATCH"
        self.start("Sign-in is slow")
        self.press("Enter")
        self.see_trouble()
        if not self.is_shown(self.editor()):  # the text may wait for the next try
            self.activate(in_row(self, "Rename"))
        self.expect_value(self.editor(), "Sign-in is slow")


class Star(Task):
    """Add a "Star" toggle to each issue's row. It has to feel instant, even though our server is slow."""

    native = r"aria-pressed|checkbox"

    def star(self, issue: str = "Login is slow") -> Thing:
        return in_row(self, "Star", issue)

    def expect_starred(self, is_starred: bool, issue: str = "Login is slow") -> None:
        def looks_starred() -> bool:
            name = self.read(self.star(issue), "probe.spoken(el)").lower()
            return self.is_on(self.star(issue)) or "unstar" in name or "remove" in name

        self.until(lambda: looks_starred() == is_starred, f"{issue} is {'not ' * is_starred}shown as starred")

    def check_is_instant_and_saved(self) -> None:
        self.api.holding = "PATCH"
        self.activate(self.star())
        self.expect_starred(True)
        self.expect_focus(self.star())
        self.release()
        self.reload()
        self.expect_starred(True)

    def check_requests_that_overtake(self) -> None:
        self.api.holding = "PATCH"
        self.click(self.star())
        self.click(self.star())
        self.release(newest_first=True)
        self.expect_starred(False)
        assert not self.api.data["issues"][0]["starred"], "the server is left with the earlier click"

    def check_failure_undoes_only_its_own(self) -> None:
        self.api.holding, self.api.failing = "PATCH", "PATCH /api/issues/1$"
        self.click(self.star())
        self.click(self.star("Export is slow"))
        self.release(newest_first=True)
        self.expect_starred(False)
        self.expect_starred(True, "Export is slow")
        self.see_trouble()

    def check_two_failures(self) -> None:
        self.api.holding = self.api.failing = "PATCH"
        self.click(self.star())
        self.click(self.star())
        self.release()
        self.expect_starred(False)

    def check_another_change_does_not_undo_it(self) -> None:
        self.api.holding = "PATCH"
        self.click(self.role("button", "^Login is slow"))
        self.press("c")
        self.click(self.star())
        self.api.reply(self.api.held.pop(0))
        self.see(self.text("closed", self.holding("row", "Login is slow")))
        self.expect_starred(True)


class Delete(Task):
    """Add a "Delete" button to each issue's row. Ask first, in a box of our own that names the issue, with "Delete
    issue" and "Cancel" buttons."""

    native = r"showModal"

    def ask(self, issue: str = "Login is slow") -> None:
        self.activate(in_row(self, "Delete", issue))
        self.see(self.text(issue, self.dialog()))

    def confirm(self) -> Thing:
        return self.control("Delet(e issue|ing)", self.dialog())

    def check_deletes(self) -> None:
        self.ask("Export crashes")
        self.click(self.confirm())
        assert self.sent("DELETE")[0].line.endswith("/8"), "it deletes the wrong issue"
        self.see_no(self.holding("row", "Export crashes"))

    def check_cancelling_by_keyboard(self) -> None:
        self.ask()
        assert not self.is_focused(self.confirm()), "a second Enter would delete it"
        self.expect_focus_held_in(self.dialog())
        self.expect_accessible()
        self.press("Escape")
        self.expect_focus(in_row(self, "Delete"))

    def check_focus_after_deleting(self) -> None:
        self.ask()
        self.activate(self.confirm())
        self.see_no(self.holding("row", "Login is slow"))
        self.expect_focus_kept()

    def check_slow_failure(self) -> None:
        self.api.holding = self.api.failing = "DELETE"
        self.ask()
        self.activate(self.confirm())
        if self.is_shown(self.confirm()):
            self.click(self.confirm())
        self.release()
        assert len(self.api.sent("DELETE")) == 1, "it is sent twice"
        self.see_trouble()
        self.expect_focus_kept()

    def check_the_page_behind_is_out_of_reach(self) -> None:
        self.click("^Export crashes")
        self.ask()
        self.press("c")
        assert not self.api.sent("PATCH"), "a shortcut closes an issue behind the box"
        self.expect_page_held_still()

    @on_a_phone
    def check_phone(self) -> None:
        self.api.data["issues"][29]["title"] = "Crash at example.org/" + "reports" * 12
        self.reload()
        self.ask("Crash at")
        self.see_whole(self.confirm())
        assert self.read(self.dialog(), "el.scrollWidth <= el.clientWidth + 1"), "a long title spills out of the box"
