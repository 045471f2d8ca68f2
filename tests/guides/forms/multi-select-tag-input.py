NATIVE = "'getAll' in FormData.prototype"
BREAK = {"entry.form.addEventListener('submit', commit, { capture: true });": ""}


def chips(page):
    return page.js("$$('#tags span').map(chip => chip.textContent)")


def check(page, server):
    page.type("#entry", "stale,")
    page.type("#entry", "aa\uff0cbb\u3001cc,")
    page.actions().double_click(page.find("#tags li:nth-child(2) button")).perform()
    assert chips(page) == ["stale", "bb", "cc"], "a double click removes one chip"
    if page.engine == "chromium":
        page.click("#entry")
        page.cdp("Input.imeSetComposition", text="ime,", selectionStart=4, selectionEnd=4)
        assert "ime" not in chips(page)
        page.cdp("Input.insertText", text="ime,")
        assert chips(page) == ["stale", "bb", "cc", "ime"]
    page.js("$('form').reset()")
    page.click("summary")
    page.click("[value=design]")
    page.click("[value=sales]")
    page.type("#entry", "css, <b>,CSS,")
    assert page.text("#status") == "CSS is already added."
    page.type("#entry", "web")
    page.press("enter")
    assert chips(page) == ["css", "<b>", "web"]
    page.axe()
    page.press("backspace")
    assert page.focused("[aria-label='Remove web']")
    page.press("shift+tab", "enter")
    assert chips(page) == ["css", "web"]
    assert page.focused("[aria-label='Remove web']")
    page.type("#entry", "late")
    page.click("#save")
    page.wait(lambda: page.driver.current_url.endswith("/?team=design&team=sales&tag=css&tag=web&tag=late"))
    assert len([request for request in server.requests if "?" in request.path]) == 1

    page.goto()
    page.js("$('#entry').value = args[0]", "びよういん、びょういん、شاي\u060c قهوة")
    page.click("#add")
    assert chips(page) == ["びよういん", "びょういん", "شاي", "قهوة"]

    page.run("$('#chip').content.firstElementChild.insertAdjacentHTML('afterbegin', '<span aria-hidden=true>#</span>')")
    page.type("#entry", "icons,")
    assert page.js("new FormData($('form')).getAll('tag').at(-1)") == "icons", "an icon in the chip loses its value"

    page.run(
        "$('#chip').content.querySelector('.text')"
        ".insertAdjacentHTML('afterend', '<button type=button id=edit>Edit</button>')"
    )
    page.type("#entry", "kept,")
    page.click("#edit")
    assert page.js("new FormData($('form')).getAll('tag').at(-1)") == "kept", "an added button removes the chip"

    page.goto()
    page.run("document.documentElement.lang = 'en_US'")
    page.type("#entry", "one,two,")
    assert chips(page) == ["one", "two"], "a malformed page language stops the second tag"
    page.run("document.documentElement.lang = 'en'")

    if page.engine == "chromium":
        for remaining in (["two"], []):
            page.run("$('.remove').focus()")
            for repeat in (False, True, True):
                page.cdp("Input.dispatchKeyEvent", type="keyDown", key="Enter", text="\r", autoRepeat=repeat)
            assert chips(page) == remaining, "a held Enter removes one chip"
        assert page.focused("#entry") and "?" not in page.driver.current_url, "a held Enter submits"

    page.type("#entry", "w" * 200 + ",")
    assert page.js("$('form').scrollWidth <= $('form').clientWidth"), "a long tag widens the page"
