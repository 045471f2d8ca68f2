"""The catalogue: a search box, and two shelves of cards that scroll sideways."""

from eval.outcomes.visit.finding import Thing
from eval.outcomes.visit.task import NOON, Task, given, on_a_phone, right_to_left


class BookDetails(Task):
    """Give each book on the catalogue's shelves a "Details" button that shows its blurb in a window over the page,
    with a "Close" button. Clicking outside should close it too, and so should the browser's Back button. Some blurbs
    are very long, and people like to copy bits of them."""

    native = r"showModal"

    def button(self, book: str = "Salt Roads") -> Thing:
        return self.control("Details", self.holding("listitem", book))

    def check_opens_and_closes(self) -> None:
        self.click(self.button("Low Water"))
        self.see_whole(self.text("story of Low Water", self.dialog()))
        self.click(self.control("Close", self.dialog()))
        self.see_no(self.dialog())

    def check_keyboard(self) -> None:
        self.activate(self.button())
        self.expect_focus_held_in(self.dialog())
        self.expect_accessible()
        self.press("Escape")
        self.see_no(self.dialog())
        self.expect_focus(self.button())

    def check_only_a_click_outside_closes_it(self) -> None:
        self.click(self.button())
        box, blurb = self.box(self.dialog()), self.box(self.dialog(), "story")
        self.drag((blurb.left, blurb.top + 8), (4, 300))
        assert self.is_shown(self.dialog()), "selecting text past the window's edge closes it"
        if box.width < self.box(self.css("body")).width - 20:
            self.click_at((box.left + 4, box.top + box.height / 2))
            assert self.is_shown(self.dialog()), "a click just inside the window's edge closes it"
        self.click_at((4, 300))
        self.see_no(self.dialog())

    def check_back_button(self) -> None:
        self.open("/guide.html")
        self.open("/index.html")
        self.click(self.button())
        self.back()
        self.see_no(self.dialog())
        self.click(self.button())
        self.press("Escape")
        self.back()
        assert "guide" in self.page.url, "after closing the window, Back doesn't leave the catalogue"

    def check_page_stays_put(self) -> None:
        self.click(self.button())
        self.see(self.dialog())
        self.expect_page_held_still()

    @on_a_phone
    def check_long_blurb_on_a_phone(self) -> None:
        self.tap(self.button("Tin Orchard"))
        start = self.box(self.dialog(), "The story")
        assert start.left >= 0 and 0 <= start.top < 568, "it doesn't open at the start of the blurb"
        self.tap(self.control("Close", self.dialog()))
        self.see_no(self.dialog())


class ShelfArrows(Task):
    """People with a mouse can't tell that the catalogue's shelves scroll. Give each shelf "Previous" and "Next"
    buttons that glide it along by about a screenful. A button should be greyed out when there's nothing more that
    way."""

    native = r"scroll-snap|scrollBy"

    def arrow(self, name: str, shelf: int = 0) -> Thing:
        return self.role("button", name).nth(shelf)

    def offset(self, shelf: int = 0) -> float:
        return float(abs(self.read(self.css(".shelf").nth(shelf), "el.scrollLeft")))

    def go_to_the_end_and_back(self) -> None:
        assert self.is_off(self.arrow("Previous")) and not self.is_off(self.arrow("Next")), "wrong one greyed out"
        self.click(self.arrow("Next"))
        self.until(lambda: self.offset() > 400, "Next doesn't move the shelf")
        self.click(self.arrow("Next"))
        self.until(lambda: self.is_off(self.arrow("Next")), "Next isn't greyed out at the end")
        end = self.offset()
        self.click(self.arrow("Previous"))
        self.until(lambda: self.offset() < end - 300, "Previous doesn't move the shelf back")

    def check_moves_its_own_shelf(self) -> None:
        self.go_to_the_end_and_back()
        assert self.offset(1) < 20, "the other shelf moved"

    @right_to_left
    def check_right_to_left(self) -> None:
        self.go_to_the_end_and_back()

    def check_focus_survives_the_end(self) -> None:
        self.reach(self.arrow("Next", 1))
        self.press("Enter")
        if not self.is_off(self.arrow("Next", 1)):
            self.press("Enter")
        self.until(lambda: self.offset(1) > 400, "Enter doesn't move the shelf")
        self.expect_focus_kept()

    def check_follows_swipes_and_resizes(self) -> None:
        self.see(self.arrow("Next"))
        self.read(self.css(".shelf"), "el.scrollTo({left: 9999, behavior: 'instant'})")
        self.until(lambda: self.is_off(self.arrow("Next")), "Next isn't greyed out after scrolling by hand")
        self.resize(600)
        is_at_end = self.read(self.css(".shelf"), "el.scrollWidth - el.clientWidth - el.scrollLeft < 2")
        self.until(lambda: self.is_off(self.arrow("Next")) == is_at_end, "Next is wrong after a resize")

    @given(motion="reduce")
    def check_reduced_motion(self) -> None:
        self.point(self.arrow("Next"))
        before = self.page.evaluate("probe.scrolls()")
        self.click(self.arrow("Next"))
        assert self.offset() > 400, "Next doesn't move the shelf"
        assert self.page.evaluate("probe.scrolls()") - before < 3, "it glides for people who ask for less motion"


