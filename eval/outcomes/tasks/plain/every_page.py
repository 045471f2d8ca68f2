"""What every page shares: the header, and the colours."""

from eval.outcomes.visit.finding import Thing
from eval.outcomes.visit.task import NO_STORAGE, Task, given, on_a_phone


class PhoneMenu(Task):
    """On phones the links in the site's header take up a third of the screen. Below 600px, tuck them behind a "Menu"
    button that drops them down over the page, without pushing the page down."""

    native = r"popover|<details"

    def link(self, name: str = "Reviews") -> Thing:
        return self.role("link", f"^{name}$")

    @on_a_phone
    def check_drops_over_the_page(self) -> None:
        self.see_no(self.link())
        before = self.page_position()
        self.tap(self.control("Menu"))
        self.see_whole(self.link("Join"))
        assert abs(self.page_position() - before) < 2, "the page moves"
        self.tap(self.link())
        self.see("Readers' reviews")
        self.see(self.control("Menu"))

    @given(width=400)
    def check_keyboard(self) -> None:
        self.activate(self.control("Menu"))
        assert self.is_on(self.control("Menu")) or self.is_shown(self.css("details[open]")), "not marked as expanded"
        self.press("Tab")
        self.expect_focus(self.role("link"))
        self.press("Escape")
        self.see_no(self.link())
        self.expect_focus(self.control("Menu"))
        self.press("Tab")
        self.expect_focus(self.field("Search"))

    @given(width=400)
    def check_gets_out_of_the_way(self) -> None:
        self.click("Menu")
        self.see(self.link())
        self.click_at((5, 690))
        self.see_no(self.link())
        self.activate(self.control("Menu"))
        self.reach(self.link("Join"))
        self.press("Tab")
        assert self.page.evaluate("probe.inFullView(document.activeElement)"), "the menu covers what has focus"

    @given(width=568, height=220, touch=True)
    def check_short_screen(self) -> None:
        self.tap(self.control("Menu"))
        self.reach(self.link("Join"))
        self.see_whole(self.link("Join"))

    @given(width=400)
    def check_widening(self) -> None:
        self.click("Menu")
        self.click("Menu")
        self.see_no(self.link())
        self.resize(900)
        self.see_whole(self.link())
        self.see_no(self.control("Menu"))


class DarkTheme(Task):
    """Add a dark look to the whole site, and a "Theme" drop-down in the header with "Light", "Dark" and "System"
    (the default). Remember the choice."""

    native = r"color-scheme"
    IS_DARK = """[document.body, document.documentElement].map(el => getComputedStyle(el).backgroundColor)
      .concat(getComputedStyle(document.documentElement).colorScheme === 'dark' ? 'black' : 'white')
      .map(colour => { const paint = document.createElement('canvas').getContext('2d'); paint.fillStyle = colour;
        paint.fillRect(0, 0, 1, 1); return paint.getImageData(0, 0, 1, 1).data; })
      .find(pixel => pixel[3])[1] < 100"""

    def choose(self, theme: str) -> None:
        self.role("combobox", "Theme").matches.select_option(label=theme)
        self.settle()

    def expect_dark(self, is_dark: bool = True) -> None:
        self.until(lambda: self.page.evaluate(self.IS_DARK) == is_dark, f"the page is {'light' if is_dark else 'dark'}")

    def check_is_remembered(self) -> None:
        self.choose("Dark")
        self.expect_dark()
        self.open("/events.html")
        self.expect_dark()

    @given(scheme="dark")
    def check_follows_the_system(self) -> None:
        self.expect_dark()
        self.page.emulate_media(color_scheme="light")
        self.expect_dark(False)
        self.choose("Light")
        self.page.emulate_media(color_scheme="dark")
        self.settle()
        self.expect_dark(False)

    def check_no_flash(self) -> None:
        self.choose("Dark")
        self.api.holding = r"GET /.*\.js"
        self.page.reload(wait_until="commit")
        self.sent(r"GET /site\.js", 2)
        self.pause(0.3)
        if self.is_shown(self.css("h1")):  # a script that blocks drawing is one answer
            self.until(lambda: self.page.evaluate(self.IS_DARK), "the page is light until its scripts arrive")

    def check_everything_is_readable(self) -> None:
        self.choose("Dark")
        for path in ("/reviews.html", "/account.html"):
            self.open(path)
            self.expect_accessible()
        assert self.picture(self.field("Filter")).convert("L").resize((1, 1)).tobytes()[0] < 128, "fields stay white"

    def check_other_tabs_follow(self) -> None:
        other = DarkTheme(self.page.context.new_page(), self.api)
        other.open("/events.html")
        other.choose("Dark")
        self.page.bring_to_front()
        self.expect_dark()

    @given(script=NO_STORAGE)
    def check_site_data_blocked(self) -> None:
        self.choose("Dark")
        self.expect_dark()
        self.see("Salt Roads")
