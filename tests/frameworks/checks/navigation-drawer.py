def check(page, ui):
    ways_out = (
        lambda: ui.click("button", "Close menu"),
        lambda: page.click_at(800, 300),
        lambda: page.press("escape"),
        lambda: ui.click("link", "Archive"),
    )
    for leave in ways_out:
        ui.gone("dialog")
        ui.click("button", "Menu")
        ui.focused("button", "Close menu")
        page.until("args[0].getBoundingClientRect().left === 0", ui.find("navigation"))
        leave()
    ui.gone("dialog")

    ui.click("button", "Menu")
    panel = ui.find("navigation")
    page.run("args[0].lastElementChild.style.height = '300vh'; args[0].scrollTop = 500;", panel)
    page.press("escape")
    ui.gone("dialog")
    ui.click("button", "Menu")
    page.until("args[0].scrollTop === 0", panel)
    page.press("escape")
    ui.gone("dialog")
