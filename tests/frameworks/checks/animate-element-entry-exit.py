from eval.browser import animations

HALF_SHOWN = "(opacity => opacity > 0 && opacity < 1)(getComputedStyle(args[0]).opacity)"
STOP_ANIMATIONS = """
const sheet = new CSSStyleSheet();
sheet.replaceSync('* { transition: none !important; animation: none !important; }');
document.adoptedStyleSheets = [sheet];
"""
PULSE = "args[0].animate({color: ['red', 'blue']}, {duration: 500, iterations: Infinity})"


def a_pulsing_row_leaves_and_focus_skips_a_hidden_one(page, ui):
    for _ in range(2):
        ui.click("button", "Add reminder")
    ui.count(3, "listitem")
    first, hidden, last = ui.all("listitem")
    page.run(f"{PULSE}; args[1].hidden = true", first, hidden)
    page.run("args[0].insertAdjacentHTML('afterbegin', '<button type=button disabled>Edit</button>')", last)
    ui.click("button", "Done")
    page.wait(lambda: page.js("args[0].contains(document.activeElement)", last), "focus is in the next shown row")
    page.wait(lambda: page.js("$(args[0]).querySelectorAll('li').length === 2", ui.root), "the pulsing row has gone")
    page.run("args[0].hidden = false", hidden)
    ui.click("button", "Done")
    page.until("$(args[0]).querySelectorAll('li').length === 1", ui.root)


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
        ui.focused("button", "Done")
    page.until("$(args[0]).querySelectorAll('li').length === 1", ui.root)
    a_pulsing_row_leaves_and_focus_skips_a_hidden_one(page, ui)

    # With no transition there is no event to wait for, and the row must still go.
    page.run(STOP_ANIMATIONS)
    ui.click("button", "Done")
    page.until("!$(args[0]).querySelector('li')", ui.root)
    ui.focused("button", "Add reminder")
    page.run("document.adoptedStyleSheets = []")
