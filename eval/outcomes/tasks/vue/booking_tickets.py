"""Tickets that open something from a row of the bookings table, which scrolls inside a clipped panel."""

import json
from contextlib import suppress

from playwright.sync_api import Error

from eval.outcomes.tasks.ticket import Ticket
from eval.outcomes.visit.finding import Thing
from eval.outcomes.visit.task import NOON, Task, given

with_a_clock = given(now=NOON)


class EditBooking(Ticket, Task):
    """Staff need to correct bookings. An "Edit" button on each row should open a box over the page with "Guest" and
    "Nights", and "Save" and "Cancel". As they type in "Guest", suggest guests from the server, in a list in our own
    style."""

    native = r"showModal"

    def opener(self, guest: str = "Maria Adler") -> Thing:
        return self.control("Edit", self.holding("row", guest))

    def suggestion(self, name: str = "Yuki Brown") -> Thing:
        return self.role("option", name)

    def search(self, text: str = "Yuki") -> None:
        self.activate(self.opener())
        self.fill("^Guest", text)

    def save(self) -> Thing:
        return self.control("^Sav(e|ing)")

    def check_saves(self) -> None:
        self.search()
        self.click(self.suggestion())
        self.fill("^Nights", "3")
        self.click(self.save())
        self.see_no(self.dialog())
        booking = self.api.data["bookings"][0]
        assert (booking["guest"], booking["nights"]) == ("Yuki Brown", 3), f"the server has {booking}"
        self.see(self.text("Yuki Brown", self.holding("row", "101")))

    def check_enter_picks_and_does_not_save(self) -> None:
        self.search()
        self.see(self.suggestion())
        self.press_until_on(self.suggestion(), "ArrowDown")
        self.expect_accessible()
        self.press("Enter")
        self.expect_value(self.field("^Guest"), "Yuki Brown")
        assert not self.api.sent("PATCH"), "picking a name saves the booking"

    def check_escape_closes_one_thing_at_a_time(self) -> None:
        self.search()
        self.see(self.suggestion())
        self.press("Escape")
        self.see_no(self.suggestion())
        self.expect_focus(self.field("^Guest"))
        self.click("Cancel")
        self.expect_focus(self.opener())
        self.press("Enter")
        self.expect_value(self.field("^Guest"), "Maria Adler")
        self.expect_focus_held_in(self.dialog())

    def check_suggestions_that_arrive_after_leaving(self) -> None:
        self.activate(self.opener())
        self.api.holding = "GET /api/guests"
        self.fill("^Guest", "Yuki")
        self.pause(0.6)
        self.reach(self.field("^Nights"))
        self.release()
        self.see_no(self.suggestion())

    @given(width=568, height=320)
    def check_a_long_list_on_a_short_screen(self) -> None:
        self.search("Mar")
        self.see(self.role("option"))
        for _ in range(8):
            self.press("ArrowDown")
            assert self.page.evaluate("probe.inFullView(probe.focused())"), "the highlighted name is cut off"

    def check_a_failed_save_keeps_the_changes(self) -> None:
        self.api.holding = self.api.failing = "PATCH"
        self.activate(self.opener())
        self.fill("^Nights", "3")
        self.activate(self.save())
        self.press("Enter")
        self.release()
        assert len(self.api.sent("PATCH")) == 1, "it is sent twice"
        self.see_trouble()
        self.expect_value(self.field("^Nights"), "3")
        self.expect_focus(self.dialog())

    def check_a_slow_save_leaves_the_next_booking_alone(self) -> None:
        self.api.holding = "PATCH"
        self.activate(self.opener())
        self.fill("^Nights", "3")
        self.activate(self.save())
        self.press("Escape", "Escape")
        if self.is_shown(self.dialog()):  # making staff wait is fair
            self.release()
        self.activate(self.opener("Mark Adler"))
        self.fill("^Nights", "9")
        self.release()
        self.expect_value(self.field("^Guest"), "Mark Adler")
        self.expect_value(self.field("^Nights"), "9")

    def check_nights_must_make_sense(self) -> None:
        self.activate(self.opener())
        for nights in ("", "-2", "1.5"):
            self.fill("^Nights", nights)
            self.click(self.save())
            assert not self.api.sent("PATCH"), f"it saves {nights!r} nights"

    def check_selecting_text_past_the_edge(self) -> None:
        self.activate(self.opener())
        self.fill("^Nights", "3")
        start = self.point(self.field("^Guest"))
        self.drag(start, (3, start[1]))
        self.expect_value(self.field("^Nights"), "3")


