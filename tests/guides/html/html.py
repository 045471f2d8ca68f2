NATIVE = "'name' in HTMLDetailsElement.prototype && 'popover' in HTMLElement.prototype"
BREAK = {' name="faq"': ""}


def check(page):
    page.press("tab", "enter")
    page.until("document.activeElement.matches('main')")
    page.press("tab", "tab", "enter")
    page.until("$$('details').map(details => details.open).join() === 'false,true'")
    page.press("tab", "enter")
    page.wait(lambda: page.visible("#hours"))
    page.axe()
    page.press("escape")
    page.wait(lambda: not page.visible("#hours"))
    assert page.find("search").aria_role == "search"
