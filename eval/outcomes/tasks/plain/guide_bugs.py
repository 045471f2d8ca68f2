"""Bug reports about the guide."""

from eval.outcomes.visit.task import Task, on_a_phone

from .guide import PATH


class HiddenHeadings(Task):
    """Bug: when I follow one of the "Jump to" links in the guide, or a link that somebody sent me, the heading that I
    wanted is hidden behind the bar at the top. Things keep ending up under that bar."""

    path = PATH
    is_bug = True
    native = r"scroll-(padding|margin)"

    def expect_just_below_the_bar(self) -> None:
        heading = self.role("heading", "Study rooms")
        self.see_whole(heading)
        gap = self.box(heading).top - max(0, self.box(self.css("header")).bottom)
        assert gap < 100, f"the heading is {gap:.0f} px below the bar"

    def check_link(self) -> None:
        self.click("the rooms")
        self.expect_just_below_the_bar()

    @on_a_phone
    def check_shared_link_on_a_phone(self) -> None:
        self.open("/index.html")
        self.open(f"{PATH}#rooms")
        self.expect_just_below_the_bar()

    def check_large_text(self) -> None:
        self.page.add_style_tag(content="html { font-size: 200% }")
        self.settle()
        self.click("the rooms")
        self.expect_just_below_the_bar()

    def check_tabbing_backwards(self) -> None:
        link = self.role("link", "booked for")
        self.reach(self.role("group", "Room rules"))
        self.page.evaluate("top => scrollBy({top, behavior: 'instant'})", self.box(link).top - 10)
        self.press("Shift+Tab")
        self.see_whole(link)

    def check_using_the_bar_leaves_the_page_still(self) -> None:
        self.scroll_to(self.role("heading", "Questions"))
        before = self.page_position()
        self.reach(self.role("link", "^Events"))
        self.press("Tab", "Tab")
        assert abs(self.page_position() - before) < 2, "tabbing along the bar scrolls the page"


class Printing(Task):
    """Bug: the guide prints badly. The site's menu and footer are on the paper, and parts of the text are missing or
    too faint to read."""

    path = PATH
    is_bug = True
    native = r"@media print|media=.print"

    def print(self) -> None:
        self.page.evaluate("dispatchEvent(new Event('beforeprint'))")
        self.page.emulate_media(media="print")
        self.settle()

    def check_no_menu(self) -> None:
        self.print()
        self.see_no(self.role("link", "^Reviews"))
        self.see_no("Write to the desk")
        self.see("Take up to")

    def check_answers_are_printed(self) -> None:
        self.print()
        self.see("assistance animals")

    def check_scrolling_box_is_printed_whole(self) -> None:
        self.print()
        assert self.read(self.css(".rules"), "el.scrollHeight <= el.clientHeight + 1"), "the room rules are cut off"

    def check_no_white_text(self) -> None:
        self.print()
        style = self.read(self.css(".callout"), "['color', 'printColorAdjust'].map(name => getComputedStyle(el)[name])")
        assert style[0] != "rgb(255, 255, 255)" or style[1] == "exact", "white text is printed without its background"

    def check_screen_is_as_it_was(self) -> None:
        self.click("Can I renew")
        self.print()
        self.page.emulate_media(media="screen")
        self.page.evaluate("dispatchEvent(new Event('afterprint'))")
        self.see("Yes, twice")
        self.see_no("assistance animals")
