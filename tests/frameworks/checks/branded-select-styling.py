from eval.frameworks.instance import RESET_FORM

NATIVE = "CSS.supports('appearance: base-select')"
ABSENT = ["base-select"]
SHOWN = "args[0].querySelector('button').innerText.trim()"
RENAME = """
const texts = document.createTreeWalker(args[0], NodeFilter.SHOW_TEXT);
while (texts.nextNode()) texts.currentNode.data = texts.currentNode.data.replace(args[1], args[2]);
"""
FITS = "args[0].getBoundingClientRect().right <= innerWidth && args[0].scrollWidth <= args[0].clientWidth + 1"


def a_long_option_fits(page, ui, select):
    long_name = "Moss" * 100
    page.run(RENAME, select, "Moss", long_name)
    page.wait(lambda: page.js("document.documentElement.scrollWidth <= innerWidth"), "the page keeps its width")
    if page.native:
        ui.focus("combobox", "Theme")
        page.press("space")
        page.until("args[0].matches(':open')", select)
        option = page.js("args[0].selectedOptions[0]", select)
        page.wait(lambda: page.js(FITS, option), "the long option fits in the picker")
        page.press("escape")
    page.run(RENAME, select, long_name, "Moss")


def check(page, ui):
    select = ui.find("combobox", "Theme")
    ui.shows("Chosen: sea")
    assert page.js("args[0].options[1].text", select) == "Sand (warm)"
    ui.focus("combobox", "Theme")
    if page.native:
        assert page.js("getComputedStyle(args[0], '::picker(select)').appearance", select) == "base-select"
        page.until(f"{SHOWN} === 'Sea'", select)
        page.press("space")
        page.until("args[0].matches(':open')", select)
        page.press("arrow_down", "enter")
        page.until(f"{SHOWN} === 'Sand'", select)
    else:
        page.press("arrow_down")
    ui.shows("Chosen: sand")

    ui.click("button", "Use moss")  # the app's state leads, not only the control's
    page.until("args[0].value === 'moss'", select)
    if page.native:
        page.until(f"{SHOWN} === 'Moss'", select)
    a_long_option_fits(page, ui, select)

    # After a reset, the state and the button agree with what would be submitted.
    page.run(RESET_FORM, select)
    page.frames()
    submitted = page.js("args[0].value", select)
    ui.shows(f"Chosen: {submitted}")
    if page.native:
        page.until(f"{SHOWN} === args[1]", select, submitted.capitalize())
