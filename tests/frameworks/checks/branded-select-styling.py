NATIVE = "CSS.supports('appearance: base-select')"
ABSENT = ["base-select"]
SHOWN = "args[0].querySelector('button').innerText.trim()"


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
