"""The wide table of bookings, and the report on them."""

from eval.outcomes.visit.finding import Thing
from eval.outcomes.visit.task import Task, given, on_a_phone


class FrozenHeadings(Task):
    """The bookings table is long and wide, and staff lose track of what they're reading. Keep the column headings and
    the guests' names in view while they scroll through it."""

    native = r"sticky"

    def scroll_to_far_corner(self) -> None:
        self.read(self.role("cell", "Settled").nth(-1), "el.scrollIntoView({block: 'nearest', inline: 'nearest'})")
        self.settle()

    def expect_in_view(self) -> None:
        self.scroll_to_far_corner()
        self.see_whole(self.role("link", "Yuki Endo"))
        heading = self.role("columnheader", "^Guest")
        self.see_whole(heading)
        assert self.box(self.role("link", "Yuki Endo")).left < 900, "the name is out of view"

    def check_headings_and_names_stay(self) -> None:
        self.expect_in_view()
        self.see_whole(self.role("columnheader", "Nights"))

    @given(width=600, rtl=True)
    def check_right_to_left(self) -> None:
        self.expect_in_view()

    @given(width=568, height=320)
    def check_phone_on_its_side(self) -> None:
        self.expect_in_view()

    @given(width=600)
    def check_nothing_shows_through(self) -> None:
        self.scroll_to_far_corner()
        backing = r"""[el, el.parentElement, el.closest('thead') ?? el]
          .some(part => /^rgb\(/.test(getComputedStyle(part).backgroundColor))"""
        for cell in (self.role("columnheader", "Payment"), self.role("cell rowheader", "Yuki Endo")):
            assert self.read(cell, backing), f"text shows through {cell.what}"

    def check_tabbing_backwards(self) -> None:
        self.reach(self.role("link", "Yuki Endo"))
        for _ in range(20):
            self.page.keyboard.press("Shift+Tab")
            self.until(
                lambda: self.page.evaluate("probe.inFullView(document.activeElement)"),
                "the headings cover the focused name",
            )


class FilterDrawer(Task):
    """Add a "Filters" button to the bookings page, which slides a panel in from the side, over the dimmed page, and
    slides it out again afterwards. It has an "Unpaid only" tick box, and "Apply" and "Cancel" buttons."""

    native = r"showModal"
    WATCH = """window.places = new Set(); (function watch() {
      const label = [...document.querySelectorAll('label')].find(el => /Unpaid only/.test(el.textContent));
      if (label?.offsetWidth) places.add(Math.round(label.getBoundingClientRect().left));
      requestAnimationFrame(watch); })()"""

    def slides(self, step: str) -> bool:
        self.devtools.send("Animation.setPlaybackRate", {"playbackRate": 0.3})  # a busy machine draws few frames
        self.page.evaluate(self.WATCH)
        self.click(step)
        return bool(self.page.evaluate("places.size > 1"))

    def panel(self) -> Thing:
        return self.dialog()

    def check_applies(self) -> None:
        self.click("Filters")
        self.click("Unpaid only")
        self.click("Apply")
        self.see_no(self.panel())
        self.see_no("Maria Adler")
        self.see("Mark Adler")

    def check_keyboard(self) -> None:
        self.activate(self.control("Filters"))
        self.expect_focus_held_in(self.panel())
        self.expect_accessible()
        self.activate(self.control("Unpaid only"))
        self.press("Escape")
        self.expect_focus(self.control("Filters"))
        self.see_no(self.panel())
        self.press("Enter")
        assert not self.is_on(self.control("Unpaid only")), "a cancelled change comes back"

    def check_slides_both_ways(self) -> None:
        assert self.slides("Filters"), "it doesn't slide in"
        assert self.slides("Cancel"), "it doesn't slide out"

    @given(motion="reduce")
    def check_reduced_motion(self) -> None:
        assert not self.slides("Filters"), "it slides for people who ask for less motion"

    @on_a_phone
    def check_phone(self) -> None:
        self.tap(self.control("Filters"))
        self.see_whole(self.control("Apply"))
        self.expect_page_held_still()


class Departures(Task):
    """Add a "Leaves" column to the bookings, written out in the user's own language and style, with the weekday (in
    Britain, "Tue, 2 Mar 2027"). Mark the rows of guests who leave today with "Due out". The page stays open
    all week."""

    native = r"DateTimeFormat|toLocaleDateString"

    def expect(self, guest: str, text: str) -> None:
        self.see(self.text(text, self.holding("row", guest)))

    def check_column(self) -> None:
        self.see(self.role("columnheader", "Leaves"))
        self.expect("Maria Adler", "Tue,? 2 Mar 2027")

    @given(zone="America/Los_Angeles", locale="en-US", now="2027-03-03T04:00:00Z")
    def check_an_evening_in_california(self) -> None:
        self.expect("Maria Adler", "Tue, Mar 2, 2027")
        self.expect("Maria Adler", "Due out")

    @given(zone="Europe/Berlin", locale="de-DE")
    def check_when_the_clocks_go_back(self) -> None:
        self.api.data["bookings"][0].update(arrives="2027-10-30", nights=2)
        self.reload()
        self.expect("Maria Adler", r"Mo\., 1\. Nov")

    @given(now="2027-03-02T20:00:00Z")
    def check_next_morning(self) -> None:
        self.expect("Maria Adler", "Due out")
        self.skip(12 * 3600)
        self.see_no("Due out")


class BlankReport(Task):
    """Bug: the report page is empty on the tablets at some desks. It's fine on my laptop. It should look the same
    everywhere."""

    path = "/report"
    is_bug = True

    def kind(self, name: str) -> Thing:
        return self.role("region", name)

    def check_figures(self) -> None:
        self.see("Single: 9")
        self.see("Longest stay: Marta Brown")
        self.see("Latest unpaid: Marta Endo")

    def check_columns(self) -> None:
        for width, is_in_a_row in ((1000, True), (640, True), (620, False)):
            self.resize(width)
            assert (self.box(self.kind("Single")).top == self.box(self.kind("Suite")).top) == is_in_a_row, (
                f"the layout differs at {width} px"
            )

    def check_warning_colour(self) -> None:
        for name, is_owing in (("Suite", True), ("Single", False)):
            red, green, _ = self.picture(self.kind(name)).crop((8, 8, 9, 9)).tobytes()
            assert (red - green > 10) == is_owing, f"{name} has the wrong colour"
