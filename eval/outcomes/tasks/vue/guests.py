"""Guest cards: two in a wide column, and one in a narrow one."""

from eval.outcomes.visit.finding import Thing
from eval.outcomes.visit.task import Task, given, right_to_left

PATH = "/guests"


def card(task: Task, name: str = "Maria Adler") -> Thing:
    return task.role("article", name)


class Tags(Task):
    """Make a guest's tags editable, as little chips. Staff type into an "Add tag" box and press Enter or a comma; each
    chip has a "Remove" button. Save as they go."""

    path = PATH

    def box_of(self, name: str = "Maria Adler") -> Thing:
        return self.field("Add tag", card(self, name))

    def expect_saved(self, *tags: str, guest: int = 0) -> None:
        record = self.api.data["guests"][guest]
        self.until(lambda: tuple(record["tags"]) == tags, f"the server doesn't end up with {tags}")

    def check_adds_to_one_guest(self) -> None:
        self.reach(self.box_of("Mark Adler"))
        self.type("late, ,late,quiet\n")
        self.expect_saved("late", "quiet", guest=1)
        self.expect_saved("vip")

    def check_input_method(self) -> None:
        self.reach(self.box_of())
        self.confirm_with_input_method("禁煙希望")
        self.expect_value(self.box_of(), "禁煙希望")
        self.press("Enter")
        self.expect_saved("vip", "禁煙希望")

    def check_commas_from_a_touch_keyboard(self) -> None:
        self.reach(self.box_of())
        self.page.keyboard.insert_text("late,")  # which sends no key event for the comma
        self.expect_saved("vip", "late")
        self.page.keyboard.insert_text("هادئ،")
        self.expect_saved("vip", "late", "هادئ")

    def check_removing_by_keyboard(self) -> None:
        self.activate(self.control("Remove.*vip"))
        self.expect_saved()
        self.expect_focus_kept()

    def check_saves_that_overtake(self) -> None:
        self.api.holding = "PATCH"
        self.reach(self.box_of())
        self.type("late,")
        self.sent("PATCH")
        self.type("quiet,")
        self.release(newest_first=True)
        self.expect_saved("vip", "late", "quiet")

    @given(width=320)
    def check_long_tag_and_failure(self) -> None:
        self.reach(self.box_of())
        self.type("Nichtraucherzimmerreservierungswunsch,")
        assert self.box(self.control("Remove.*Nicht")).right < 304, "a long tag pushes its button out of the card"
        self.api.failing = "PATCH"
        self.type("late,")
        self.see_trouble()


class Notes(Task):
    """Turn each guest's notes into a "Notes" box that saves by itself shortly after staff stop typing, and shows
    "Saved" once it has. They must never lose what they wrote."""

    path = PATH

    def notes(self) -> Thing:
        return self.field("Notes", card(self))

    def write(self, text: str) -> None:
        self.reach(self.notes())
        self.type(text)

    def expect_saved(self, text: str) -> None:
        self.until(lambda: self.api.data["guests"][0]["notes"] == text, f"the server doesn't end up with “{text}”")

    def check_saves(self) -> None:
        self.write("Quiet room")
        self.expect_saved("Quiet room")
        self.see(self.text(r"\bSaved", card(self)))
        assert len(self.api.sent("PATCH")) < 4, "it saves on every key"

    def check_typing_during_a_slow_save(self) -> None:
        self.api.holding = "PATCH"
        self.write("Quiet")
        self.sent("PATCH")
        self.type(" room")
        self.pause(1.6)
        self.see_no(self.text(r"^\W*Saved", card(self)))
        self.release(newest_first=True)
        self.expect_saved("Quiet room")
        self.expect_value(self.notes(), "Quiet room")

    def check_failure(self) -> None:
        self.api.failing, self.api.offline = "PATCH", True
        self.write("Quiet")
        self.see_trouble()
        self.api.failing = ""
        self.page.evaluate("dispatchEvent(new Event('online'))")
        if self.is_shown(self.control("retry|again")):
            self.click("retry|again")
        self.expect_saved("Quiet")

    def check_switching_apps_on_a_tablet(self) -> None:
        self.reach(self.notes())
        self.compose("quiet")  # Android composes every word
        self.page.evaluate("""Object.defineProperties(document,
          {hidden: {value: true}, visibilityState: {value: 'hidden'}});
          document.dispatchEvent(new Event('visibilitychange', {bubbles: true}))""")
        self.settle()
        is_kept = "quiet" in self.page.evaluate("JSON.stringify(localStorage)")
        assert is_kept or self.api.data["guests"][0]["notes"] == "quiet", (
            "the last word isn't saved when the page is hidden"
        )


class CardLayout(Task):
    """In a guest card, put the photo beside the text when the card itself is at least 420 pixels wide, and above it,
    at the card's full width, when it's narrower. The cards are used in columns of all sizes."""

    path = PATH
    native = r"@container|flex-wrap"

    def expect_beside_text(self, name: str, is_beside: bool) -> None:
        photo, text = (self.box(self.role(role, "", card(self, name))) for role in ("img", "heading"))
        assert (text.top < photo.bottom - 2) == is_beside, (
            f"{name}'s photo is {'above' if is_beside else 'beside'} the text"
        )
        if not is_beside:
            assert photo.width > self.box(card(self, name)).width - 40, "the photo isn't full width"
            is_cropped = self.read(self.role("img", "", card(self, name)), "getComputedStyle(el).objectFit") != "fill"
            assert is_cropped or abs(photo.width / photo.height - 1.5) < 0.05, "the photo is stretched"

    def check_wide_and_narrow_columns(self) -> None:
        self.expect_beside_text("Maria Adler", True)
        self.expect_beside_text("Marta Adler", False)

    def check_switches_at_the_right_width(self) -> None:
        for card_width, is_beside in ((430, True), (410, False)):
            self.resize(card_width + 32)
            self.expect_beside_text("Marta Adler", is_beside)

    @right_to_left
    def check_right_to_left(self) -> None:
        photo, name = self.box(self.role("img", "", card(self))), self.box(card(self), "Maria Adler")
        assert 4 < photo.left - name.right < 60, "the text isn't just to the left of the photo"

    @given(width=480)
    def check_long_note(self) -> None:
        self.api.data["guests"][0]["notes"] = "See example.org/" + "itinerary" * 12
        self.reload()
        self.expect_beside_text("Maria Adler", True)
        assert self.read(card(self), "el.scrollWidth <= el.clientWidth + 1"), "a long address is cut off"
