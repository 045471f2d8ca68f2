NATIVE = "'onbeforematch' in document.body"
ABSENT = ["beforematch"]
TEXT = "Batteries are covered for two."


def check(page, ui):
    button = ui.find("button", "Guarantee terms")
    if page.native:
        ui.hides(TEXT)
        ui.click("link", "What about batteries?")
    ui.shows(TEXT)
    ui.has(button, "aria-expanded", "true")

    button.click()
    ui.has(button, "aria-expanded", "false")
    ui.hides(TEXT)
    if page.native:
        page.run("location.hash = '';")
        ui.click("link", "What about batteries?")
    else:
        button.click()
    ui.shows(TEXT)