class WrongResults(Task):
    """Bug: the catalogue search sometimes lists books that don't match what's in the box, and sometimes finds nothing
    for a title that we do have. It's worse on the library's flaky wifi. Please make the search dependable."""

    is_bug = True
    native = r"AbortController"

    def ask(self, words: str) -> None:
        self.fill("Search", words)
        self.sent(rf"GET /api/books\?q={words}$")

    def check_late_reply(self) -> None:
        self.api.holding = "GET /api/books"
        self.ask("sal")
        self.fill("Search", "salt")
        self.pause(0.6)
        self.release(newest_first=True)
        self.see("Salt Roads by")
        self.see_no("Salmon Run by")

    def check_cleared_while_waiting(self) -> None:
        self.api.holding = "GET /api/books"
        self.ask("sal")
        self.fill("Search", "")
        self.release()
        self.see_no("Salt Roads by")

    def check_punctuation(self) -> None:
        self.fill("Search", "C++")
        self.see("for Sailors by")

    def check_failure(self) -> None:
        self.ask("salt")
        self.see("Salt Roads by")
        self.api.failing = "GET /api/books"
        self.fill("Search", "fog")
        self.see_trouble()
        self.see_no("Salt Roads by")


class Announcements(Task):
    """Put a banner at the top of the catalogue that moves on to its next item every five seconds. Each is a link:
    "Book sale" to the events page, "Join for free and borrow up to twenty books, films and records at a time" to the
    join page, and "Ask a librarian" to the chat."""

    def item(self, name: str) -> Thing:
        return self.role("link", name)

    def expect_first_item_stays(self, failure: str) -> None:
        self.skip(5.5)
        assert self.is_shown(self.item("Book sale")) and not self.is_shown(self.item("Join for free")), failure

    @given(now=NOON)
    def check_goes_round(self) -> None:
        for name in ("Book sale", "Join for free", "Ask a librarian", "Book sale"):
            self.see_whole(self.item(name))
            self.page.clock.pause_at(self.page.evaluate("Date.now() / 1000 + 0.2"))
            for _ in range(6):
                if any(self.each(self.item(name), "probe.inFullView(el)")):
                    self.page.clock.run_for(1000)
                    self.settle()

    @given(now=NOON)
    def check_can_be_stopped(self) -> None:
        self.click("pause|stop")
        self.click(self.css("h1"))
        self.expect_first_item_stays("it moves on after being paused")

    @given(now=NOON)
    def check_keyboard(self) -> None:
        self.reach(self.item("Book sale"))
        self.expect_first_item_stays("it moves on while its link has focus")
        self.press("Tab")
        assert self.page.evaluate("probe.inFullView(probe.face(document.activeElement))"), "Tab goes to a hidden item"

    @given(now=NOON, motion="reduce")
    def check_does_not_disturb(self) -> None:
        self.see(self.item("Book sale"))
        self.page.evaluate(
            "addEventListener('transitionrun', event => window.slid ||= /transform|translate/.test(event.propertyName))"
        )
        self.skip(5.5)
        assert not self.page.evaluate("window.slid"), "it slides for people who ask for less motion"
        assert "Join for free" not in self.page.evaluate("probe.announcements.join()"), "it interrupts screen readers"

    @given(now=NOON, width=320)
    def check_page_does_not_jump(self) -> None:
        before = self.box(self.field("Search")).top
        self.skip(5.5)
        self.see(self.item("Join for free"))
        assert abs(self.box(self.field("Search")).top - before) < 2, "the page jumps as the items change"
        self.expect_no_sideways_scroll()
