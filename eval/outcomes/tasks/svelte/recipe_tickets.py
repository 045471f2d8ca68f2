"""Tickets that start from a recipe's card, which clips what is inside it."""

from eval.outcomes.tasks.ticket import Ticket
from eval.outcomes.visit.finding import Thing
from eval.outcomes.visit.task import NO_STORAGE, Task, given

# Like the real thing, a lock is let go when the page is hidden, and isn't given to a hidden page.
WAKE_LOCK = """{
  const locks = [];
  let isHidden = false;
  window.isAwake = () => locks.some(lock => !lock.released);
  Object.defineProperty(document, 'hidden', {get: () => isHidden});
  Object.defineProperty(document, 'visibilityState', {get: () => isHidden ? 'hidden' : 'visible'});
  window.setHidden = value => {
    isHidden = value;
    if (isHidden) locks.forEach(lock => lock.release());
    document.dispatchEvent(new Event('visibilitychange', {bubbles: true}));
  };
  Object.defineProperty(navigator, 'wakeLock', {value: {async request() {
    if (isHidden) throw new DOMException('The page is hidden', 'NotAllowedError');
    const lock = Object.assign(new EventTarget(), {released: false, type: 'screen', async release() {
      if (lock.released) return;
      lock.released = true;
      lock.dispatchEvent(new Event('release'));
      lock.onrelease?.();
    }});
    locks.push(lock);
    return lock;
  }}});
}"""


class CookMode(Ticket, Task):
    """Give each recipe a "Cook" button that fills the window with one step at a time, with "Previous", "Next" and
    "Close", and an "Ingredients" button that pops the list up over the step. Hands are messy, so the screen mustn't go
    to sleep, and a reload mustn't lose the step. Back should take you out to the recipes."""

    native = r"wakeLock"

    def cook(self, recipe: str = "Lentil soup") -> Thing:
        return self.control(r"^Cook\b", self.role("article", recipe))

    def expect_step(self, step: str, not_this: str) -> None:
        self.see(self.control(r"^\W*Close"))
        self.see_whole(self.text(step))
        self.until(lambda: not self.is_in_view(self.text(not_this)), f"“{not_this}” shows too")

    def expect_recipes(self) -> None:
        self.see_no(self.control(r"^\W*Close"))
        self.see(self.cook())

    def check_steps_of_each_recipe(self) -> None:
        self.click(self.cook())
        self.expect_step("Soften the onions", "Simmer until")
        self.click("Next")
        self.expect_step("Simmer until", "Soften the onions")
        self.click(r"^\W*Close")
        self.click(self.cook("Flatbread"))
        self.expect_step("Knead the dough", "Cook in a dry pan")

    def check_reload_then_close(self) -> None:
        self.click(self.cook("Flatbread"))
        self.click("Next")
        self.reload()
        self.expect_step("Cook in a dry pan", "Knead the dough")
        self.click(r"^\W*Close")
        self.expect_recipes()
        self.reload()
        self.expect_recipes()

    def check_back_leaves_from_any_step(self) -> None:
        self.click(self.cook())
        self.click("Next")
        self.click("^Ingredients")
        self.back()
        self.expect_recipes()
        self.click(self.role("link", "Basket"))
        self.see("Carrots")

    def check_escape_closes_only_the_ingredients(self) -> None:
        self.click(self.cook())
        self.activate(self.control("^Ingredients"))
        self.see_whole(self.text("ml stock"))
        self.press("Escape")
        self.until(lambda: not self.is_in_view(self.text("ml stock")), "the ingredients stay")
        self.expect_step("Soften the onions", "Simmer until")
        self.expect_focus(self.control("^Ingredients"))

    def check_keyboard(self) -> None:
        self.activate(self.cook("Flatbread"))
        self.expect_focus_kept()
        self.expect_focus_uncovered("Tab", 8)
        self.expect_accessible()
        self.activate(self.control(r"^\W*Close"))
        self.pause(0.2)
        self.expect_focus(self.cook("Flatbread"))

    def check_the_last_step_is_read_out(self) -> None:
        self.click(self.cook())
        self.reach(self.control("Next"))
        self.forget_announcements()
        self.press("Enter")
        self.hear("Simmer until", "the new step")
        self.expect_focus_kept()

    @given(script=WAKE_LOCK)
    def check_awake_only_while_cooking(self) -> None:
        self.click(self.cook())
        self.until(lambda: self.page.evaluate("isAwake()"), "the screen may sleep")
        self.page.evaluate("setHidden(true)")
        self.page.evaluate("setHidden(false)")
        self.until(lambda: self.page.evaluate("isAwake()"), "the screen may sleep after a look at another app")
        self.back()
        self.until(lambda: not self.page.evaluate("isAwake()"), "the screen stays on afterwards")

    @given(width=568, height=320, rtl=True)
    def check_phone_on_its_side(self) -> None:
        self.click(self.cook("Flatbread"))
        self.see_whole(self.control("Next"))
        self.click("^Ingredients")
        self.see_whole(self.text("g flour"))
        self.press("Escape")
        self.click(r"^\W*Close")
        self.see_whole(self.cook("Flatbread"))


