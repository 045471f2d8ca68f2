NATIVE = "'focusGroup' in HTMLElement.prototype"
BREAK = {' focusgroup="tablist nomemory"': ""}


def shown(page):
    return page.js("$$('[aria-selected=true], [role=tabpanel]').filter(e => e.checkVisibility()).map(e => e.id)")


def check(page):
    page.press("tab", "arrow_right")
    assert shown(page) == ["t2", "p2"]
    page.press("tab")
    assert page.focused("#p2")
    page.press("shift+tab")
    assert page.focused("#t2")
    page.press("home", "arrow_left")
    assert shown(page) == ["t3", "p3"]
    page.click("#t1")
    assert shown(page) == ["t1", "p1"]

    page.js("document.body.style.width = '200px'")
    assert page.rect("#t3")["right"] > 250
    page.press("end")
    page.until("$('#t3').getBoundingClientRect().right < 210")
