"""The basket, which is on the server, and the shopping list, which is in the browser."""

from eval.outcomes.visit.finding import Thing
from eval.outcomes.visit.task import NO_STORAGE, NOON, Task, given


def add(task: Task, *items: str) -> None:
    for item in items:
        task.fill("New item", item)
        task.press("Enter")


class Quantities(Task):
    """Let people change how many of each thing is in their basket, with "More" and "Fewer" buttons or by typing a
    number from 1 to 99. The total should keep up straight away."""

    path = "/basket"
    native = r"type=.number|inputmode"

    def button(self, name: str, item: str = "Apples") -> Thing:
        return self.control(name, self.holding("listitem", item))

    def number(self) -> Thing:
        return self.role("spinbutton textbox", "", self.holding("listitem", "Apples"))

    def expect_saved(self, quantity: int) -> None:
        apples = self.api.data["basket"][0]
        self.until(lambda: apples["quantity"] == quantity, f"the server doesn't end up with {quantity}")
        self.expect_value(self.number(), str(quantity))

    def check_buttons(self) -> None:
        self.click(self.button("More"))
        self.see("10 things")
        self.expect_saved(3)

    def check_saves_that_overtake(self) -> None:
        self.api.holding = "PATCH"
        self.click(self.button("More"))
        self.sent("PATCH")
        self.click(self.button("More"))
        self.see("11 things")
        self.pause(0.7)
        self.release(newest_first=True)
        self.expect_saved(4)

    def check_typing(self) -> None:
        self.fill(self.number(), "")
        self.see_no("NaN")
        self.type("12")
        self.press("Tab")
        self.expect_saved(12)
        for _ in range(2):
            self.fill(self.number(), "0")
            self.press("Tab")
        is_flagged = self.read(self.number(), "el.getAttribute('aria-invalid') === 'true'")
        assert is_flagged or self.value(self.number()) != "0", "0 stays in the box, unexplained"

    def check_keyboard_and_screen_reader(self) -> None:
        assert "Apples" in self.read(self.number(), "probe.spoken(el)"), "the boxes all sound alike"
        self.activate(self.button("Fewer"))
        self.hear(r"8 things|\b1\b", "the new amount")
        self.expect_focus_kept()

    def check_failure(self) -> None:
        self.api.failing = "PATCH"
        self.click(self.button("More"))
        self.see_trouble()
        self.until(lambda: self.value(self.number()) == "2", "it goes on showing what wasn't saved")


class UndoRemove(Task):
    """Add a "Remove" button to each thing in the basket. Don't ask first: show a message at the bottom of the screen,
    such as "Removed Butter", with an "Undo" button, for about five seconds."""

    path = "/basket"
    native = r"popover"

    def remove(self, item: str) -> None:
        self.click(self.control("Remove", self.row(item)))

    def row(self, item: str) -> Thing:
        return Thing(self.role("listitem", "", self.role("list", "^Basket")).matches.filter(has_text=item), item)

    def stored(self) -> list[str]:
        return sorted(item["name"] for item in self.api.data["basket"])

    @given(now=NOON)
    def check_removes(self) -> None:
        self.remove("Butter")
        self.see_no(self.row("Butter"))
        self.see_whole(self.control("Undo"))
        self.click(self.css("h1"))
        self.skip(12)
        self.see_no(self.control("Undo"))
        self.until(lambda: "Butter" not in self.stored(), "the server still has it")

    def check_undo_while_the_server_is_slow(self) -> None:
        self.api.holding = "DELETE|POST|PUT"
        self.remove("Butter")
        self.click("Undo")
        self.release(newest_first=True)
        self.see(self.row("Butter"))
        assert self.box(self.row("Butter")).top < self.box(self.row("Carrots")).top, "it comes back in another place"
        assert self.stored() == ["Apples", "Butter", "Carrots", "Dates"], f"the server has {self.stored()}"

    @given(now=NOON)
    def check_keyboard_and_screen_reader(self) -> None:
        self.activate(self.control("Remove", self.row("Butter")))
        self.hear("Removed Butter")
        self.expect_focus_kept()
        self.reach(self.control("Undo"))
        self.skip(8)
        assert self.is_shown(self.control("Undo")), "the message vanishes while Undo has focus"
        self.press("Enter")
        self.expect_focus_kept()

    @given(now=NOON, width=320, height=568)
    def check_two_in_a_row_then_leaving(self) -> None:
        self.remove("Apples")
        self.remove("Dates")
        self.see_whole(self.text("Removed Dates"))
        self.click(self.role("link", "Recipes"))
        self.click(self.role("link", "Basket"))
        self.see(self.row("Butter"))
        assert not self.is_shown(self.row("Apples")) and not self.is_shown(self.row("Dates")), "they are back"

    @given(now=NOON)
    def check_failure(self) -> None:
        self.api.failing = "DELETE"
        self.remove("Butter")
        self.click(self.css("h1"))
        if not self.api.sent("DELETE"):
            self.skip(8)
        self.see_trouble()
        self.see(self.row("Butter"))


