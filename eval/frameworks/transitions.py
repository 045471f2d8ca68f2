"""See what a view transition pictures, and how it animates."""

from collections.abc import Callable

from eval.browser.page import Page

# Each picture is noted when the browser calls back or is answered, which is just after or just before it takes one.
RECORD = """
window.recorded = null;
document.startViewTransition = update => {
  const record = {};
  const transition = Document.prototype.startViewTransition.call(document, async () => {
    record.old = $(args[0]).textContent;
    await update();
    record.new = $(args[0]).textContent;
  });
  transition.ready.then(() => {
    const {animationName, animationDuration} = getComputedStyle($('html'), '::view-transition-new(root)');
    Object.assign(record, {animationName, animationDuration});
  }, error => { record.error = String(error); });
  transition.finished.finally(() => { window.recorded = record; });
  return transition;
};
"""


def record_transition(page: Page, selector: str, change: Callable[[], object]) -> dict[str, str]:
    """Runs `change`. Gives the text of `selector` in the `old` and `new` pictures, and the new page's animation."""
    page.run(RECORD, selector)
    change()
    recorded: dict[str, str] = page.wait(lambda: page.js("recorded"), "a view transition runs")
    assert "error" not in recorded, recorded["error"]
    return recorded
