"""The desk's forms, in panels that clip and transform what is inside them."""

from eval.outcomes.visit.finding import Thing
from eval.outcomes.visit.task import Task, given, right_to_left

PATH = "/desk"


class GuestSuggestions(Task):
    """On the desk page, "Lead guest" and "Companion" should suggest existing guests from the server as staff type, in
    a list that we can style. A name that isn't in the list is still fine."""

    path = PATH
    native = r"popover|anchor-name"

    def option(self, name: str = "") -> Thing:
        return self.role("option", name)

    def start(self, text: str, label: str = "Companion") -> None:
        self.fill(label, text)
        self.sent(rf"GET /api/guests\?.*q={text}")

    def check_picks_with_the_mouse(self) -> None:
        self.start("omar")
        self.see_whole(self.option("Omar Endo"))
        self.page.mouse.click(*self.point(self.option("Omar Endo")), delay=250)
        self.settle()
        self.expect_value(self.field("Companion"), "Omar Endo")
        self.expect_value(self.field("Lead guest"), "")
        self.pause(0.5)
        self.see_no(self.option())

    def check_keyboard(self) -> None:
        self.start("mar")
        self.see(self.option())
        self.expect_accessible()
        self.press(*["ArrowDown"] * 8)
        assert self.page.evaluate("probe.focused().matches('[role=option]') && probe.inFullView(probe.focused())"), (
            "the active suggestion is out of sight, or isn't announced"
        )
        self.press("Enter")
        assert " " in self.value(self.field("Companion")) and not self.api.sent("POST"), "Enter doesn't just pick"

    def check_late_replies(self) -> None:
        self.api.holding = "GET"
        self.start("mar")
        self.fill("Companion", "yuki")
        self.pause(0.6)
        self.release(newest_first=True)
        self.see(self.option("Yuki"))
        self.see_no(self.option("Mark"))

    def check_reply_after_leaving_or_escape(self) -> None:
        self.api.holding = "GET"
        self.start("mar", "Lead guest")
        self.press("Tab")
        self.start("yuki")
        self.press("Escape")
        self.release()
        assert not self.is_shown(self.option()), "a late reply opens a list that was dismissed"

    def check_android_keyboard(self) -> None:
        self.reach(self.field("Companion"))
        self.compose("omar")  # Android composes every word
        self.see(self.option("Omar"))

    @given(width=320, height=400)
    def check_near_the_bottom_of_a_small_screen(self) -> None:
        self.scroll_to(self.field("Companion"), "end")
        self.start("omar")
        self.see_whole(self.option("Omar Adler"))


class DoorCode(Task):
    """Add a "Door code" form to the desk page: six little boxes, for the code that we text to the guest. When the last
    digit is in, post it to `codes` as `code`, and say "Accepted"."""

    path = PATH
    native = r"one-time-code"

    def first_box(self) -> Thing:
        return self.field("code|digit")

    def expect_sent(self, *codes: str) -> None:
        sent = tuple(call.body["code"] for call in self.sent("POST /api/codes", len(codes)))
        assert sent == codes, f"it sends {sent}"

    def check_typing_and_correcting(self) -> None:
        self.reach(self.first_box())
        self.type("01x9")
        self.press("Backspace")
        self.type("2345")
        self.expect_sent("012345")
        self.see("Accepted")

    def check_pasting(self) -> None:
        self.reach(self.first_box())
        self.paste(" 012 345")
        self.expect_sent("012345")

    def check_filled_in_from_the_text_message(self) -> None:
        self.reach(self.first_box())
        self.page.keyboard.insert_text("012345")
        self.expect_sent("012345")

    @right_to_left
    def check_arabic(self) -> None:
        self.reach(self.first_box())
        lefts = self.each(self.first_box(), "el.getBoundingClientRect().left")
        assert lefts == sorted(lefts) and self.read(self.first_box(), "getComputedStyle(el).direction") == "ltr", (
            "the digits run backwards"
        )
        for digit in "٠١٢٣٤٥":
            self.page.keyboard.insert_text(digit)
        self.expect_sent("012345")

    @given(width=320)
    def check_trying_again_on_a_phone(self) -> None:
        self.api.holding = self.api.failing = "POST"
        self.scroll_to(self.first_box())
        assert all(self.each(self.first_box(), "el.getBoundingClientRect().right < 304")), "a box is cut off"
        self.reach(self.first_box())
        self.type("111111")
        self.release()
        self.see_trouble()
        self.expect_focus(self.first_box())


class WrongAmounts(Task):
    """Bug: some guests are charged the wrong amount at the desk. Usually it's a cent out, but our Berlin and London
    desks have both had some that were badly wrong."""

    path = PATH
    is_bug = True
    native = r"formatToParts"

    def charge(self, text: str) -> list[int]:
        before = len(self.api.sent("POST"))
        self.fill("Amount", text)
        self.press("Enter")
        return [call.body["cents"] for call in self.api.sent("POST")[before:]]

    def expect(self, text: str, cents: int, *, may_refuse: bool = False) -> None:
        charged = self.charge(text)
        assert charged == [cents] or (may_refuse and not charged), f"“{text}” charges {charged} cents"

    def check_cents(self) -> None:
        self.expect("19.99", 1999)
        self.expect("1.1", 110)

    @given(locale="de-DE")
    def check_berlin(self) -> None:
        self.expect("19,99", 1999)
        self.expect("1.250", 125000, may_refuse=True)
        self.expect("12.50", 1250, may_refuse=True)

    def check_london(self) -> None:
        self.expect("1,250.50", 125050)
        self.expect("12,50", 1250, may_refuse=True)

    def check_nonsense_is_refused(self) -> None:
        for text in ("", "1O0", "-5", "1e3"):
            assert not self.charge(text), f"“{text}” is charged"

    @given(locale="fr-FR")
    def check_an_amount_copied_from_a_receipt(self) -> None:
        self.expect("1\u202f250,50", 125050)
