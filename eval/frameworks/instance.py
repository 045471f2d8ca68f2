"""One of the two instances of an example on the page, found as a person would: by roles, names and text."""

from selenium.webdriver.remote.webelement import WebElement

from eval.browser.page import Page

# Gives the controls a form of their own and resets it, without moving them out of the framework's tree.
RESET_FORM = """
const form = document.body.appendChild(document.createElement('form'));
form.id = 'owner-' + document.forms.length;
for (const control of args) control.setAttribute('form', form.id);
form.reset();
"""
ANCHOR_POSITIONING = ["position-area", "position-anchor", "anchor-name"]  # for a check's ABSENT
BY_ROLE = "TestingLibraryDom.queryAllByRole($(args[0]), args[1], args[2] === null ? {} : {name: args[2]})"
BY_TEXT = """TestingLibraryDom.queryAllByText($(args[0]), args[1])
  .filter(element => element.checkVisibility({opacityProperty: true, visibilityProperty: true}))"""
# The gap between two boxes along each axis, which is negative where they overlap on that axis.
GAPS = """
const [a, b] = args.map(element => element.getBoundingClientRect());
return [Math.max(a.left - b.right, b.left - a.right), Math.max(a.top - b.bottom, b.top - a.bottom)];
"""
MOST_GAP = 16


class Instance:
    """Each method waits for what it describes, and raises AssertionError if that never comes true."""

    def __init__(self, page: Page, root: str) -> None:
        self.page = page
        self.root = root

    @property
    def other(self) -> "Instance":
        return Instance(self.page, "#second" if self.root == "#first" else "#first")

    def all(self, role: str, name: str | None = None) -> list[WebElement]:
        """What is in the accessibility tree now. This one doesn't wait."""
        return list(self.page.js(BY_ROLE, self.root, role, name))

    def count(self, number: int, role: str, name: str | None = None) -> None:
        self.page.wait(lambda: len(self.all(role, name)) == number, f"there are {number} of {role} {name or ''}")

    def find(self, role: str, name: str | None = None) -> WebElement:
        return self.page.wait(lambda: self.all(role, name), f"there is a {role} {name or ''}")[0]

    def gone(self, role: str, name: str | None = None) -> None:
        self.count(0, role, name)

    def click(self, role: str, name: str | None = None) -> WebElement:
        element = self.find(role, name)
        element.click()
        return element

    def focus(self, role: str, name: str | None = None) -> None:
        self.page.run("args[0].focus()", self.find(role, name))

    def focused(self, role: str, name: str | None = None) -> None:
        has_focus = f"{BY_ROLE}.includes(document.activeElement)"
        self.page.wait(lambda: self.page.js(has_focus, self.root, role, name), f"focus is on {role} {name or ''}")

    def shows(self, text: str) -> WebElement:
        """The visible element whose own text is exactly `text`."""
        found: list[WebElement] = self.page.wait(lambda: self.page.js(BY_TEXT, self.root, text), f"{text!r} shows")
        return found[0]

    def hides(self, text: str) -> None:
        self.page.wait(lambda: not self.page.js(BY_TEXT, self.root, text), f"{text!r} is hidden")

    def has(self, element: WebElement, attribute: str, value: str | None) -> None:
        self.page.wait(lambda: element.get_dom_attribute(attribute) == value, f"{attribute} is {value}")

    def beside(self, popup: WebElement, trigger: WebElement) -> None:
        """The popup touches one side of its trigger, or nearly, and doesn't cover it."""

        def touches() -> bool:
            lesser, greater = sorted(self.page.run(GAPS, popup, trigger))
            return bool(lesser < 0 and -1 <= greater <= MOST_GAP)

        self.page.wait(touches, "the popup is beside its trigger")

    def hydrated(self) -> None:
        """Call this after a check loads the page again."""
        self.page.wait(lambda: self.page.js("'setMounted' in window"), "the app has hydrated")
        self.page.frames()
