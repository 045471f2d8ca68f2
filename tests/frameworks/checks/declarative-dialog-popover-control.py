ABSENT = ["commandfor"]


def check(page, ui):
    ui.click("button", "Read terms")
    assert page.js("args[0].matches(':modal')", ui.find("dialog", "Terms"))
    ui.click("button", "Accept")
    ui.shows("Terms: accepted")
    ui.focused("button", "Read terms")
    page.until("$$('dialog').every(dialog => dialog.returnValue === '')")  # or a later Esc could repeat the answer

    ui.click("button", "Help")
    ui.shows("Photos are saved as you edit.")
    page.press("escape")
    ui.hides("Photos are saved as you edit.")

    flip = ui.click("button", "Flip")
    ui.has(flip, "aria-pressed", "true")
    flip.click()
    ui.has(flip, "aria-pressed", "false")
