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

    page.goto()
    page.run("$('header').style = 'position: fixed; inset: 0 0 auto; z-index: 1000'")
    page.press("tab")
    link = page.rect(".skip")
    on_top = page.js("document.elementFromPoint(...args).className", link["x"] + 5, link["y"] + 5)
    assert on_top == "skip", "a fixed header doesn't cover the skip link"
