ABSENT = ["focusgroup"]


def check(page, ui):
    ui.find("tablist", "Account")
    ui.find("tabpanel", "Profile")
    ui.click("tab", "Notifications")
    ui.shows("Email and push")
    ui.count(1, "tabpanel")
    ui.other.find("tabpanel", "Profile")

    page.press("arrow_right")
    ui.has(ui.find("tab", "Billing history"), "aria-selected", "true")
    ui.has(ui.find("tab", "Notifications"), "aria-selected", "false")
    page.press("arrow_right")
    ui.focused("tab", "Profile")
    page.press("end", "arrow_left")
    ui.find("tabpanel", "Notifications")

    page.press("tab")
    ui.focused("tabpanel", "Notifications")
    page.press("shift+tab")
    ui.focused("tab", "Notifications")

    billing = ui.find("tab", "Billing history")
    page.run("args[0].disabled = true", billing)
    page.press("arrow_right")
    ui.focused("tab", "Profile")
    page.run("args[0].disabled = false", billing)
