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
