from eval.frameworks.instance import ANCHOR_POSITIONING

NATIVE = "CSS.supports('position-area: block-end')"
ABSENT = ANCHOR_POSITIONING


def check(page, ui):
    button = ui.click("button", "Filters")
    ui.focused("checkbox", "In stock")
    ui.shows("Filters are open.")
    if page.native:
        ui.beside(ui.find("group", "Filters"), button)
    ui.shows("More options").click()  # a nested toggle, which isn't the panel's
    ui.shows("Size")
    ui.shows("More options").click()
    page.frames(4)
    ui.shows("Filters are open.")
    page.press("escape")
    ui.shows("Filters are closed.")
