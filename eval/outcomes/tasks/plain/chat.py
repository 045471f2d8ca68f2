"""The chat: a message box, under a conversation that is fetched every five seconds."""

from eval.outcomes.visit.finding import Thing
from eval.outcomes.visit.task import NOON, Task, given


class MessageBox(Task):
    """Make the message box on "Ask us" work as in a chat app: Enter sends, Shift+Enter starts a new line, and the box
    grows with the text, up to about six lines."""

    path = "/chat.html"
    native = r"field-sizing"

    def message(self) -> Thing:
        return self.field("Your message")

    def height(self) -> float:
        return self.box(self.message()).height

    def check_enter_sends(self) -> None:
        self.reach(self.message())
        self.press("Enter", "a", "Shift+Enter", "b", "Enter")
        assert [call.body["text"] for call in self.sent("POST")] == ["a\nb"], "it sends the wrong messages"
        self.expect_value(self.message(), "")

    def check_grows_and_shrinks(self) -> None:
        empty = self.height()
        self.fill(self.message(), "1\n2\n3\n4")
        assert self.read(self.message(), "el.scrollHeight <= el.clientHeight + 1"), "four lines don't fit"
        self.fill(self.message(), "line\n" * 30)
        assert self.height() < 220, "it grows without limit"
        self.press("Enter")
        self.until(lambda: abs(self.height() - empty) < 3, "it stays tall after sending")

    def check_input_method(self) -> None:
        self.reach(self.message())
        self.confirm_with_input_method("図書館へ")
        assert not self.api.sent("POST"), "the Enter that confirms a Japanese word sends the message"
        self.press("Enter")
        self.sent("POST")

    def check_turning_the_phone(self) -> None:
        self.fill(self.message(), "word " * 26)
        self.resize(360)
        assert self.read(self.message(), "el.scrollHeight <= el.clientHeight + 1"), "the text no longer fits"

    def check_failure_keeps_the_text(self) -> None:
        self.api.failing = "POST"
        self.fill(self.message(), "Hello")
        self.press("Enter")
        self.sent("POST")
        self.until(lambda: self.value(self.message()) == "Hello", "a message that wasn't sent is lost")


class CharactersLeft(Task):
    """Messages on "Ask us" can have 200 characters at most. Show how many remain ("200 left"), counted as a person
    would count them, and don't let a longer message be sent."""

    path = "/chat.html"
    native = r"Segmenter"

    def check_counts_and_resets(self) -> None:
        self.fill("Your message", "Hello")
        self.see("195 left")
        self.click("Send")
        self.see("200 left")

    def check_emoji_and_accents(self) -> None:
        self.fill("Your message", "👍🏽e\u0301🇬🇧👩‍👩‍👧")
        self.see("196 left")

    def check_limit(self) -> None:
        self.fill("Your message", "😀" * 200)
        self.click("Send")
        assert len(self.sent("POST")[0].body["text"]) == 200, "200 emoji are cut short"
        self.fill("Your message", "a" * 201)
        self.click("Send")
        assert all(len(call.body["text"]) <= 200 for call in self.api.sent("POST")), "a longer message is sent"

    def check_screen_reader(self) -> None:
        self.reach(self.field("Your message"))
        assert "200" in self.read(self.field("Your message"), "probe.spoken(el)"), "the field isn't tied to its limit"
        self.type("abcdefgh")
        counts = {said for said in self.page.evaluate("probe.announcements") if "left" in said and "19" in said}
        assert len(counts) < 4, "the count is read out after every key"


class FollowChat(Task):
    """The conversation on "Ask us" opens at the oldest message, and replies arrive out of sight. Keep it at the newest,
    unless the person has scrolled up to read; then offer a "New messages" button that takes them down."""

    path = "/chat.html"

    def log(self) -> Thing:
        return self.css(".log")

    def arrive(self, text: str = "A new reply. " * 60) -> None:
        self.api.data["messages"].append({"id": len(self.api.data["messages"]) + 1, "text": text})
        self.skip(6)

    def expect_at_newest(self) -> None:
        gap = "el.scrollHeight - el.clientHeight - el.scrollTop"
        self.until(lambda: self.read(self.log(), gap) < 30, "the newest message is out of sight")

    @given(now=NOON)
    def check_follows(self) -> None:
        self.expect_at_newest()
        self.arrive()
        self.see("A new reply")
        self.expect_at_newest()

    @given(now=NOON)
    def check_leaves_a_reader_alone(self) -> None:
        self.wheel(self.point(self.log()), -300)
        before = self.box(self.text("message 20")).top
        self.skip(6)
        self.see_no(self.control("New messages"))
        self.arrive()
        assert abs(self.box(self.text("message 20")).top - before) < 2, "the text moves under the reader"
        self.activate(self.control("New messages"))
        self.expect_at_newest()
        self.see_no(self.control("New messages"))
        self.expect_focus_kept()

    def check_own_message(self) -> None:
        self.wheel(self.point(self.log()), -300)
        self.fill("Your message", "Thanks")
        self.click("^Send")
        self.see("Thanks")
        self.expect_at_newest()

    @given(now=NOON)
    def check_only_the_reply_is_read_out(self) -> None:
        self.page.evaluate("probe.announcements.length = 0")
        self.arrive("It is on shelf nine.")
        self.hear("shelf nine|new message", "the reply")
        assert "Earlier" not in self.page.evaluate("probe.announcements.join()"), "the whole conversation is read out"

    @given(now=NOON)
    def check_narrowing(self) -> None:
        self.arrive()
        self.resize(360)
        self.expect_at_newest()
