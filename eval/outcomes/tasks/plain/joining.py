"""The form for joining the library."""

from eval.outcomes.visit.task import NO_STORAGE, Task, given

PATH = "/join.html"
PERSON = {"Full name": "Ada King", "Email": "ada@example.org", "Password": "correct horse"}


def fill_in(task: Task) -> None:
    for label, text in PERSON.items():
        task.fill(f"^{label}", text)


class FormErrors(Task):
    """The join form accepts anything. Require a name ("Enter your name"), a proper email ("Enter a valid email") and a
    password ("Use at least 8 characters"). Show each message under its field when people leave the field or try to
    join, but don't nag them while they're still typing."""

    path = PATH
    native = r"validity|checkValidity|user-invalid"

    def check_stops_and_then_accepts(self) -> None:
        self.click("Join now")
        self.see("Enter your name")
        self.see("Enter a valid email")
        assert not self.api.sent("POST"), "an empty form is sent"
        fill_in(self)
        self.click("Join now")
        self.see("Welcome")
        self.see_no("Enter your name")

    def check_timing(self) -> None:
        self.fill("^Email", "ada")
        self.see_no("Enter a valid email")
        self.press("Tab")
        self.see("Enter a valid email")
        self.fill("^Email", "ada@example.org")
        self.see_no("Enter a valid email")

    def check_screen_reader(self) -> None:
        self.fill("^Full name", "   ")
        self.activate(self.control("Join now"))
        self.hear("Enter your name")
        assert self.read(
            self.field("^Email"),
            "el.getAttribute('aria-invalid') === 'true' && probe.spoken(el).includes('valid email')",
        ), "the field isn't tied to its message"
        self.expect_accessible()

    def check_a_message_does_not_steal_a_click(self) -> None:
        self.fill("^Password", "short")
        self.page.mouse.click(*self.point(self.control("Hill")), delay=120)
        self.see("Use at least 8")
        assert self.is_on(self.control("Hill")), "the message moved the form in mid-click, and the click was lost"

    @given(width=320, height=400)
    def check_first_error_is_in_view_on_a_phone(self) -> None:
        self.click("Join now")
        self.see_whole(self.field("^Full name"))
        self.see_whole(self.text("Enter your name"))


class KeepDraft(Task):
    """People start on the join form, wander off to look something up, and come back to find it empty. Keep what
    they've entered until they have joined."""

    path = PATH

    def come_back(self) -> None:
        self.open("/guide.html")
        self.open(PATH)

    def check_text_comes_back(self) -> None:
        self.fill("^Full name", "Ada King")
        self.come_back()
        self.expect_value(self.field("^Full name"), "Ada King")

    def check_choices_come_back(self) -> None:
        self.click("Hill")
        self.click("Send me news")
        self.come_back()
        assert self.is_on(self.control("Hill")) and not self.is_on(self.control("Send me news")), "a choice is lost"

    def check_password_is_not_stored(self) -> None:
        fill_in(self)
        self.come_back()
        self.expect_value(self.field("^Email"), PERSON["Email"])
        assert "horse" not in self.page.evaluate("JSON.stringify([localStorage, sessionStorage])"), "it is stored"

    def check_kept_until_joining_succeeds(self) -> None:
        fill_in(self)
        self.api.failing = "POST"
        self.click("Join now")
        self.come_back()
        self.expect_value(self.field("^Email"), PERSON["Email"])
        self.api.failing = ""
        fill_in(self)
        self.click("Join now")
        self.see("Welcome")
        self.come_back()
        self.expect_value(self.field("^Email"), "")

    @given(script=NO_STORAGE)
    def check_site_data_blocked(self) -> None:
        fill_in(self)
        self.click("Join now")
        self.see("Welcome")


class JoinedTwice(Task):
    """Bug: we keep getting the same new member two or three times over, while other people swear that they joined
    and aren't in the system at all."""

    path = PATH
    is_bug = True

    def check_impatient_people(self) -> None:
        self.api.holding = "POST"
        fill_in(self)
        self.press("Enter", "Enter")
        self.click(self.css("#join button"))
        self.release()
        self.see("Welcome")
        assert len(self.api.sent("POST")) == 1, "it is sent more than once"

    def check_double_click_on_a_fast_line(self) -> None:
        fill_in(self)
        button = self.point(self.control("Join now"))
        self.click_at(button)
        self.see("Welcome")
        self.page.mouse.down(click_count=2)
        self.page.mouse.up(click_count=2)
        self.settle()
        assert len(self.api.sent("POST")) == 1, "a second click, just after the reply, sends another member"

    def check_server_error(self) -> None:
        self.api.failing = "POST"
        fill_in(self)
        self.click("Join now")
        self.see_trouble()
        self.see_no("Welcome")
        self.api.failing = ""
        self.click(self.css("#join button"))
        assert self.sent("POST", 2)[-1].body["name"] == "Ada King", "the form was emptied"

    def check_keyboard_after_a_lost_connection(self) -> None:
        self.api.holding = self.api.failing = "POST"
        self.api.offline = True
        fill_in(self)
        self.activate(self.control("Join now"))
        self.release()
        self.see_trouble()
        self.expect_focus_kept()