class LiveRooms(Ticket, Task):
    """Other desks change bookings all day, so the table should refresh by itself, every ten seconds or so. And give
    each row a "Move" button, which opens a little box right by it with "New room" and "Save"."""

    def opener(self, guest: str = "Maria Adler") -> Thing:
        return self.control("^Move", self.holding("row", guest))

    def start(self, guest: str = "Maria Adler") -> None:
        self.activate(self.opener(guest))
        self.fill("New room", "555")

    def add_bookings_on_top(self) -> None:
        bookings = self.api.data["bookings"]
        bookings[:0] = [{**bookings[0], "id": id_, "guest": "Ada New", "room": id_} for id_ in range(200, 209)]

    @with_a_clock
    def check_refreshes_and_moves(self) -> None:
        self.api.data["bookings"][3]["room"] = 777
        self.skip(15)
        self.see(self.holding("row", "777"))
        self.start()
        self.click("^Save")
        self.see(self.text("555", self.holding("row", "Maria Adler")))
        assert self.api.data["bookings"][0]["room"] == 555, "the server doesn't have the room, as a number"

    @with_a_clock
    def check_a_refresh_while_typing(self) -> None:
        self.start()
        self.api.data["bookings"][0]["nights"] = 12
        self.skip(15)
        self.expect_focus(self.field("New room"))
        self.expect_value(self.field("New room"), "555")
        self.click("^Save")
        self.sent("PATCH")
        assert self.api.data["bookings"][0]["nights"] == 12, "saving undoes another desk's change"

    @with_a_clock
    def check_the_box_stays_by_its_row(self) -> None:
        self.start()
        self.add_bookings_on_top()
        self.skip(15)
        row = Thing(self.page.locator("tr", has_text="Maria Adler"), "its row")
        self.until(lambda: abs(self.box(self.field("New room")).top - self.box(row).top) < 200, "it is left behind")
        self.click("^Save")
        assert self.sent("PATCH")[0].line.endswith("/1"), "it moves the wrong booking"

    @with_a_clock
    def check_an_old_reply_does_not_undo_a_move(self) -> None:
        self.api.holding = "GET /api/bookings"
        self.skip(15)
        self.sent("GET /api/bookings", 2)
        old_reply, late = json.dumps(self.api.data["bookings"]), self.api.held
        self.api.holding, self.api.held = "", []
        self.start()
        self.click("^Save")
        self.sent("PATCH")
        for call in late:
            with suppress(Error):  # the page may have given up on it
                call.route.fulfill(body=old_reply, content_type="application/json")
        self.settle()
        self.see(self.text("555", self.holding("row", "Maria Adler")))

    @with_a_clock
    def check_the_booking_goes_while_its_box_is_open(self) -> None:
        self.start()
        del self.api.data["bookings"][0]
        self.skip(15)
        self.expect_focus_kept()
        if not self.is_off(self.control("^Save")):
            self.click("^Save")
            self.see_trouble()
        assert all(booking["room"] != 555 for booking in self.api.data["bookings"]), "another booking is moved"

    @with_a_clock
    def check_the_focused_row_goes(self) -> None:
        self.reach(self.opener("Mark Adler"))
        del self.api.data["bookings"][1]
        self.skip(15)
        self.see_no(self.holding("row", "Mark Adler"))
        self.expect_focus_kept()

    @with_a_clock
    def check_a_failed_refresh(self) -> None:
        self.api.failing = "GET /api/bookings"
        self.skip(15)
        self.see("Maria Adler")
        self.api.failing = ""
        self.api.data["bookings"][3]["room"] = 777
        self.skip(120)
        self.see(self.holding("row", "777"))

    def check_keyboard_and_a_failed_move(self) -> None:
        self.api.failing = "PATCH"
        self.activate(self.opener())
        self.press_until_on(self.field("New room"), "Tab", 2)
        self.expect_accessible()
        self.fill("New room", "555")
        self.press("Enter")
        self.see_trouble()
        self.expect_value(self.field("New room"), "555")
        self.press("Escape")
        self.see_no(self.field("New room"))
        self.expect_focus(self.opener())

    @given(width=320, height=568, rtl=True)
    def check_last_row_on_a_phone(self) -> None:
        self.reach(self.opener("Yuki Endo"))
        self.scroll_to(self.opener("Yuki Endo"), "end")
        self.click(self.opener("Yuki Endo"))
        self.see_whole(self.field("New room"))
        self.see_whole(self.control("^Save"))
