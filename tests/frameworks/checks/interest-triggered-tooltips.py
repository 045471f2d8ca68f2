from eval.frameworks.instance import ANCHOR_POSITIONING

ABSENT = [*ANCHOR_POSITIONING, "interestfor"]
DESCRIPTION = "document.getElementById(args[0].getAttribute('aria-describedby')).textContent.trim()"


def check(page, ui):
    archive, snooze = ui.find("button", "Archive"), ui.find("button", "Snooze")
    assert page.js(DESCRIPTION, snooze) == "Brings it back tomorrow"
    ui.gone("tooltip")

    page.actions().move_to_element(archive).perform()
    tip = ui.shows("Hides it from your inbox")
    ui.beside(tip, archive)
    page.actions().move_to_element(tip).pause(0.4).perform()  # longer than the delay before it hides
    assert ui.all("tooltip") == [tip], "it hid under the pointer"
    page.click_at(5, 500)
    ui.gone("tooltip")

    ui.focus("button", "Archive")
    page.press("tab")
    ui.beside(ui.shows("Brings it back tomorrow"), snooze)
    ui.hides("Hides it from your inbox")
    page.press("escape")
    ui.gone("tooltip")
    ui.focused("button", "Snooze")
    page.run("document.activeElement.blur()")
