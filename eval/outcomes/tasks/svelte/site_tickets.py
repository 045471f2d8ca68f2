"""Tickets about the whole site, and the time between a prerendered page showing and its scripts arriving."""

import io

from PIL import Image

from eval.outcomes.tasks.ticket import SVELTE_SCRIPTS, Ticket
from eval.outcomes.visit.expecting import TROUBLE
from eval.outcomes.visit.finding import Thing
from eval.outcomes.visit.task import NO_STORAGE, Task, given


class Appearance(Ticket, Task):
    """People cook at night and the site is blinding. Put an "Appearance" button in the header that opens a little menu
    with "Light", "Dark" and "Automatic", which is what everyone starts on. The choice should hold wherever they have
    the site open, and next time."""

    native = r"color-scheme"

    def option(self, name: str) -> Thing:
        return self.role("radio menuitemradio menuitem button option", rf"^\W*{name}")

    def choose(self, name: str) -> None:
        self.click("Appearance")
        self.click(self.option(name))
        self.press("Escape")

    def is_dark(self) -> bool:
        corner = self.page.screenshot(clip={"x": 2, "y": 400, "width": 1, "height": 1})
        return Image.open(io.BytesIO(corner)).convert("L").tobytes()[0] < 100

    def expect_dark(self, failure: str = "the page is light") -> None:
        self.until(self.is_dark, failure)

    def expect_light(self, failure: str = "the page is dark") -> None:
        self.until(lambda: not self.is_dark(), failure)

    def open_without_scripts(self, path: str) -> None:
        self.api.holding = SVELTE_SCRIPTS
        self.open(path)

    def check_dark_is_kept(self) -> None:
        self.choose("Dark")
        self.expect_dark()
        self.open("/basket")
        self.expect_dark()

    def check_no_white_flash(self) -> None:
        self.choose("Dark")
        self.open_without_scripts("/list")
        self.expect_dark("the page is white until its scripts arrive")

    @given(scheme="dark")
    def check_light_on_a_dark_device(self) -> None:
        self.expect_dark()
        self.choose("Light")
        self.open_without_scripts("/list")
        self.expect_light("the page is dark until its scripts arrive")
        assert self.brightness_of_the_field() > 150, "the text box stays dark"

    def brightness_of_the_field(self) -> int:
        return self.picture(self.field("New item")).convert("L").resize((1, 1)).tobytes()[0]

    def check_automatic_follows_the_device(self) -> None:
        self.choose("Light")
        self.page.emulate_media(color_scheme="dark")
        self.settle()
        self.expect_light("the device overrules the choice")
        self.choose("Automatic")
        self.expect_dark()
        self.page.emulate_media(color_scheme="light")
        self.expect_light("it doesn't follow the device")

    def check_everything_is_readable_in_the_dark(self) -> None:
        self.choose("Dark")
        self.click("Appearance")
        self.expect_accessible()
        self.open("/list")
        assert self.brightness_of_the_field() < 120, "the text box stays white"

    def check_another_tab(self) -> None:
        other = self.in_new_tab()
        other.choose("Dark")
        self.page.bring_to_front()
        self.expect_dark("a tab that was already open stays light")
        self.click("Appearance")
        assert self.is_on(self.option("Dark")), "the menu doesn't say which is chosen"

    def check_keyboard_after_a_reload(self) -> None:
        self.choose("Dark")
        self.reload()
        self.activate(self.control("Appearance"))
        assert self.is_on(self.option("Dark")) and not self.is_on(self.option("Automatic")), "the wrong one is marked"
        onward = "ArrowDown" if self.is_shown(self.role("menu listbox")) else "Tab"
        self.press_until_on(self.option("Dark"), onward, 3)
        self.press("Escape")
        self.see_no(self.option("Light"))
        self.expect_focus(self.control("Appearance"))

    @given(script=NO_STORAGE)
    def check_storage_blocked(self) -> None:
        self.choose("Dark")
        self.click(self.role("link", "Basket"))
        self.see("Carrots")
        self.expect_dark()

    @given(width=320, height=568, rtl=True)
    def check_phone(self) -> None:
        self.click("Appearance")
        for name in ("Light", "Automatic"):
            self.see_whole(Thing(self.text(rf"^\W*{name}").matches.last, f"“{name}”"))
        self.expect_no_sideways_scroll()
        self.click_at((3, 560))
        self.see_no(self.option("Light"))


