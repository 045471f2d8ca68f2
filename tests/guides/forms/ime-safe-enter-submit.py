NATIVE = "'isComposing' in KeyboardEvent.prototype"
BREAK = {"if (event.isComposing || event.keyCode === 229) return;": ""}
# WebDriver has no IME, so these are the confirming keydown events as each order of events delivers them.
CONFIRM = "$('#message').dispatchEvent(new KeyboardEvent('keydown', {key: 'Enter', cancelable: true, ...args[0]}))"


def sent(page):
    return page.js("$$('li').map(item => item.textContent)")


def check(page):
    page.click("#message")
    page.press("enter", "a", "shift+enter", "b")
    assert sent(page) == []
    if page.engine == "chromium":
        page.cdp("Input.imeSetComposition", text="にほん", selectionStart=3, selectionEnd=3)
        page.cdp("Input.dispatchKeyEvent", type="rawKeyDown", key="Enter", code="Enter", windowsVirtualKeyCode=229)
        assert sent(page) == []
        page.cdp("Input.insertText", text="日本")
    for event in ({"isComposing": True}, {"isComposing": False, "keyCode": 229}):
        assert page.js(CONFIRM, event)
        assert sent(page) == []
    page.press("enter")
    assert sent(page) == ["a\nb日本" if page.engine == "chromium" else "a\nb"]
    assert page.js("$('#message').value") == ""
    page.run("$('#message').value = 'x'.repeat(400); $('form').requestSubmit()")
    assert page.js("document.documentElement.scrollWidth <= innerWidth"), "a long link doesn't wrap"

    page.run("$('form').insertAdjacentHTML('beforeend', '<input id=to aria-label=To>'); $('#to').value = 'Ada'")
    page.press("c", "enter")
    assert sent(page)[-1] == "c" and page.js("$('#to').value") == "Ada"

    # No driver emulates a phone with a stylus: its main pointer is coarse, and it also has a fine one.
    page.run("""
        const real = matchMedia.bind(window);
        window.matchMedia = query => real(query.replace(/any-pointer: fine|pointer: coarse/, 'min-width: 0px'));
        $('form').replaceWith($('form').cloneNode(true));
        await import('/example.js?again');
    """)
    page.click("#message")
    page.press("d", "enter")
    assert page.js("$('#message').value") == "d\n", "a phone can't start a new line"
