import runpy

from eval.browser import animations
from eval.frameworks.cases import check_path

NATIVE = "CSS.supports('overlay: auto')"
ERROR = "Enter an email address."
OFF_CENTRE = "Math.abs(args[0].offsetLeft + args[0].offsetWidth / 2 - innerWidth / 2)"
STYLE = "getComputedStyle(args[0]).getPropertyValue(args[1])"
in_a_low_dialog = runpy.run_path(str(check_path("react")))["in_a_low_dialog"]


def check(page, ui):
    assert not ui.all("dialog"), "it shows while closed"
    ui.click("button", "Invite")
    dialog = ui.find("dialog", "Invite someone")
    page.until("!document.getAnimations().length")
    assert page.js(OFF_CENTRE, dialog) < 20, "it is off centre"
    assert page.js(STYLE, dialog, "padding-top") == "24px", "a utility beats the component's rule"
    ui.hides(ERROR)
    page.press(*"ada", "tab")
    ui.shows(ERROR)

    light = page.js(STYLE, dialog, "background-color")
    page.run("document.documentElement.dataset.theme = 'dark';")
    page.wait(lambda: page.js(STYLE, dialog, "background-color") != light, "dark: follows data-theme")
    page.run("delete document.documentElement.dataset.theme;")
    page.until("!document.getAnimations().length")

    with animations.held(page):
        page.press("escape")
        page.frames()
        assert not page.native or page.js("args[0].checkVisibility()", dialog), "it doesn't fade out"
        assert page.native or not page.js("args[0].checkVisibility()", dialog), "it fades outside the top layer"
    ui.gone("dialog")

    more = ui.click("button", "More")
    ui.beside(ui.shows("Invitations last a week."), more)
    page.press("escape")
    ui.hides("Invitations last a week.")

    with in_a_low_dialog(page, ui):
        more.click()
        ui.shows("Invitations last a week.")
