NATIVE = "'showPicker' in HTMLInputElement.prototype"
ABSENT = ["showPicker"]


def check(page, ui):
    ui.click("button", "Delivery")
    ui.shows("Orders ship within two days.")
    page.press("escape")
    ui.hides("Orders ship within two days.")
    ui.count(int(page.native), "button", "Open calendar")
