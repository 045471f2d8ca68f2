from eval.frameworks.instance import RESET_FORM

STATES = "args.slice(1).map(box => box.indeterminate ? 'mixed' : box.checked ? 'on' : 'off').join(' ') === args[0]"


def check(page, ui):
    boxes = ui.all("checkbox")
    page.until(STATES, "mixed on off", *boxes)
    ui.click("checkbox", "Every channel")
    page.until(STATES, "on on on", *boxes)
    ui.click("checkbox", "Email")
    page.until(STATES, "mixed off on", *boxes)
    ui.focus("checkbox", "Text message")
    page.press("space")
    page.until(STATES, "off off off", *boxes)

    page.run("args[0].labels[0].hidden = true", boxes[0])
    assert not page.js("args[0].checkVisibility()", boxes[0]), "`display` defeats `hidden`"
    page.run("args[0].labels[0].hidden = false", boxes[0])

    text = ui.shows("Email")
    assert page.js("getComputedStyle(args[0]).display", text) != "flex", "a link in the text would become a column"
    assert page.js("getComputedStyle(args[0]).printColorAdjust", boxes[0]) == "exact", "printing drops the tick"

    page.run(RESET_FORM, *boxes)
    assert page.js(STATES, "off off off", *boxes), "a reset changed the ticks but not the state"