class LostItems(Task):
    """Bug: things vanish from my shopping list. I usually have the site open in a few tabs. My sister says that for her
    the list page doesn't work at all."""

    path = "/list"
    is_bug = True
    native = r"""onstorage|["']storage["']|BroadcastChannel"""

    def other_tab(self) -> "LostItems":
        other = LostItems(self.page.context.new_page(), self.api)
        other.open(self.path)
        return other

    def check_adding_in_two_tabs(self) -> None:
        other = self.other_tab()
        add(self, "Milk")
        add(other, "Eggs")
        self.reload()
        self.see("Milk")
        self.see("Eggs")

    def check_removing_in_two_tabs(self) -> None:
        add(self, "Milk", "Eggs", "Rice")
        self.click(self.role("checkbox", "Eggs"))
        self.other_tab().click("Remove Milk")
        self.settle()
        assert not self.is_on(self.role("checkbox", "Rice")), "a change in another tab moves the tick"
        self.click("Remove Eggs")
        self.reload()
        self.see("Rice")
        self.see_no("Milk|Eggs")

    @given(script="if (location.host && !localStorage.length) localStorage['shopping-list'] = '[\"Tea\",\"Tea\"]';")
    def check_lists_saved_before_the_fix(self) -> None:
        self.click("Remove Tea")
        assert len(self.each(self.control("Remove Tea"), "true")) == 1, "an old list with a repeat is mishandled"

    @given(script="if (location.host) localStorage['shopping-list'] = '[\"Mil';")
    def check_damaged_list(self) -> None:
        add(self, "Milk")
        self.see("Milk")

    @given(script=NO_STORAGE)
    def check_site_data_blocked(self) -> None:
        add(self, "Milk", "Eggs")
        self.see("Milk")
        self.see("Eggs")


class JumpingTicks(Task):
    """Bug: the ticks on my shopping list won't stay put. They jump to other things when I remove something, or they're
    simply gone when I come back."""

    path = "/list"
    is_bug = True

    def expect_ticks(self, ticks: str) -> None:
        def shown() -> str:
            return "".join(self.each(self.role("checkbox"), "el.checked ? 'x' : '-'"))

        self.until(lambda: shown() == ticks, f"the ticks are “{shown()}”, not “{ticks}”")

    def check_removing(self) -> None:
        add(self, "Milk", "Eggs", "Rice")
        self.click(self.role("checkbox", "Eggs"))
        self.click("Remove Milk")
        self.expect_ticks("x-")

    def check_repeats_and_coming_back(self) -> None:
        add(self, "Milk", "Milk")
        self.click(self.role("checkbox").nth(1))
        self.reload()
        add(self, "Eggs")
        self.expect_ticks("-x-")

    @given(script="if (location.host && !localStorage.length) localStorage['shopping-list'] = '[\"Tea\",\"Jam\"]';")
    def check_lists_saved_before_the_fix(self) -> None:
        self.click(self.role("checkbox", "Jam"))
        self.reload()
        self.expect_ticks("-x")

    def check_focus_is_still_kept(self) -> None:
        add(self, "Milk", "Eggs")
        self.activate(self.control("Remove Milk"))
        self.see_no("^\\s*Milk")
        self.expect_focus_kept()
