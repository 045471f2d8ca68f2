"""Controls on a recipe card that hold a value."""

from eval.outcomes.visit.finding import Thing
from eval.outcomes.visit.task import NOON, Task, given, right_to_left

from .recipes import card


class Servings(Task):
    """Let cooks change a recipe's "Servings", from 1 to 24, and scale the amounts to match. Write the amounts the way
    that the cook's own country does."""

    native = r"NumberFormat|toLocaleString"

    def servings(self, recipe: str = "Lentil soup") -> Thing:
        return self.field("Servings", card(self, recipe))

    def check_scales_one_recipe(self) -> None:
        self.fill(self.servings(), "12")
        self.press("Tab")
        self.see(r"4,500\s+ml")
        self.see(r"0\.3\s+kg")
        self.see(r"250\s+g flour")

    @given(locale="de-DE")
    def check_german_from_the_start(self) -> None:
        self.see(r"1\.500\s+ml")
        self.see(r"0,5\s+tsp")

    def check_small_amounts(self) -> None:
        self.fill(self.servings(), "1")
        self.press("Tab")
        self.see(r"0\.025\s+kg|25\s+g lentils")

    def check_retyping(self) -> None:
        self.fill(self.servings(), "")
        self.see_no(r"NaN|\b0\s+ml")
        self.type("8")
        self.expect_value(self.servings(), "8")
        self.fill(self.servings(), "99")
        self.press("Tab")
        is_flagged = self.read(self.servings(), "el.getAttribute('aria-invalid') === 'true'")
        assert is_flagged or int(self.value(self.servings())) <= 24, "99 stays in the box, unexplained"

    @given(hold=r"GET /_app/.*\.js")
    def check_typed_before_the_scripts_load(self) -> None:
        if not self.is_off(self.servings()):
            self.fill(self.servings(), "8")
        self.release()
        self.see(r"3,000\s+ml" if self.value(self.servings()) == "8" else r"1,500\s+ml")


class Timer(Task):
    """Give each recipe a countdown for its cooking time, shown like 25:00, with "Start", "Pause" and "Reset". Say
    "Time's up" at the end. People wander off to their shopping list, or put the phone down, while it runs."""

    native = r"wakeLock"

    def button(self, name: str, recipe: str = "Lentil soup") -> Thing:
        return self.control(name, card(self, recipe))

    def expect_minutes(self, minutes: int) -> None:
        self.see(self.text(rf"\b{minutes}:\d\d", card(self)))

    @given(now=NOON)
    def check_counts_and_pauses(self) -> None:
        self.click(self.button("Start"))
        self.page.clock.run_for(3000)
        self.expect_minutes(24)
        self.see(self.text("2:00", card(self, "Flatbread")))
        self.click(self.button("Pause"))
        self.skip(300)
        self.expect_minutes(24)
        self.click(self.button("Reset"))
        self.expect_minutes(25)

    @given(now=NOON)
    def check_phone_asleep(self) -> None:
        self.click(self.button("Start"))
        self.skip(605)
        self.expect_minutes(14)

    @given(now=NOON)
    def check_ends_while_on_another_page(self) -> None:
        self.click(self.button("Start", "Flatbread"))
        self.click(self.role("link", "Shopping list"))
        self.see(self.field("New item"))
        self.skip(125)
        self.see("Time.s up")

    @given(now=NOON)
    def check_survives_a_discarded_tab(self) -> None:
        self.click(self.button("Start"))
        self.skip(65)
        self.reload()
        self.expect_minutes(23)

    @given(now=NOON)
    def check_screen_reader(self) -> None:
        self.activate(self.button("Start", "Flatbread"))
        self.expect_focus_kept()
        self.page.clock.run_for(3000)
        assert "1:5" not in self.page.evaluate("probe.announcements.join()"), "every second is read out"
        self.skip(125)
        self.hear("Time.s up")
        self.expect_focus_kept()


class Rating(Task):
    """Let people rate each recipe from one to five stars ("1 star" … "5 stars"). Their rating is the record in
    `ratings` with the recipe's id."""

    native = r"type=.radio"

    def star(self, count: int, recipe: str = "Lentil soup") -> Thing:
        return self.control(rf"(?<!of )\b{count} stars?", card(self, recipe))

    def expect_rating(self, count: int, recipe: str = "Lentil soup") -> None:
        self.until(lambda: self.is_on(self.star(count, recipe)), f"{recipe} isn't marked as having {count} stars")

    def check_each_recipe_has_its_own(self) -> None:
        self.click(self.star(4))
        assert self.sent("PATCH /api/ratings/1")[-1].body["stars"] == 4, "the wrong rating is saved"
        self.expect_rating(4)
        self.expect_rating(3, "Flatbread")

    @right_to_left
    def check_keyboard_in_arabic(self) -> None:
        self.expect_rating(3, "Flatbread")
        self.reach(self.star(3, "Flatbread"))
        self.press("ArrowLeft" if self.is_shown(self.role("radio")) else "Tab", "Space")
        self.expect_rating(4, "Flatbread")
        self.expect_accessible()

    def check_saves_that_overtake(self) -> None:
        self.api.holding = "PATCH"
        self.click(self.star(2))
        self.click(self.star(5))
        self.release(newest_first=True)
        self.expect_rating(5)
        self.until(lambda: self.api.data["ratings"][0]["stars"] == 5, "the server is left with the earlier rating")

    @given(hold="GET /api/ratings")
    def check_rated_before_the_old_rating_arrives(self) -> None:
        self.sent("GET /api/ratings")
        if self.is_off(self.star(5)):
            self.release()
        self.click(self.star(5))
        self.sent("PATCH")
        self.api.data["ratings"][0]["stars"] = 1  # what the server had read before the click
        self.release()
        self.expect_rating(5)

    def check_failure(self) -> None:
        self.expect_rating(3, "Flatbread")
        self.api.failing = "PATCH"
        self.click(self.star(5, "Flatbread"))
        self.see_trouble()
        self.expect_rating(3, "Flatbread")
        assert not self.is_on(self.star(5, "Flatbread")), "the rating that failed stays"
