from eval.frameworks.instance import ANCHOR_POSITIONING

ABSENT = [*ANCHOR_POSITIONING, "interestfor"]
DESCRIPTION = "document.getElementById(args[0].getAttribute('aria-describedby')).textContent.trim()"
LINES = """
const text = new Range();
text.selectNodeContents(args[0]);
return new Set([...text.getClientRects()].map(line => line.top)).size;
"""
HOLDS_LONG_TEXT = """
const tip = args[0], extra = new Text(` ${'long'.repeat(30)}`);
tip.parentElement.style.whiteSpace = 'nowrap';  // as in a toolbar or a table cell
tip.append(extra);
const holds = tip.scrollWidth <= tip.clientWidth;
extra.remove();
tip.parentElement.style.whiteSpace = '';
return holds;
"""


def check(page, ui):
    archive, snooze = ui.find("button", "Archive"), ui.find("button", "Snooze")
    assert page.js(DESCRIPTION, snooze) == "Brings it back tomorrow"
    ui.gone("tooltip")

    page.actions().move_to_element(archive).perform()
    tip = ui.shows("Hides it from your inbox")
    ui.beside(tip, archive)
    page.actions().move_to_element(tip).pause(0.4).perform()  # longer than the delay before it hides
    assert ui.all("tooltip") == [tip], "it hid under the pointer"
    page.click_at(5, 500)
    ui.gone("tooltip")

    ui.focus("button", "Archive")
    page.press("tab")
    ui.beside(ui.shows("Brings it back tomorrow"), snooze)
    ui.hides("Hides it from your inbox")
    page.press("escape")
    ui.gone("tooltip")
    ui.focused("button", "Snooze")
    page.run("document.activeElement.blur()")

    page.run("args[0].style.cssText += 'position: fixed; top: 5rem; right: 0'", snooze)
    page.actions().move_to_element(snooze).perform()
    tip = ui.shows("Brings it back tomorrow")
    for size in ("2px", ""):  # it grows after being placed, as when its text changes
        page.run("args[0].style.fontSize = args[1]", tip, size)
        page.frames(4)
    ui.beside(tip, snooze)
    page.wait(lambda: page.run(LINES, tip) == 1, "the screen's edge doesn't squeeze the tooltip")
    assert page.run(HOLDS_LONG_TEXT, tip), "long text runs out of the tooltip"
    page.click_at(5, 500)
    ui.gone("tooltip")
    page.run("args[0].style.position = ''", snooze)
