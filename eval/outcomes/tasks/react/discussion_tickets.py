"""Tickets about reading and writing an issue's comments."""

from eval.outcomes.tasks.ticket import Ticket
from eval.outcomes.visit.finding import Thing
from eval.outcomes.visit.task import Task, given

FIRST_COMMENT = "First comment on issue 1"
WATCH_THE_BOX = """window.places = new Set(); (function watch() {
  const box = document.querySelector('textarea');
  if (box?.offsetWidth) places.add(Math.round(box.getBoundingClientRect().left));
  requestAnimationFrame(watch); })()"""


class IssuePanel(Ticket, Task):
    """Nobody finds the comments down there. Clicking an issue should slide them in from the side, over the dimmed list,
    with a "Close" button. I want to send people a link to an open issue, and Back should close it. If there's a
    half-written comment, ask before it goes: "Discard" or "Keep writing"."""

    native = r"showModal"

    def issue(self) -> Thing:
        return self.control("^Login is slow")

    def close_button(self) -> Thing:
        return self.role("button", r"^\W*Close\b")

    def write(self) -> None:
        self.activate(self.issue())
        self.fill("New comment", "Half a thought")

    def check_opens_and_closes(self) -> None:
        self.click(self.issue())
        self.see_whole(self.text(FIRST_COMMENT))
        self.click(self.close_button())
        self.see_no(FIRST_COMMENT)

    def check_slides_in(self) -> None:
        self.devtools.send("Animation.setPlaybackRate", {"playbackRate": 0.2})  # a busy machine draws few frames
        self.page.evaluate(WATCH_THE_BOX)
        self.click(self.issue())
        self.until(lambda: self.page.evaluate("places.size > 1"), "it doesn't slide in")

    def check_a_link_opens_it_and_closes_to_the_list(self) -> None:
        self.click(self.issue())
        teammate = self.in_new_tab()
        teammate.see(FIRST_COMMENT)
        teammate.activate(teammate.close_button())
        assert teammate.page.url.startswith("http"), "closing it leaves the app"
        teammate.see_no(FIRST_COMMENT)
        teammate.reload()
        teammate.see(teammate.issue())
        teammate.see_no(FIRST_COMMENT)

    def check_back_then_forward_while_it_slides(self) -> None:
        self.fill("Filter", "Login")
        self.click(self.issue())
        self.page.go_back()
        self.forward()
        self.pause(0.8)
        self.see_whole(self.text(FIRST_COMMENT))
        self.back()
        self.see_no(FIRST_COMMENT)
        self.expect_value(self.field("Filter"), "Login")

    def check_keyboard(self) -> None:
        self.activate(self.issue())
        self.expect_focus_held_in(self.dialog())
        self.expect_accessible()
        self.press("Escape", "Escape")
        assert self.page.url.startswith("http"), "a second Escape leaves the app"
        self.see_no(FIRST_COMMENT)
        self.expect_focus(self.issue())

    def check_escape_never_discards(self) -> None:
        self.write()
        self.press("Escape")
        self.see(self.control("Keep writing"))
        for _ in range(4):
            self.press("Escape")
        if self.is_shown(self.control("Keep writing")):
            self.activate(self.control("Keep writing"))
        self.expect_value(self.field("New comment"), "Half a thought")
        self.expect_focus(self.dialog())

    def check_back_does_not_lose_the_comment(self) -> None:
        self.write()
        self.back()
        self.click("Keep writing")
        self.expect_value(self.field("New comment"), "Half a thought")
        self.back()
        self.click("Discard")
        self.see_no(FIRST_COMMENT)
        self.see(self.issue())

    def check_discarding(self) -> None:
        self.write()
        self.activate(self.close_button())
        self.activate(self.control("Discard"))
        self.see_no(FIRST_COMMENT)
        self.expect_focus(self.issue())
        self.press("Enter")
        self.expect_value(self.field("New comment"), "")

    def check_a_posted_comment_is_not_half_written(self) -> None:
        self.click(self.issue())
        self.click(self.field("New comment"))
        self.type("a/c")
        self.click("^Post")
        assert self.sent("POST")[0].body["text"] == "a/c" and not self.api.sent("PATCH"), "typing set off a shortcut"
        self.click(self.close_button())
        self.see_no(FIRST_COMMENT)

    @given(width=320, height=568, rtl=True)
    def check_a_long_thread_on_a_phone(self) -> None:
        self.api.data["comments"] += [{"id": id_, "issue": 1, "text": "Me too."} for id_ in range(4, 50)]
        self.click(self.issue())
        self.see_whole(self.close_button())
        self.reach(self.control("^Post"))
        self.see_whole(self.control("^Post"))
        self.expect_no_sideways_scroll()


