"""Tickets about looking a guest up, and serving one at the desk."""

from playwright.sync_api import Dialog

from eval.outcomes.tasks.ticket import Ticket
from eval.outcomes.visit.finding import Thing
from eval.outcomes.visit.task import NO_STORAGE, Task, given


class GuestPeek(Ticket, Task):
    """Resting on a guest's name in the bookings, by mouse or keyboard, should fade in a small card with their photo and
    tags, which fades out again when you move on. Its "Edit notes" button opens a box over the page, with their "Notes"
    and "Save"."""

    native = r"showModal"

    def name(self, guest: str = "Maria Adler") -> Thing:
        return self.role("link button", f"^{guest}", self.role("table"))

    def edit(self) -> Thing:
        return self.control("Edit notes")

    def peek_at(self, guest: str = "Maria Adler") -> None:
        self.hover(self.name(guest))
        self.see(self.edit())
        self.settle()

    def move_away(self) -> None:
        self.page.mouse.move(900, 5)

    def check_comes_and_goes(self) -> None:
        self.peek_at()
        self.see_whole(self.text("vip"))
        self.move_away()
        self.see_no("vip")

    def check_the_pointer_can_cross_to_it(self) -> None:
        self.peek_at()
        self.page.mouse.move(*self.point(self.edit()), steps=12)
        self.pause(1)
        self.see("vip")
        self.press("Escape")
        self.see_no("vip")

    def check_coming_back_while_it_fades(self) -> None:
        self.peek_at()
        name = self.point(self.name())
        for seconds in (0.1, 0.35):
            self.move_away()
            self.pause(seconds)
            self.page.mouse.move(*name)
            self.pause(0.9)
            self.see_whole(self.edit())
        assert len(self.each(self.edit(), "true")) == 1, "there are two cards"

    @given(height=1000, hold="GET /api/guests")
    def check_replies_that_overtake(self) -> None:
        self.api.data["guests"][15]["tags"] = ["regular"]
        if not self.is_shown(self.name()):  # the table may wait for the guests
            self.release()
        for guest in ("Maria Adler", "Maria Diaz"):
            self.hover(self.name(guest))
            self.pause(0.8)
        self.release(newest_first=True)
        self.see("regular")
        self.see_no("vip")

    def check_keyboard(self) -> None:
        self.reach(self.name())
        self.see(self.edit())
        self.press_until_on(self.edit(), "Tab", 3)
        self.expect_accessible()
        self.press("Enter")
        self.see(self.field("Notes"))
        self.press("Escape")
        self.see_no(self.field("Notes"))
        self.until(lambda: self.is_focused(self.name()) or self.is_focused(self.edit()), "focus doesn't come back")

    def check_escape_from_inside_the_card(self) -> None:
        self.reach(self.name())
        self.see(self.edit())
        self.press_until_on(self.edit(), "Tab", 3)
        self.press("Escape")
        self.expect_focus(self.name())
        self.pause(0.8)
        self.see_no(self.edit())

    def check_notes_outlive_the_card(self) -> None:
        self.api.data["guests"][1]["notes"] = "Quiet room"
        self.reload()
        self.peek_at("Mark Adler")
        self.click(self.edit())
        self.move_away()
        self.pause(1)
        self.expect_value(self.field("Notes"), "Quiet room")
        self.fill("Notes", "Late arrival")
        self.click("^Save")
        self.until(lambda: self.api.data["guests"][1]["notes"] == "Late arrival", "the guest's notes aren't saved")
        self.see_no(self.field("Notes"))
        self.move_away()
        self.peek_at("Mark Adler")
        self.click(self.edit())
        self.expect_value(self.field("Notes"), "Late arrival")

    def check_a_failed_save(self) -> None:
        self.api.failing = "PATCH"
        self.peek_at()
        self.click(self.edit())
        self.fill("Notes", "Late arrival")
        self.activate(self.control("^Save"))
        self.see_trouble()
        self.expect_value(self.field("Notes"), "Late arrival")
        self.expect_focus_kept()

    @given(width=320, height=568, rtl=True)
    def check_last_row_in_a_narrow_window(self) -> None:
        self.scroll_to(self.name("Yuki Endo"), "end")
        self.peek_at("Yuki Endo")
        self.see_whole(self.edit())
        self.expect_no_sideways_scroll()


