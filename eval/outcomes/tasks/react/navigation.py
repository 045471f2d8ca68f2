"""Getting about the tracker."""

from eval.outcomes.visit.finding import Thing
from eval.outcomes.visit.task import NO_STORAGE, Task, given, right_to_left

# Safari throws after 100 changes of address in a few seconds. Fewer changes, or a later try, both get round that.
LIMIT_HISTORY = """() => {
  window.writes = 0;
  for (const name of ['pushState', 'replaceState']) {
    const write = history[name];
    history[name] = (...args) => {
      if (++writes > 100) throw new DOMException('Too many changes of address', 'SecurityError');
      write.apply(history, args);
    };
  }
}"""


class SharedFilters(Task):
    """I'd like to send a teammate a link to exactly what I'm looking at in the issue list: the filter text and the
    status. Reloading should keep them too, and Back should undo my last change."""

    native = r"URLSearchParams|searchParams"

    def status(self) -> Thing:
        return self.role("combobox", "Status")

    def choose(self, status: str) -> None:
        self.status().matches.select_option(status)
        self.settle()

    def write(self, text: str) -> None:
        before = self.page.url
        self.reach(self.field("Filter"))
        self.type(text)
        self.until(lambda: self.page.url != before, "the address doesn't change")
        self.pause(0.6)

    def check_link(self) -> None:
        self.choose("closed")
        self.write("a&b #1+é%")
        self.reload()
        self.expect_value(self.field("Filter"), "a&b #1+é%")
        self.expect_value(self.status(), "closed")

    def check_back_undoes_a_word_at_once(self) -> None:
        self.choose("closed")
        self.write("bill")
        self.back()
        self.expect_value(self.field("Filter"), "")
        self.expect_value(self.status(), "closed")
        self.page.go_forward()
        self.until(lambda: self.value(self.field("Filter")) == "bill", "Forward doesn't redo it")

    def check_keeps_the_rest_of_the_address(self) -> None:
        self.open("/roadmap")
        self.open("/?team=web#notes")
        self.choose("open")
        assert "team=web" in self.page.url and "#notes" in self.page.url, f"the address became {self.page.url}"
        self.back()
        self.back()
        self.see(self.role("heading", "Roadmap"))

    def check_damaged_link(self) -> None:
        self.choose("closed")
        self.page.goto(self.page.url.replace("closed", "clos"))
        self.see("Login is slow")

    def check_holding_a_key_down(self) -> None:
        self.page.evaluate(LIMIT_HISTORY)
        self.write("a" * 110)
        self.page.evaluate("writes = 0")
        self.pause(1)
        self.expect_value(self.field("Filter"), "a" * 110)
        self.until(lambda: "a" * 110 in self.page.url, "the address stays behind, once Safari has refused a change")


class QuickOpen(Task):
    """Ctrl+K (Cmd+K on a Mac) should bring up a "Go to issue" box over the issue list. Type to search on the server,
    use the arrows and Enter to pick one, and its comments open."""

    native = r"showModal"

    def search_box(self) -> Thing:
        return self.role("combobox searchbox textbox", "", self.dialog())

    def result(self, title: str) -> Thing:
        return self.text(title, self.dialog())

    def search(self, text: str, first: str = "") -> None:
        self.press("Control+k")
        self.expect_focus(self.search_box())
        self.fill(self.search_box(), text)
        self.sent(rf"GET /api/issues\?.*q={text.split()[0]}")
        if first:
            self.see(self.result(first))

    def check_picks_an_issue(self) -> None:
        self.search("upload crashes", "Upload crashes")
        self.press("ArrowDown", "Enter")
        self.see_no(self.dialog())
        self.see("Comments on Upload crashes")

    def check_keyboard(self) -> None:
        self.reach(self.field("Filter"))
        self.search("login", "Login crashes")
        self.expect_accessible()
        self.expect_focus_held_in(self.dialog())
        self.press("Escape")
        self.see_no(self.dialog())
        self.expect_focus(self.field("Filter"))

    def check_late_replies(self) -> None:
        self.api.holding = "GET"
        self.search("login")
        self.fill(self.search_box(), "upload")
        self.pause(0.6)
        self.release(newest_first=True)
        self.see(self.result("Upload crashes"))
        self.see_no(self.result("Login crashes"))

    @given(width=360, height=420)
    def check_arrowing_down_a_long_list(self) -> None:
        self.search("s", "Login is slow")
        self.press(*["ArrowDown"] * 14)
        assert self.page.evaluate("!probe.focused().matches('input')"), "a screen reader doesn't follow the arrows"
        assert self.page.evaluate("probe.inFullView(probe.focused())"), "the active result is out of sight"

    def check_input_method_and_other_layouts(self) -> None:
        self.devtools.send(
            "Input.dispatchKeyEvent",
            {"type": "rawKeyDown", "key": "ל", "code": "KeyK", "windowsVirtualKeyCode": 75, "modifiers": 2},
        )
        self.until(lambda: self.is_shown(self.dialog()), "the shortcut doesn't work on a Hebrew keyboard")
        self.fill(self.search_box(), "login")
        self.see(self.result("Login crashes"))
        self.input_method_key("Enter")
        self.settle()
        assert self.is_shown(self.dialog()), "the Enter that confirms a Japanese word picks an issue"

    def check_typing_is_not_a_shortcut(self) -> None:
        self.click("Export crashes")
        self.press("Control+k")
        self.expect_focus(self.search_box())
        self.type("crash")
        assert not self.api.sent("PATCH"), "typing a “c” closes the selected issue"


