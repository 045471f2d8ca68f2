ABSENT = ["focusgroup"]
ADD_POSITIONED_TEXT = """
const text = Object.assign(document.createElement('span'), {textContent: 'new'});
text.style.position = 'absolute';
args[0].append(text);
args[0].style.marginLeft = '200vw';
"""


def holds_up_under_page_styles(page, ui):
    _, middle, billing = ui.all("tab")
    ui.focus("tab", "Profile")
    page.run("args[0].style.display = 'none'", middle)
    page.press("arrow_right")
    ui.focused("tab", "Billing history")

    page.run("$$('[role=tabpanel]').forEach(panel => panel.style.display = 'grid')")
    ui.hides("Name and photo")

    page.run(ADD_POSITIONED_TEXT, billing)
    assert page.js("document.documentElement.scrollWidth <= innerWidth"), "text in a tab widens the page"
    page.press("shift+tab")
    assert not page.focused(f"{ui.root} [role=tablist]"), "the scrolling list is a Tab stop"
    page.run("args[0].style.marginLeft = ''", billing)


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

    page.press("tab")
    ui.focus("tablist", "Account")  # as a dialog does when it opens
    ui.focused("tab", "Notifications")

    billing = ui.find("tab", "Billing history")
    page.run("args[0].disabled = true", billing)
    page.press("arrow_right")
    ui.focused("tab", "Profile")
    page.run("args[0].disabled = false", billing)
    holds_up_under_page_styles(page, ui)