class DoubleCharges(Ticket, Task):
    """Bug: when the Wi-Fi is bad, the desk page can't be trusted. Guests get charged or booked twice, and one left
    without paying because the screen said "Charged". Staff also lose what they've typed whenever they nip over to
    Guests to look something up."""

    path = "/desk"
    is_bug = True

    def charge_button(self) -> Thing:
        return self.control("^Charg|again|retry", self.role("form", "Payment"))

    def charge(self, amount: str) -> None:
        self.fill("Amount", amount)
        self.press("Enter")

    def look_something_up(self) -> None:
        self.click(self.role("link", "^Guests"))
        self.see("Maria Adler")
        self.click(self.role("link", "^Desk"))

    @given(hold="POST")
    def check_an_impatient_second_press(self) -> None:
        self.charge("20")
        self.press("Enter")
        self.click(self.role("button", "", self.role("form", "Payment")))
        self.release()
        assert len(self.api.data["payments"]) == 1, "the guest isn't charged just once"
        self.see("Charged")

    @given(hold="POST")
    def check_booking_while_a_charge_is_on_its_way(self) -> None:
        self.charge("20")
        self.fill("Lead guest", "Ada")
        self.press("Enter", "Enter")
        self.release()
        assert len(self.api.data["stays"]) == 1, "the stay isn't booked just once"

    def check_the_last_guests_message_goes(self) -> None:
        self.charge("20")
        self.see("Charged")
        self.api.holding = self.api.failing = "POST"
        self.charge("35")
        self.see_no(r"^\s*Charged")
        self.release()
        self.see_trouble()
        self.expect_value(self.field("Amount"), "35")

    def check_trying_again_by_keyboard(self) -> None:
        self.api.holding = self.api.failing = "POST"
        self.fill("Amount", "20")
        self.activate(self.charge_button())
        self.release()
        self.see_trouble()
        self.expect_focus_kept()
        self.api.failing = ""
        self.activate(self.charge_button())
        self.see(r"^\s*Charged")

    def check_two_guests_pay_the_same(self) -> None:
        self.charge("20")
        self.see("Charged")
        self.forget_announcements()
        self.charge("20")
        self.sent("POST /api/payments", 2)
        self.hear("Charged", "the second payment")

    def check_typing_survives_a_look_at_guests(self) -> None:
        self.fill("Lead guest", "Ada")
        self.fill("Companion", "Bo")
        self.fill("Amount", "20")
        self.look_something_up()
        for label, text in (("Lead guest", "Ada"), ("Companion", "Bo"), ("Amount", "20")):
            self.expect_value(self.field(label), text)

    def check_a_paid_amount_does_not_come_back_as_unpaid(self) -> None:
        self.charge("20")
        self.see("Charged")
        self.look_something_up()
        assert not self.value(self.field("Amount")) or self.is_shown(self.text("Charged")), "it looks unpaid again"

    @given(hold="POST")
    def check_leaving_while_a_charge_is_on_its_way(self) -> None:
        self.charge("20")
        form = self.role("form", "Payment")
        with_a_warning = []

        def stay(warning: Dialog) -> None:
            with_a_warning.append(True)
            warning.dismiss()

        self.page.on("dialog", stay)
        self.click(self.role("link", "^Guests"))
        if with_a_warning:  # asking before leaving is a fair answer
            return
        self.click(self.role("link", "^Desk"))
        says_more = len(self.words(form)) > len("Amount in euros Charge")
        assert says_more or not self.value(self.field("Amount")), "the amount is back, with no word that it was sent"

    @given(script=NO_STORAGE)
    def check_storage_blocked(self) -> None:
        self.charge("20")
        self.see("Charged")
