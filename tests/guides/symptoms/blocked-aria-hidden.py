NATIVE = "'inert' in HTMLElement.prototype"
BREAK = {"  if (!opening) toggle.focus();\n": ""}


def check(page):
    page.click(".help-toggle")
    page.until("getComputedStyle($('.help-panel')).opacity === '1'")
    page.press("tab")
    assert page.focused(".help-close")
    page.press("enter")
    assert page.focused(".help-toggle")
    page.press("tab")
    assert not page.focused(".help-close")

    page.until("getComputedStyle($('.help-panel')).visibility === 'hidden'")
    page.run("$('.help-toggle').click(); $('.help-close').focus()")
    assert page.focused(".help-close"), "the panel takes focus as soon as it opens"
