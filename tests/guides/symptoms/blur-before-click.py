NATIVE = "true"
BREAK = {"if (list.contains(event.target)) event.preventDefault();": ""}


def check(page):
    assert not page.visible(".recent-list")
    page.run("$('.recent-list button').append('  ')")  # as a formatter leaves it
    page.click(".recent input")
    page.actions().click_and_hold(page.find(".recent-list button")).perform()
    assert page.focused(".recent input")
    page.actions().release().perform()
    page.until("$('.recent input').value === 'boots' && $('.recent-list').hidden")
    page.run("document.activeElement.blur(); $('.recent input').focus()")
    page.press("tab", "tab", "enter")
    page.until("$('.recent input').value === 'scarves' && $('.recent-list').hidden")
    page.run("$('.recent').insertAdjacentHTML('afterend', '<p id=below>Below</p>')")
    below = page.rect("#below")["top"]
    page.click(".recent input")
    assert page.visible(".recent-list"), "a click in the focused field didn't reopen the list"
    assert page.rect("#below")["top"] == below

    # Other buttons, in the list or beside the field, are neither choices nor openers.
    page.run(
        "$('.recent').style.display = 'flex';"
        "$('.recent-list').insertAdjacentHTML('beforeend', '<button id=forget>Forget these</button>');"
        "$('.recent label').insertAdjacentHTML('afterend', '<button id=go>Go</button>')"
    )
    assert page.rect(".recent-list")["top"] >= page.rect(".recent input")["bottom"]
    page.click("#forget")
    assert page.js("$('.recent input').value") == "scarves"
    page.press("escape")
    page.click("#go")
    assert not page.visible(".recent-list")

    page.click(".recent input")
    page.press("enter")
    assert not page.visible(".recent-list"), "the list stays open after Enter"

    page.run("""
        window.submits = 0;
        const form = document.body.appendChild(document.createElement('form'));
        form.addEventListener('submit', event => { event.preventDefault(); window.submits++; });
        form.append($('.recent'));
    """)
    for submit in (lambda: page.press("enter"), lambda: page.click("#go")):
        page.click(".recent input")
        assert page.visible(".recent-list")
        submit()
        assert not page.visible(".recent-list"), "the list covers the results of a scripted submit"
    assert page.js("window.submits") == 2

    page.click(".recent input")
    page.press("tab")
    # What a switch of window sends: the button stays the active element.
    page.run("document.activeElement.dispatchEvent(new FocusEvent('focusout', {bubbles: true}))")
    assert page.visible(".recent-list"), "leaving the window hid the focused option"

    page.click(".recent input")
    page.run("$('[value=boots]').disabled = true")
    option = page.rect("[value=boots]")
    page.click_at(int(option["x"]) + 9, int(option["y"]) + 9)
    assert page.focused(".recent input") and page.visible(".recent-list"), "a disabled option took focus away"

    page.goto()
    page.click(".recent input")
    page.press("escape")
    page.run("""for (const type of ['focusout', 'focusin'])
        document.activeElement.dispatchEvent(new FocusEvent(type, {bubbles: true}));""")
    assert not page.visible(".recent-list"), "returning to the window reopens the list"
    page.run("document.activeElement.blur(); $('.recent input').focus()")
    assert page.visible(".recent-list")
    for display in ("flex", "grid"):
        page.run("document.body.style = `display: ${args[0]}; height: 900px`", display)
        assert page.rect(".recent-list")["top"] < page.rect(".recent input")["bottom"] + 10, "far from its field"