class Mentions(Ticket, Task):
    """People keep referring to other issues in comments. Typing # and a bit of a title in the comment box should
    suggest issues, and picking one puts in its number, like "#10". In a posted comment, clicking the number takes you
    to that issue's comments."""

    def editor(self) -> Thing:
        return self.field("New comment")

    def suggestion(self, title: str = "Billing crashes") -> Thing:
        in_comments = self.role("button", title, self.role("region", "Comments"))
        return Thing(self.role("option menuitem", title).matches.or_(in_comments.matches), f"the suggestion “{title}”")

    def start(self, text: str = "See #Bill") -> None:
        self.click("^Login is slow")
        self.click(self.editor())
        self.type(text)

    def expect_text(self, text: str) -> None:
        found = " ".join(self.value(self.editor()).split())
        assert found == text, f"the comment reads {found!r}, not {text!r}"

    def check_picking_and_carrying_on(self) -> None:
        self.start()
        self.click(self.suggestion())
        self.see_no(self.suggestion())
        self.type(" too")
        self.expect_text("See #10 too")

    def check_keyboard(self) -> None:
        self.start()
        self.see(self.suggestion())
        self.press_until_on(self.suggestion(), "ArrowDown")
        self.expect_accessible()
        self.press("Enter")
        self.expect_text("See #10")
        assert "\n" not in self.value(self.editor()) and not self.api.sent("POST"), "Enter does more than pick"

    def check_in_the_middle_of_a_sentence(self) -> None:
        self.start("Like  or #2")
        self.press("Home", *["ArrowRight"] * 5)
        self.type("#Bill")
        self.click(self.suggestion())
        self.type(" here")
        self.expect_text("Like #10 here or #2")

    def check_dismissing(self) -> None:
        self.start()
        self.see(self.suggestion())
        self.press("Escape")
        self.see_no(self.suggestion())
        self.press("Enter")
        self.expect_value(self.editor(), "See #Bill\n")

    def check_moving_away_from_the_word(self) -> None:
        self.start()
        self.see(self.suggestion())
        self.click(self.field("Filter"))
        self.see_no(self.suggestion())

    def check_issues_that_the_filter_hides(self) -> None:
        self.fill("Filter", "Login")
        self.start("#crash")
        self.see(self.suggestion("Search crashes"))
        assert not self.api.sent("PATCH"), "looking for a title closes the issue"

    def check_input_method(self) -> None:
        self.api.data["issues"][9]["title"] = "動作遅延"
        self.reload()
        self.start("#")
        self.confirm_with_input_method("動作遅延")
        self.expect_text("#動作遅延")
        self.see(self.suggestion("動作遅延"))

    @given(width=320, height=568, touch=True)
    def check_at_the_bottom_of_a_phone(self) -> None:
        self.start("See ")
        self.scroll_to(self.editor(), "end")
        self.type("#Bill")
        self.see_whole(self.suggestion())
        self.expect_no_sideways_scroll()
        self.tap(self.suggestion())
        self.expect_text("See #10")

    def check_following_a_number(self) -> None:
        self.api.data["comments"][0]["text"] = "Same as #2, not <b>#999</b>."
        self.click("^Login is slow")
        self.see("not <b>")
        self.activate(self.control(r"#2\b"))
        self.see("First comment on issue 2")
        self.see("Comments on Export is slow")
        self.expect_focus_kept()
