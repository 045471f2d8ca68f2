NATIVE = "'focusGroup' in HTMLElement.prototype"
BREAK = {' focusgroup="toolbar wrap"': ""}


def check(page):
    page.press("tab", "arrow_right", "space")
    assert page.style("#text", "font-style") == "italic"
    assert page.js("$('[value=italic]').ariaPressed") == "true"
    page.press("tab")
    assert page.focused("#text")
    page.press("shift+tab")
    assert page.focused("[value=italic]")
    page.press("end", "enter")
    assert page.focused("[value=share]") and page.js("$('#text').className") == "italic"
    page.press("arrow_right")
    assert page.focused("[value=bold]")
    page.js("document.dir = 'rtl'")
    page.press("arrow_left")
    assert page.focused("[value=italic]")
