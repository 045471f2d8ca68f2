from eval.browser import animations

NATIVE = "CSS.supports('overlay: auto')"
ABSENT = ["overlay"]
TEXT = "Anyone with the link can view Budget."


def check(page, ui):
    def half_shown(dialog):
        animations.seek(page, 0.5)
        assert page.js("args[0].isConnected && args[0].checkVisibility()", dialog), "it has gone already"
        assert 0 < float(page.js("getComputedStyle(args[0]).opacity", dialog)) < 1
        assert TEXT in dialog.get_property("textContent"), "it has lost its content"

    for close in (lambda: ui.click("button", "Done"), lambda: page.press("escape")):
        with animations.held(page):
            ui.click("button", "Share")
            dialog = ui.find("dialog", "Share")
            half_shown(dialog)
        with animations.held(page):
            close()
            if page.native:
                half_shown(dialog)
        ui.gone("dialog")
        ui.focused("button", "Share")
