from eval.frameworks.instance import ANCHOR_POSITIONING

ABSENT = [*ANCHOR_POSITIONING, "focusgroup"]
# Or Tab would leave the page, and Firefox would send the next keys to its own toolbar.
ADD_LAST_STOP = "document.body.append(Object.assign(document.createElement('button'), {textContent: 'End'}))"
FITS_WHEN_LONG = """
const item = args[0].querySelector('button');
item.style.minHeight = '200vh';
const fits = args[0].offsetHeight < innerHeight / 2 && args[0].scrollHeight > innerHeight;
item.style.minHeight = '';
return fits;
"""
SCROLL_THE_PAGE = """
document.body.style.paddingBlock = '150vh';
args[0].scrollIntoView({block: 'center'});
"""


def opens_on_a_scrolled_page(page, ui, direction, inward):
    button = ui.find("button", "Actions")
    page.run("document.dir = args[0]", direction)
    page.run(SCROLL_THE_PAGE, button)
    button.click()
    ui.focused("menuitem", "Rename")
    ui.beside(ui.find("menu", "Actions"), button)
    page.press("arrow_down", inward)
    submenu, item = ui.find("menu", "Export as"), ui.find("menuitem", "Export as")
    ui.beside(submenu, item)
    assert (submenu.rect["x"] < item.rect["x"]) == (direction == "rtl"), "the submenu opens against the text"
    page.press("escape", "escape")
    ui.gone("menu")
    page.run("document.dir = document.body.style.paddingBlock = ''")


def keeps_focus_at_a_disabled_item(page, ui):
    ui.click("button", "Actions")
    ui.focused("menuitem", "Rename")
    ui.beside(ui.find("menu", "Actions"), ui.find("button", "Actions"))
    item = ui.find("menuitem", "Archive")
    page.run("args[0].disabled = true", item)
    box = page.js("args[0].getBoundingClientRect().toJSON()", item)
    page.click_at(round(box["left"]) + 10, round(box["top"]) + 10)
    ui.focused("menuitem", "Rename")
    page.run("args[0].disabled = false", item)
    page.press("shift+tab")
    ui.gone("menu")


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
    menu = ui.find("menu", "Actions")
    page.actions().move_to_element_with_offset(menu, 3 - menu.size["width"] // 2, 0).click().perform()  # its padding
    ui.focused("menuitem", "Rename")
    page.run(ADD_LAST_STOP)
    page.press("tab")
    ui.gone("menu")

    ui.click("button", "Actions")
    assert page.run(FITS_WHEN_LONG, ui.find("menu", "Actions")), "a long menu runs off the screen"
    skipped = ui.find("menuitem", "Export as")
    page.run("args[0].disabled = true", skipped)
    page.press("arrow_down")
    ui.focused("menuitem", "Archive")
    page.run("args[0].disabled = false", skipped)
    page.click_at(5, 400)
    ui.gone("menu")

    opens_on_a_scrolled_page(page, ui, "ltr", "arrow_right")
    opens_on_a_scrolled_page(page, ui, "rtl", "arrow_left")
    keeps_focus_at_a_disabled_item(page, ui)