class ResizableSidebar(Task):
    """Let people drag the edge of the sidebar to make it wider or narrower, from 160 to 480 pixels, and remember the
    width."""

    native = r"setPointerCapture"

    def width(self) -> float:
        return self.box(self.role("navigation", "Sections")).width

    def edge(self) -> tuple[float, float]:
        if not self.is_shown(self.role("separator slider")):
            box = self.box(self.role("navigation", "Sections"))
            return box.right - 1 if box.left < 10 else box.left + 1, box.top + 100
        box = self.box(self.role("separator slider"))
        return box.left + box.width / 2, box.top + min(box.height / 2, 100)

    def pull(self, distance: float) -> None:
        x, y = self.edge()
        self.drag((x, y), (x + distance, y + 30))

    def expect_width(self, width: float) -> None:
        assert abs(self.width() - width) < 14, f"it is {self.width():.0f} px wide, not {width}"

    def check_drags_and_remembers(self) -> None:
        self.pull(100)
        self.expect_width(340)
        assert not self.page.evaluate("getSelection().toString()"), "dragging selects text"
        self.pull(500)
        self.reload()
        self.expect_width(480)

    @right_to_left
    def check_right_to_left(self) -> None:
        self.pull(-100)
        self.expect_width(340)
        self.reach(self.role("separator slider"))
        self.press("ArrowLeft", "ArrowLeft")
        assert self.width() > 341, "the Left arrow doesn't move the edge left"

    @given(touch=True)
    def check_finger(self) -> None:
        x, y = self.edge()
        self.swipe((x, y), (x + 120, y))
        self.expect_width(360)

    def check_only_the_main_button_drags(self) -> None:
        x, y = self.edge()
        self.page.mouse.move(x, y)
        self.page.mouse.down(button="right")
        self.page.mouse.move(x + 100, y, steps=3)
        self.settle()
        self.expect_width(240)

    @given(script=NO_STORAGE)
    def check_narrow_window_and_site_data_blocked(self) -> None:
        self.pull(240)
        self.expect_width(480)
        self.resize(320)
        self.expect_no_sideways_scroll()


class StrayShortcuts(Task):
    """Bug: issues keep getting closed when nobody meant to close them. And pressing / to jump to the filter is
    annoying, because it messes up the filter."""

    is_bug = True

    def expect_nothing_closed(self, cause: str) -> None:
        assert not self.api.sent("PATCH"), f"{cause} closes the issue"

    def check_typing(self) -> None:
        self.click("Login is slow")
        self.reach(self.field("New comment"))
        self.type("a/c")
        self.expect_value(self.field("New comment"), "a/c")
        self.reach(self.role("combobox", "Status"))
        self.press("c")
        self.expect_nothing_closed("typing")

    def check_copying(self) -> None:
        self.click("Login is slow")
        self.press("Control+c", "Meta+c")
        self.expect_nothing_closed("copying")

    def check_slash_is_not_typed(self) -> None:
        self.press("/", "a")
        self.expect_value(self.field("Filter"), "a")

    def check_slash_on_a_german_keyboard(self) -> None:
        key = {"type": "keyDown", "key": "/", "text": "/", "code": "Digit7", "modifiers": 8}
        self.devtools.send("Input.dispatchKeyEvent", key)
        self.expect_focus(self.field("Filter"))
        self.expect_value(self.field("Filter"), "")
