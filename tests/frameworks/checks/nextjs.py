NATIVE = "'showPicker' in HTMLInputElement.prototype"
ABSENT = ["showPicker"]


def check(page, ui):
    ui.shows("Delivery").click()
    ui.shows("Orders ship within two days.")
    page.press("enter")
    ui.hides("Orders ship within two days.")
    ui.count(int(page.native), "button", "Open calendar")
    if page.native:
        page.run("HTMLInputElement.prototype.showPicker = function () { window.picked = this; };")
        ui.click("button", "Open calendar")
        assert page.js("picked === $(args[0] + ' [type=date]')", ui.root), "it opened another instance's calendar"