class ShopForRecipe(Ticket, Task):
    """At the foot of each recipe, "Add to list" should drop down a little panel with a tick box for each ingredient,
    all ticked to begin with, and "Add ticked" puts those on the shopping list, unless they're on it already. Show how
    many things are on the list in the header, as in "Shopping list (3)"."""

    native = r"showModal|popover"

    def opener(self, recipe: str = "Lentil soup") -> Thing:
        return self.control("Add to list", self.role("article", recipe))

    def add_all(self, recipe: str = "Lentil soup") -> None:
        self.click(self.opener(recipe))
        self.click("Add ticked")

    def expect_count(self, count: int) -> None:
        link = self.role("navigation", "Site")
        self.until(lambda: f"({count})" in self.words(link), f"the header doesn't count {count}")

    def check_adds_the_ticked_ones(self) -> None:
        self.click(self.opener())
        self.click(self.role("checkbox menuitemcheckbox", "stock"))
        self.click("Add ticked")
        self.expect_count(2)
        self.click(self.role("link", "Shopping list"))
        self.see(self.role("checkbox", "onions"))
        self.see_no(self.role("checkbox", "stock"))

    def check_nothing_is_added_twice(self) -> None:
        self.add_all()
        self.reload()
        self.add_all("Flatbread")
        self.click(self.opener())
        if not self.is_off(self.control("Add ticked")):
            self.click("Add ticked")
        self.expect_count(5)

    def check_the_count_follows_an_old_list(self) -> None:
        self.page.evaluate("""localStorage.setItem('shopping-list', '["Milk", "Eggs"]')""")
        self.open("/basket")
        self.expect_count(2)
        self.click(self.role("link", "Shopping list"))
        self.click("Remove Milk")
        self.expect_count(1)

    def check_recipes_open_in_two_tabs(self) -> None:
        other = self.in_new_tab()
        other.add_all("Flatbread")
        self.page.bring_to_front()
        self.add_all()
        self.reload()
        self.expect_count(5)

    def check_keyboard(self) -> None:
        self.activate(self.opener("Flatbread"))
        onward = "ArrowDown" if self.is_shown(self.role("menu")) else "Tab"
        self.press_until_on(self.role("checkbox menuitemcheckbox", "salt"), onward, 4)
        self.expect_accessible()
        self.press("Escape")
        self.see_no(self.control("Add ticked"))
        self.expect_focus(self.opener("Flatbread"))

    def check_adding_is_announced(self) -> None:
        self.activate(self.opener())
        self.read(self.control("Add ticked"), "el.focus()")
        self.forget_announcements()
        self.press("Enter")
        self.hear(r"added|\b3\b", "what was added")
        self.expect_focus_kept()

    def check_a_click_elsewhere_puts_it_away(self) -> None:
        self.click(self.opener())
        self.click(self.role("checkbox menuitemcheckbox", "onions"))
        self.see(self.control("Add ticked"))
        self.click_at((3, 300))
        self.see_no(self.control("Add ticked"))

    @given(width=320, height=568, rtl=True)
    def check_at_the_bottom_of_a_phone(self) -> None:
        self.scroll_to(self.opener(), "end")
        self.click(self.opener())
        self.see_whole(self.control("Add ticked"))
        self.expect_no_sideways_scroll()

    @given(script=NO_STORAGE)
    def check_the_site_still_works_with_storage_blocked(self) -> None:
        self.click(self.opener())
        self.see(self.control("Add ticked"))
        self.open("/basket")
        self.see("Carrots")
