"""Two recipe cards, side by side, each of which clips and transforms what is inside it."""

from eval.outcomes.visit.finding import Thing
from eval.outcomes.visit.task import Task, given, on_a_phone


def card(task: Task, name: str = "Lentil soup") -> Thing:
    return task.role("article", name)


class Tabs(Task):
    """The recipe cards are too long. Put "Ingredients" and "Method" in tabs. When somebody prints the page, they
    should still get both."""

    def tab(self, name: str, recipe: str = "Lentil soup") -> Thing:
        return self.role("tab", name, card(self, recipe))

    def check_each_card_has_its_own(self) -> None:
        self.click(self.tab("Method", "Flatbread"))
        self.see("Knead the dough")
        self.see_no("g flour")
        self.see("ml stock")
        panel = "document.getElementById(el.getAttribute('aria-controls'))?.textContent ?? 'Knead'"
        assert "Knead" in self.read(self.tab("Method", "Flatbread"), panel), "a tab points at another card's panel"

    def check_keyboard(self) -> None:
        self.reach(self.tab("Ingredients", "Flatbread"))
        self.press("ArrowRight", "Enter")
        self.expect_focus(self.tab("Method", "Flatbread"))
        self.see("Knead the dough")
        self.press("Shift+Tab")
        assert not self.is_focused(self.tab("", "Flatbread")), "each tab is a stop of its own"
        self.expect_accessible()

    def check_print(self) -> None:
        self.see(self.tab("Method"))
        self.page.evaluate("dispatchEvent(new Event('beforeprint'))")
        self.page.emulate_media(media="print")
        self.see("Knead the dough")
        self.see("g flour")
        self.see("^\\s*Method")

    def check_browser_shortcuts_are_left_alone(self) -> None:
        self.reach(self.tab("Ingredients"))
        self.page.evaluate("addEventListener('keydown', event => window.taken = event.defaultPrevented)")
        self.press("Alt+ArrowRight")
        assert not self.page.evaluate("window.taken"), "Alt+Right, which is the browser's Forward, is swallowed"

    @given(forced_colours="active")
    def check_high_contrast(self) -> None:
        before = self.picture(self.tab("Method"), 3)
        self.read(self.tab("Method"), "el.click()")
        self.page.evaluate("document.activeElement.blur()")
        self.settle()
        assert self.picture(self.tab("Method"), 3) != before, "the selected tab looks like the other"


class Lightbox(Task):
    """Clicking a recipe's photo should show it large, over the page, with "Previous", "Next" and "Close" buttons for
    that recipe's photos. On a phone people will expect to swipe."""

    native = r"showModal"

    def large(self, name: str) -> Thing:
        return self.role("img", name, self.dialog())

    def expect_photo(self, name: str) -> None:
        def is_on_screen() -> bool:
            inside = (
                "(box => box.left > -2 && box.top > -2 && box.right < innerWidth + 2 && box.bottom < innerHeight + 2)"
            )
            return any(self.each(self.large(name), f"{inside}(el.getBoundingClientRect())"))

        self.until(is_on_screen, f"the photo “{name}” isn't wholly on screen")

    def check_steps_through_one_recipe(self) -> None:
        self.click(self.role("img", "Bread in the pan"))
        self.expect_photo("in the pan")
        assert self.box(self.large("in the pan")).width > 400, "it isn't large"
        self.click(self.control("Next", self.dialog()))
        self.expect_photo("on the board")
        self.click(self.control("Close", self.dialog()))
        self.see_no(self.dialog())

    def check_keyboard(self) -> None:
        self.activate(self.control("in the pot"))
        self.expect_focus_held_in(self.dialog())
        self.activate(self.control("Next", self.dialog()))
        self.hear("ladle|2 (of|/) 3", "the new photo")
        self.press("Enter")
        self.expect_focus_kept()
        self.press("Escape")
        self.expect_focus(self.control("Soup "))

    @on_a_phone
    def check_swipe(self) -> None:
        self.tap(self.role("img", "in the pot"))
        self.expect_photo("in the pot")
        _, y = self.point(self.large("in the pot"))
        self.swipe((240, y), (60, y + 10))
        self.expect_photo("on the ladle")

    @given(width=568, height=320, touch=True, rtl=True)
    def check_tall_photo_sideways_in_arabic(self) -> None:
        self.tap(self.role("img", "on the ladle"))
        self.expect_photo("on the ladle")
        self.see_whole(self.control("Close", self.dialog()))
        x, y = self.point(self.large("on the ladle"))
        self.swipe((x - 20, y), (min(x + 280, 560), y))
        self.expect_photo("at the table")

    def check_page_stays_put(self) -> None:
        self.click(self.role("img", "in the pot"))
        self.see(self.dialog())
        self.expect_page_held_still()


class ReadMore(Task):
    """Cut each recipe's story down to three lines, with a "Read more" button (then "Read less") on those that need
    it."""

    native = r"line-clamp"

    def button(self, recipe: str = "Lentil soup") -> Thing:
        return self.control("Read (more|less)", card(self, recipe))

    def height(self) -> float:
        return self.box(self.text("Serves 4")).top - self.box(self.role("img", "in the pot")).bottom

    def check_cuts_and_expands(self) -> None:
        self.see(self.button())
        self.see_no(self.button("Flatbread"))
        short = self.height()
        assert short < 190, "the story isn't cut"
        self.click(self.button())
        self.see("Read less")
        assert self.height() > short + 60, "it doesn't expand"

    def check_follows_the_width(self) -> None:
        self.resize(300)
        self.click(self.button("Flatbread"))
        self.resize(740)
        self.see_no(self.control("Read more", card(self, "Flatbread")))
        self.see(self.button())

    def check_keyboard(self) -> None:
        self.activate(self.button())
        self.resize(900)
        self.expect_focus(self.button())
        self.press("Enter")
        self.see(self.control("Read more"))
        self.expect_focus(self.button())

    def check_larger_text_spacing(self) -> None:
        self.see(self.button())
        self.page.add_style_tag(content="p, p * { letter-spacing: 0.7em !important }")
        self.see(self.button("Flatbread"))

    def check_print(self) -> None:
        self.see(self.button())
        self.page.evaluate("dispatchEvent(new Event('beforeprint'))")
        self.page.emulate_media(media="print")
        assert self.read(self.text("grandmother"), "el.scrollHeight <= el.clientHeight + 2"), "the story prints cut off"
