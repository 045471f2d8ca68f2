from eval.frameworks.instance import ANCHOR_POSITIONING

ABSENT = [*ANCHOR_POSITIONING, "focusgroup"]
# Or Tab would leave the page, and Firefox would send the next keys to its own toolbar.
ADD_LAST_STOP = "document.body.append(Object.assign(document.createElement('button'), {textContent: 'End'}))"


def check(page, ui):
    ui.focus("button", "Actions")
    page.press("enter")
    ui.focused("menuitem", "Rename")
    ui.beside(ui.find("menu", "Actions"), ui.find("button", "Actions"))
    page.press("arrow_up")
    ui.focused("menuitem", "Archive")

    page.press("home", "arrow_down", "arrow_right")
    ui.focused("menuitem", "PDF")
    ui.beside(ui.find("menu", "Export as"), ui.find("menuitem", "Export as"))
    page.press("escape")
    ui.focused("menuitem", "Export as")
    ui.count(1, "menu")

    page.press("arrow_right")
    ui.focused("menuitem", "PDF")
    page.press("arrow_down", "enter")
    ui.shows("Chose CSV")
    ui.gone("menu")
    ui.focused("button", "Actions")

    ui.click("button", "Actions")
    ui.focused("menuitem", "Rename")
    page.run(ADD_LAST_STOP)
    page.press("tab")
    ui.gone("menu")

    ui.click("button", "Actions")
    ui.find("menu", "Actions")
    page.click_at(5, 400)
    ui.gone("menu")
