NATIVE = "'name' in HTMLDetailsElement.prototype && 'popover' in HTMLElement.prototype"
BREAK = {' name="faq"': ""}


def check(page):
    page.press("tab", "enter")
    page.until("location.hash === '#content'")
    page.press("tab")
    assert page.focused("main summary")
    page.press("tab", "enter")
    page.until("$$('details').map(details => details.open).join() === 'false,true'")
    page.press("tab", "enter")
    page.wait(lambda: page.visible("#hours"))
    page.axe()
    page.press("escape")
    page.wait(lambda: not page.visible("#hours"))
    assert page.find("search").aria_role == "search"

    page.click("details[open] p")
    page.press("tab")
    assert page.focused("[popovertarget]"), "Tab doesn't go on from the clicked text"
