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

    page.run("args[0].addEventListener('click', event => event.stopPropagation(), {once: true})", flip)
    flip.click()
    ui.has(flip, "aria-pressed", "true")
    page.run("args[0].addEventListener('click', event => event.preventDefault(), {once: true})", flip)
    flip.click()
    page.frames(4)
    assert flip.get_dom_attribute("aria-pressed") == "true", "a cancelled click ran the command"