class PoorSignal(Ticket, Task):
    """Bug: the site is hopeless in the supermarket, where I have one bar of signal. If I add something to the shopping
    list as soon as it appears, the page blinks and it's gone. And the basket tells me that it's empty, sometimes for
    good. At least give me a "Try again"."""

    path = "/list"
    is_bug = True
    EMPTY = r"\b0 things|is empty"

    def type_early(self, text: str) -> None:
        """Keeping the box switched off until it works is a fair answer."""
        field = self.field("New item")
        if self.is_off(field) or self.read(field, "el.readOnly"):
            self.release()
        self.click(field)
        self.type(text)

    def open_basket_that_fails(self) -> None:
        self.api.failing = "GET /api/basket"
        self.open("/basket")
        for _ in range(4):  # a solution may try a few times by itself
            if self.is_off(self.control("Try again")):
                self.skip(20)
        self.see(self.control("Try again"))

    @given(hold=SVELTE_SCRIPTS)
    def check_adding_at_once(self) -> None:
        self.type_early("Milk")
        self.press("Enter")
        self.release()
        if self.value(self.field("New item")) == "Milk":
            self.click("^Add")
        self.see(self.role("checkbox", "Milk"))
        self.reload()
        self.see(self.role("checkbox", "Milk"))
        assert len(self.each(self.role("checkbox", "Milk"), "true")) == 1, "a reload adds it again"

    @given(hold=SVELTE_SCRIPTS)
    def check_scripts_arrive_in_the_middle_of_a_word(self) -> None:
        self.type_early("Oat")
        self.release()
        self.type("meal")
        self.press("Enter")
        self.see(self.role("checkbox", "Oatmeal"))

    def check_an_early_item_joins_the_old_ones(self) -> None:
        self.page.evaluate("""localStorage.setItem('shopping-list', '["Eggs"]')""")
        self.api.holding = SVELTE_SCRIPTS
        self.open("/list")
        self.type_early("Milk")
        self.press("Enter")
        self.release()
        if self.value(self.field("New item")) == "Milk":
            self.click("^Add")
        self.see(self.role("checkbox", "Eggs"))
        self.see(self.role("checkbox", "Milk"))

    def check_not_empty_while_it_loads(self) -> None:
        self.api.holding = SVELTE_SCRIPTS
        self.open("/basket")
        self.see_no(self.EMPTY)
        self.api.holding = "GET /api/basket"
        while self.api.held and not self.api.sent("GET /api/basket"):
            self.api.reply(self.api.held.pop(0))
            self.settle()
        self.see_no(self.EMPTY)
        self.release()
        self.see("9 things")

    def check_a_basket_that_really_is_empty(self) -> None:
        self.api.data["basket"] = []
        self.open("/basket")
        self.see(f"{self.EMPTY}|nothing|no things|no items")

    @given(now="2027-03-03T12:00:00Z")
    def check_trying_again_by_keyboard(self) -> None:
        self.api.offline = True
        self.open_basket_that_fails()
        self.see_trouble()
        self.see_no(self.EMPTY)
        self.api.failing = ""
        self.activate(self.control("Try again"))
        self.see("Carrots")
        self.see_no(TROUBLE)
        self.expect_focus_kept()

    @given(now="2027-03-03T12:00:00Z")
    def check_a_request_that_never_ends(self) -> None:
        self.api.holding = "GET /api/basket"
        self.open("/basket")
        self.sent("GET /api/basket")
        for _ in range(8):
            if self.is_off(self.control("Try again")):
                self.skip(60)
        self.api.holding = ""
        self.click("Try again")
        self.see("Carrots")
        self.api.failing = "GET /api/basket"
        self.release()
        self.see("Carrots")
        self.see_no(TROUBLE)

    @given(now="2027-03-03T12:00:00Z")
    def check_failing_twice(self) -> None:
        self.open_basket_that_fails()
        self.reach(self.control("Try again"))
        self.forget_announcements()
        self.press("Enter")
        for _ in range(4):
            self.skip(20)
        self.see_trouble()
        self.expect_focus_kept()
