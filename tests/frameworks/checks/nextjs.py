NATIVE = "'showPicker' in HTMLInputElement.prototype"
ABSENT = ["showPicker"]


def check(page, ui):
    ui.shows("Delivery").click()
    ui.shows("Orders ship within two days.")
    page.press("enter")
    ui.hides("Orders ship within two days.")
    ui.count(int(page.native), "button", "Open calendar")
