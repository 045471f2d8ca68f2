from eval.browser import animations

HALF_SHOWN = "(opacity => opacity > 0 && opacity < 1)(getComputedStyle(args[0]).opacity)"
STOP_ANIMATIONS = """
const sheet = new CSSStyleSheet();
sheet.replaceSync('* { transition: none !important; animation: none !important; }');
document.adoptedStyleSheets = [sheet];
"""


def check(page, ui):
    ui.gone("listitem")
    with animations.held(page):
        ui.click("button", "Add reminder")
        row = ui.find("listitem")
        animations.seek(page, 0.5)
        assert page.js(HALF_SHOWN, row), "it doesn't fade in"
    ui.click("button", "Add reminder")
    ui.count(2, "listitem")
    page.until("!document.getAnimations().length")

    with animations.held(page):
        ui.click("button", "Done")
        animations.seek(page, 0.5)
        assert page.js(HALF_SHOWN, row), "it doesn't fade out"
        assert row.get_property("inert")
        ui.focused("button", "Add reminder")
    page.until("$(args[0]).querySelectorAll('li').length === 1", ui.root)

    # With no transition there is no event to wait for, and the row must still go.
    page.run(STOP_ANIMATIONS)
    ui.click("button", "Done")
    page.until("!$(args[0]).querySelector('li')", ui.root)
    page.run("document.adoptedStyleSheets = []")
