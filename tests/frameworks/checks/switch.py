from eval.frameworks.instance import RESET_FORM

THUMB = "parseFloat(getComputedStyle(args[0], '::before').marginLeft)"


def check(page, ui):
    switch = ui.find("switch", "Email notifications")
    assert page.js("args[0].hasAttribute('switch')", switch)
    ui.shows("Email notifications").click()
    page.until(f"args[0].checked && {THUMB} > 15", switch)
    assert not ui.other.find("switch").is_selected()
    ui.focus("switch")
    page.press("space")
    page.until(f"!args[0].checked && {THUMB} === 0", switch)
    assert page.js("getComputedStyle(args[0]).outlineColor", switch) == "rgb(0, 0, 0)", "the ring isn't CanvasText"

    page.run("args[0].labels[0].hidden = true", switch)
    assert not page.js("args[0].checkVisibility()", switch), "`display` defeats `hidden`"
    page.run("args[0].labels[0].hidden = false", switch)

    text = ui.shows("Email notifications")
    assert page.js("getComputedStyle(args[0]).display", text) != "flex", "a link in the text would become a column"
    if page.engine == "chromium":
        page.cdp("Emulation.setEmulatedMedia", media="print")
        printed = page.js("getComputedStyle(args[0]).appearance", switch)
        page.cdp("Emulation.setEmulatedMedia", media="")
        assert printed == "auto", "it is drawn by backgrounds, which printing drops"

    switch.click()
    page.frames()
    page.run(RESET_FORM, switch)
    assert switch.is_selected(), "a reset moved the switch but not the state"
