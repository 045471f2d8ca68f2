"""The events page: dates, times and people's names."""

import re

from eval.outcomes.visit.finding import Thing
from eval.outcomes.visit.task import Task, given, right_to_left

PATH = "/events.html"


class AddToCalendar(Task):
    """Give each event an "Add to calendar" button that downloads a file which Outlook, Apple Calendar and Google
    Calendar can all import, with the event's name, time and description."""

    path = PATH

    def file(self, event: str) -> bytes:
        return self.download(self.control("to calendar", self.holding("article", event)))

    def lines(self, event: str) -> list[str]:
        return re.sub(r"\r?\n[ \t]", "", self.file(event).decode(errors="replace")).splitlines()

    @given(zone="Asia/Tokyo")
    def check_timed_event(self) -> None:
        wanted = {"BEGIN:VEVENT", "SUMMARY:Poetry night", "DTSTART:20270310T190000Z", "DTEND:20270310T210000Z"}
        missing = wanted - set(self.lines("Poetry"))
        assert not missing, f"it lacks {sorted(missing)}"

    @given(zone="Pacific/Auckland")
    def check_all_day_event(self) -> None:
        dates = sorted(line for line in self.lines("Spring fair") if line.startswith(("DTSTART", "DTEND")))
        assert dates[-1:] == ["DTSTART;VALUE=DATE:20270331"], f"it has {dates}"
        assert dates[:-1] in ([], ["DTEND;VALUE=DATE:20270401"]), f"it has {dates}"

    def check_text_is_escaped_and_folded(self) -> None:
        assert any(r"Readings\, music\; open mic.\nCafé" in line for line in self.lines("Poetry")), "bad escapes"
        assert max(map(len, self.file("Poetry").split(b"\r\n"))) <= 75, "a line is over 75 bytes, or lacks its CRLF"

    def check_importing_twice_makes_one_event(self) -> None:
        ids = [[line for line in self.lines(event) if line.startswith("UID")] for event in ("Poetry", "Poetry", "Star")]
        assert ids[0] == ids[1] != ids[2], f"the UIDs are {ids}"

    def check_buttons_are_told_apart(self) -> None:
        assert "Star watch" in self.read(self.control("to calendar").nth(3), "probe.spoken(el)"), "all sound alike"


class OpenNow(Task):
    """Next to the opening hours on the events page, show "Open now" or "Closed now", followed by when that changes
    in our own time, such as "until 18:00". The page is also left up all day on the screen in our lobby."""

    path = PATH
    native = r"timeZone"

    def expect(self, state: str, until: str) -> None:
        self.see(f"{state} now")
        assert re.search(rf"{state} now\D*0?{until}", self.words(self.css("main"))), f"it doesn't say until {until}"

    @given(now="2027-03-03T12:00:00Z")
    def check_open(self) -> None:
        self.expect("Open", "18:00")

    @given(now="2027-03-29T08:30:00Z", zone="America/Los_Angeles", locale="ar-EG")
    def check_from_abroad_in_summer(self) -> None:
        self.expect("Open", "18:00")

    @given(now="2027-03-06T00:30:00Z")
    def check_after_midnight(self) -> None:
        self.expect("Open", "1:00")

    @given(now="2027-03-27T17:00:00Z", zone="Asia/Tokyo")
    def check_over_the_weekend_when_clocks_change(self) -> None:
        self.expect("Closed", "9:00")
        self.skip(39 * 3600 + 60)
        self.expect("Open", "18:00")

    @given(now="2027-03-03T17:59:40Z")
    def check_changes_on_time(self) -> None:
        self.see("Open now")
        self.page.clock.run_for(30_000)
        self.expect("Closed", "9:00")


class DayEarly(Task):
    """Bug: I'm in California, and your events page had the book sale on the wrong day, so I told my mum the wrong
    date. The dates seem off in other ways too."""

    path = PATH
    is_bug = True

    def expect(self, event: str, text: str, *, today: bool = False) -> None:
        words = self.words(self.holding("article", event))
        assert text in words and ("today" in words) == today, f"it shows “{words[:70]}”"

    @given(zone="America/Los_Angeles")
    def check_all_day_event(self) -> None:
        self.expect("Book sale", " 1 March")
        self.see_no("February")

    @given(zone="Pacific/Kiritimati")
    def check_far_east(self) -> None:
        self.expect("Spring fair", "31 March")
        self.expect("Poetry", "11 March, 09:00")

    @given(zone="America/Los_Angeles", now="2027-04-01T03:30:00Z")
    def check_today_in_the_evening(self) -> None:
        self.expect("Spring fair", "31 March", today=True)
        self.expect("Star watch", "31 March, 18:00", today=True)

    @given(zone="Pacific/Auckland", now="2027-03-10T01:00:00Z")
    def check_tomorrow_is_not_today(self) -> None:
        self.expect("Poetry", "11 March, 08:00")

    @given(zone="America/Los_Angeles")
    def check_order_follows_local_days(self) -> None:
        events = self.api.data["events"]
        events.insert(3, {**events[0], "id": 5, "title": "Joke day", "date": "2027-04-01"})
        self.reload()
        months = self.each(self.role("heading", "2027"), "el.innerText")
        assert months == ["March 2027", "April 2027"], f"the months run {months}"


class Mirrored(Task):
    """Bug: in the Arabic edition the events page is laid out the wrong way round, and some of its text is scrambled.
    One host's line is scrambled in English too."""

    path = PATH
    is_bug = True
    native = r"inline-(start|end)"

    def card(self) -> Thing:
        return self.holding("article", "Book sale")

    def expect_starts_on(self, side: str) -> None:
        card, title, kind = self.box(self.card()), self.box(self.card(), "Book sale"), self.box(self.card(), "All day")
        assert abs(getattr(card, side) - getattr(title, side)) < 40, f"the title isn't on the {side}"
        assert abs(getattr(card, side) - getattr(kind, side)) > card.width / 2, f"the label is on the {side}"
        assert self.read(self.card(), f"getComputedStyle(el).border{side.title()}Width") == "4px", "the stripe is wrong"

    @right_to_left
    def check_cards(self) -> None:
        self.expect_starts_on("right")

    def check_english_is_as_it_was(self) -> None:
        self.expect_starts_on("left")

    def check_arabic_name_in_english(self) -> None:
        card = self.holding("article", "Poetry")
        assert self.box(card, "ليلى").right < self.box(card, "12").left, "the number of seats jumps before the name"

    @right_to_left
    def check_phone_number(self) -> None:
        line = self.text("To book")
        assert self.box(line, "+").left < self.box(line, "7946").left < self.box(line, "0123").left, "it is reversed"

    @right_to_left
    def check_arrow(self) -> None:
        style = "['content', 'transform', 'scale', 'rotate'].map(name => getComputedStyle(el, '::after')[name]).join()"
        assert re.search("←|-1|180deg", self.read(self.role("link", "More about"), style)), "the arrow points backwards"
